"""From a new campaign to paper, and how hard each prepared fight is said to be."""

import pytest
from PySide6.QtPdf import QPdfDocument

from cyborg_gui.core.language import local
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.forecast import difficulty_watch
from tests.support.tour import go


@pytest.mark.parametrize("game", ["simulacres"])
def test_a_new_campaign_prints_a_mission_with_its_party_in_few_clicks(
    gm, campaign, choose_file, tmp_path
):
    campaign.close()
    gm.start(tmp_path / "test.cyborg")
    choose_file(pack := tmp_path / "pack.pdf")
    for words in ("Missions ready to play", "Add to the campaign", "Print the mission"):
        gm.click(words)
    gm.click("Save as PDF…")
    assert gm.clicks == 4
    pdf = QPdfDocument()
    pdf.load(str(pack))
    text = " ".join(pdf.getAllText(page).text() for page in range(pdf.pageCount())).casefold()
    pdf.close()
    party = [each.name for each in gm.session.game.characters(gm.campaign)]
    assert len(party) == 4
    for name in (local(gm.campaign.all(Mission)[0].title), *party):
        assert name.casefold() in text


def test_a_prepared_fight_shows_its_difficulty_and_says_when_that_is_out_of_date(
    gm, qtbot, monkeypatch
):
    monkeypatch.setattr(difficulty_watch, "PAUSE_MS", 0)
    gm.start(demo=True)
    rules = gm.session.game.rules
    mission = gm.campaign.info.mission
    for fight in rules.fights.of_mission(gm.campaign, mission):
        rules.fights.delete(gm.campaign, fight.id)
    id_ = rules.fights.prepare(gm.campaign, mission)
    bystander = rules.bestiary.usual(gm.campaign, "bystander")
    rules.fights.add_foes(gm.campaign, id_, bystander, 1)
    fights = go(gm, "missions", mission).form.encounters.list

    def said():
        return fights.shown[0].left.replace("\u00a0", " ")

    qtbot.waitUntil(lambda: said() == "Easy: 100 % to win", timeout=60_000)
    rules.fights.add_foes(gm.campaign, id_, bystander, 1)
    assert said() == "Out of date: it was 100 %"
    qtbot.waitUntil(lambda: said().startswith("Easy"), timeout=60_000)
    go(gm, "scene")
    gm.click("Briefing")
    assert "Easy: 100 % to win" in gm.words()


def test_the_next_episode_is_offered_after_the_debrief_and_on_the_finished_one(
    gm, campaign, tmp_path, monkeypatch
):
    monkeypatch.setattr("cyborg_gui.scenarios.ready.fit_all", lambda *_given: None)  # It is slow.
    campaign.close()
    gm.start(tmp_path / "test.cyborg")
    go(gm, "missions")
    gm.click("Ready to play…")
    gm.press("Space")  # The first episode's button has the focus.
    gm.click("Play this mission")
    (first,) = gm.campaign.all(Mission)
    assert not go(gm, "missions", first.id).next_episode.isVisible()
    go(gm, "debrief", first.id)
    gm.click("Mission failed")
    assert gm.screen.next_episode.isVisible()
    gm.click("Add to the campaign")
    assert gm.screen.head.title.text() == "The Twenty-Fifth"
    go(gm, "missions", first.id)
    gm.click("Open")
    gm.click("Play this mission")
    assert len(gm.campaign.all(Mission)) == 2
    assert not go(gm, "missions", first.id).next_episode.isVisible()
