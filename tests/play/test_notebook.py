"""Meeting, revealing, merging and deleting the notebook's entries."""

from datetime import date, datetime

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import speaking
from cyborg_gui.core.markdown.model import plain_text
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.play.entries import delete_entry, merge_entries, rename_entry
from cyborg_gui.play.names import names_of
from cyborg_gui.play.people import figure_of, give_figures
from cyborg_gui.reports.audience import Audience, Players
from cyborg_gui.reports.entry_history import history_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from cyborg_gui.story.notebook import meet
from cyborg_gui.story.notebook_facts import Met, Revealed
from cyborg_gui.story.records import (
    Alias,
    FormerPart,
    Mission,
    MissionPart,
    NotebookEntry,
    Revelation,
)
from cyborg_gui.story.revealing import make_secret_again, reveal
from tests.support.playing import stored

GAME = load_game("cyborg")
PICTURES = ("a" * 24, "b" * 24)


@pytest.fixture
def campaign():
    return Campaign.in_memory("cyborg", "Test")


def put(campaign, *records):
    with campaign.change(lambda: "Prepare") as change:
        change.put(*records)


def logged(campaign, kind):
    return [line for line in campaign.log.latest(Search()) if isinstance(line.fact, kind)]


def test_meeting_is_logged_once_in_each_mission(campaign):
    put(campaign, doctor := NotebookEntry("d", "person", "Amano"))
    first = missions.add_mission(campaign, ())
    meet(campaign, doctor)
    meet(campaign, doctor)
    second = missions.add_mission(campaign, ())
    missions.play_mission(campaign, second)
    meet(campaign, doctor)
    assert [line.mission for line in logged(campaign, Met)] == [first.id, second.id]
    assert campaign.get(NotebookEntry, "d").met


@pytest.mark.parametrize(
    ("secrets", "line", "told", "left"),
    [
        ("One.\n\nTwo,\nin **bold**.\n\nThree.", 2, "Two,\nin **bold**.", "One.\n\nThree."),
        ("Only.", 0, "Only.", ""),
        ("One.\r\n\r\nTwo.\r\n", 2, "Two.", "One."),
        ("Head:\n- a\n- b\n  goes on\n- c", 2, "b\ngoes on", "Head:\n- a\n- c"),
        ("1. a\n2. b", 0, "a", "2. b"),
        ("- [ ] a\n- [x] b", 1, "b", "- [ ] a"),
        ("- a\n\t- under\n\t\t- deeper\n- b", 0, "a", "- under\n\t- deeper\n- b"),
        ("- a\n\n    more\n- b", 0, "a", "more\n- b"),
        ("> a\n>\n> b\n>\n> c", 2, "b", "> a\n>\n> c"),
        ("x\n\n| a |\n|---|\n| 1 |\n\ny", 2, "| a |\n|---|\n| 1 |", "x\n\ny"),
        ("Same.\n\nOther.\n\nSame.", 4, "Same.", "Same.\n\nOther."),
    ],
)
def test_a_paragraph_is_revealed_alone_in_one_step(campaign, secrets, line, told, left):
    campaign.clock = lambda: datetime(2026, 12, 12, 1, 30)
    put(campaign, NotebookEntry("d", "person", "Amano", secrets=secrets))
    before = stored(campaign)
    reveal(campaign, "d", line)
    entry = campaign.get(NotebookEntry, "d")
    assert entry.secrets == left
    assert entry.revealed == (Revelation(told, date(2026, 12, 11)),)
    assert [each.fact.text for each in logged(campaign, Revealed)] == [told]
    assert Players(campaign, GAME).may_know(entry).revealed == entry.revealed
    campaign.undo()
    assert stored(campaign) == before


def test_a_bilingual_secret_is_revealed_in_both_languages(campaign):
    secrets = {"en": "One,\nlong.\n\nTwo.", "fr": "Un.\n\nDeux."}
    put(campaign, NotebookEntry("d", "person", "Amano", secrets=secrets))
    with speaking("fr"):
        reveal(campaign, "d", 2)
    entry = campaign.get(NotebookEntry, "d")
    assert entry.revealed[0].text == {"en": "Two.", "fr": "Deux."}
    assert entry.secrets == {"en": "One,\nlong.", "fr": "Un."}


def test_a_translation_laid_out_otherwise_gives_nothing_away(campaign):
    secrets = {"en": "One. Two.", "fr": "Un.\n\nDeux."}
    put(campaign, NotebookEntry("d", "person", "Amano", secrets=secrets))
    with speaking("fr"):
        reveal(campaign, "d", 0)
    entry = campaign.get(NotebookEntry, "d")
    assert entry.revealed[0].text == {"fr": "Un."}
    assert entry.secrets == {"en": "One. Two.", "fr": "Deux."}


def test_a_revelation_made_secret_again_leaves_the_log(campaign):
    put(campaign, NotebookEntry("d", "person", "Amano", secrets="One.\n\nTwo.\n\nThree."))
    reveal(campaign, "d", 0)
    reveal(campaign, "d", 0)
    make_secret_again(campaign, "d", 0)
    entry = campaign.get(NotebookEntry, "d")
    assert entry.secrets == "Three.\n\nOne."
    assert [each.text for each in entry.revealed] == ["Two."]
    assert [line.fact.text for line in logged(campaign, Revealed)] == ["Two."]


def mission_using(id_, *entries):
    scene = MissionPart("s", "scene", "The lab", "[[Amano]] waits. Amano smiles.", entries=entries)
    former = tuple(FormerPart(entry, f"part {entry}", n) for n, entry in enumerate(entries))
    return Mission(id_, id_, parts=(scene,), entries=entries, former_parts=former)


def references(campaign, mission_id):
    mission = campaign.get(Mission, mission_id)
    former = tuple(each.entry for each in mission.former_parts)
    return {mission.entries, mission.parts[0].entries, former}


def test_merging_loses_nothing_and_is_one_step(campaign):
    kept = NotebookEntry(
        "a", "person", "Amano", (Alias("Doc"),), PICTURES[0], "Calm.", "Lies.", met=True
    )
    absorbed = NotebookEntry(
        "b",
        "person",
        "Dr Keiko",
        (Alias("Mother", secret=True), Alias("DOC")),
        PICTURES[1],
        {"en": "Tall.", "fr": "Grande."},
        "Kills.\n\nEats.",
        merged=("older",),
    )
    put(campaign, kept, absorbed, mission_using("both", "b", "a"), mission_using("one", "b"))
    meet(campaign, absorbed)
    reveal(campaign, "b", 0)
    absorbed = campaign.get(NotebookEntry, "b")
    history = history_of(Audience(campaign, GAME), absorbed)
    before = stored(campaign)

    merge_entries(campaign, GAME, kept, absorbed)
    (entry,) = campaign.all(NotebookEntry)
    assert (entry.id, entry.name, entry.picture) == ("a", "Amano", PICTURES[0])
    assert entry.aliases == (Alias("Doc"), Alias("Mother", secret=True), Alias("Dr Keiko"))
    assert entry.text == {"en": "Calm.\n\nTall.", "fr": "Calm.\n\nGrande."}
    assert plain_text(parse(entry.secrets)).split() == ["Lies.", "Eats."]
    assert parse(entry.secrets)[-1].picture == PICTURES[1]
    assert (entry.revealed, entry.merged) == (absorbed.revealed, ("b", "older"))
    assert len(history_of(Audience(campaign, GAME), entry)) == len(history) == 2
    assert references(campaign, "both") == references(campaign, "one") == {("a",)}
    campaign.undo()
    assert stored(campaign) == before


@pytest.mark.parametrize("order", [1, -1], ids=["into the known one", "into the other"])
def test_merging_tells_the_players_nothing_of_an_entry_that_they_do_not_know(campaign, order):
    known = NotebookEntry("a", "person", "Amano", text="Calm.", met=True)
    unknown = NotebookEntry("b", "person", "Mother", (Alias("Queen"),), PICTURES[1], "Slimy.")
    put(campaign, known, unknown)
    merge_entries(campaign, GAME, *(known, unknown)[::order])
    (entry,) = campaign.all(NotebookEntry)
    assert entry.aliases == (Alias("Mother", secret=True), Alias("Queen", secret=True))
    assert "Slimy." in entry.secrets and PICTURES[1] in entry.secrets
    told = Players(campaign, GAME).may_know(entry)
    assert (told.name, told.text, told.picture) == ("Amano", "Calm.", "")


def test_namesakes_merge_without_repeating_themselves(campaign):
    first = NotebookEntry("a", "place", "Le Quai", text="Wet.", secrets="Mined.", met=True)
    second = replace(first, id="b", name="le quai", text="Dark.", met=False)
    put(campaign, first, second)
    merge_entries(campaign, GAME, first, second)
    assert campaign.all(NotebookEntry) == [replace(first, text="Wet.\n\nDark.", merged=("b",))]


@pytest.mark.parametrize("game_id", GAMES)
def test_figures_follow_a_merge_a_renaming_and_a_deletion(game_id):
    game = load_game(game_id)
    campaign = Campaign.in_memory(game.id, "Test")
    bestiary = game.rules.bestiary
    bestiary.stock(campaign)
    foes = bestiary.everyone(campaign)
    put(campaign, *(NotebookEntry(name, "person", name) for name in ("Ann", "Bea", "Cy")))

    def entry(id_):
        return campaign.get(NotebookEntry, id_)

    give_figures(campaign, game, entry("Bea"), foes[0])
    give_figures(campaign, game, entry("Cy"), foes[1])
    figure = entry("Bea").figure
    spare_id = entry("Cy").figure
    assert merge_entries(campaign, game, entry("Bea"), entry("Cy")).name == "Cy"
    assert len(bestiary.everyone(campaign)) == len(foes) + 1
    rename_entry(campaign, game, entry("Bea"), "Beatrix")
    assert figure_of(campaign, game, entry("Bea")).name == "Beatrix"
    assert merge_entries(campaign, game, entry("Ann"), entry("Bea")) is None
    assert (entry("Ann").figure, entry("Ann").merged) == (figure, ("Bea", "Cy", spare_id))
    delete_entry(campaign, game, entry("Ann"))
    assert campaign.all(game.rules.fights.arena_kind.OPPONENT) == []


def test_deleting_leaves_texts_readable_and_nothing_dangling(campaign):
    doctor = NotebookEntry("d", "person", "Amano")
    put(campaign, doctor, NotebookEntry("e", "place", "Lab"), mission_using("m", "d", "e"))
    before = stored(campaign)
    delete_entry(campaign, GAME, doctor)
    assert references(campaign, "m") == {("e",)}
    text = campaign.get(Mission, "m").parts[0].text
    assert plain_text(names_of(campaign, GAME).linked(text)) == "Amano waits. Amano smiles."
    campaign.undo()
    assert stored(campaign) == before
