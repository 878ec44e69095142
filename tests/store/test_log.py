from datetime import date, datetime

import pytest

from cyborg_gui.core.language import speaking
from cyborg_gui.engine.telling import tell
from cyborg_gui.reports import recap
from cyborg_gui.store.change import NewEntry
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from tests.support.cyborg import Skirmish, recruit


def note(campaign, text, **how):
    missions.add_note(campaign, NewEntry(missions.Note(text), **how))


def found(campaign, **search):
    return [
        tell(e.fact).sentence.replace("\u00a0", " ") for e in campaign.log.latest(Search(**search))
    ]


@pytest.fixture
def fight(campaign):
    fight = Skirmish(campaign, recruit("Véga"), recruit("Kessler"), guard=1)
    fight.attack("Véga", "Guard", {"attack": [99]})
    note(campaign, "100% d'Œufs <b>", secret=True)
    return fight


def test_facts_are_worded_in_the_language_of_the_reader(campaign, fight):
    assert found(campaign, words="vega miss") == [
        "Véga attacks Guard (Chainsaw): miss (99 against 55)."
    ]
    with speaking("fr"):
        assert found(campaign, words="TRONCONNEUSE") == [
            "Véga attaque Garde (Tronçonneuse) : raté (99 contre 55)."
        ]
        assert found(campaign, words="chainsaw") == []


@pytest.mark.parametrize("words", ["%", "d'oeufs", "<b>"])
def test_a_search_takes_its_words_as_text(campaign, fight, words):
    assert found(campaign, words=words) == ["100% d'Œufs <b>"]


def test_filters(campaign, fight):
    assert len(found(campaign, person=fight["Véga"].id)) == 2
    assert len(found(campaign, person=fight["Kessler"].id, topics=("fight",))) == 0
    assert (
        found(campaign, topics=("note",))
        == found(campaign, secret_only=True)
        == ["100% d'Œufs <b>"]
    )


def test_notes_go_between_entries_and_keep_their_order(campaign):
    note(campaign, "first")
    note(campaign, "last")
    for text in ("third", "second"):
        note(campaign, text, after=campaign.log.latest(Search())[0])
    assert found(campaign) == ["first", "second", "third", "last"]


def test_deleting_a_mission_keeps_its_log(campaign, fight):
    everything = found(campaign)
    missions.delete_mission(campaign, missions.current_mission(campaign))
    assert found(campaign, mission="") == everything


def test_an_evening_runs_past_midnight_and_a_later_day_brings_a_recap(campaign):
    for moment in (datetime(2026, 3, 6, 21), datetime(2026, 3, 7, 1, 30)):
        campaign.clock = lambda moment=moment: moment
        note(campaign, "Late")
        assert not recap.recap_is_due(campaign)
    campaign.clock = lambda: datetime(2026, 3, 13, 20)
    assert recap.recap_is_due(campaign)
    last = recap.last_evening(campaign)
    assert (last.evening, len(last.entries)) == (date(2026, 3, 6), 2)
    recap.mark_recap_seen(campaign)
    assert not recap.recap_is_due(campaign)


@pytest.mark.parametrize("limit", [1, 2, 3, -1])
def test_a_long_log_is_searched_through_its_index(campaign, monkeypatch, limit):
    monkeypatch.setattr("cyborg_gui.store.log._LONG", 3)
    for text in ("owl 1", "owl 2", "cat", "cat", "owl 3"):
        note(campaign, text)
    assert campaign._database.value("SELECT 1 FROM sqlite_master WHERE name = 'log_words_en'")
    owls = [entry.fact.text for entry in campaign.log.latest(Search(words="owl"), limit)]
    assert owls == ["owl 1", "owl 2", "owl 3"][-limit if limit > 0 else 0 :]
