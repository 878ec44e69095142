"""Events, clocks and tables leave with their mission, and come back with their references."""

import io
import json
from contextlib import closing

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from cyborg_gui.core.errors import UserError
from cyborg_gui.engine.event_rules import fire
from cyborg_gui.engine.events import (
    Event,
    FoesArrive,
    FoesRevealed,
    Group,
    HealthBelow,
    PersonArrives,
    TableRolled,
)
from cyborg_gui.exchange.exporting import export, export_mission
from cyborg_gui.exchange.importing import plan_import
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.play.entries import delete_entry, merge_entries
from cyborg_gui.play.print_job import Job, finished
from cyborg_gui.play.replaying import make_ready
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.random_tables import RandomTable, TableRow
from cyborg_gui.story.records import Mission, NotebookEntry
from tests.support.eventful import (
    ALARM,
    CRIES,
    DAWN,
    LOOT,
    NOISES,
    WAR,
    stock_eventful_mission,
)


class TwoCampaigns:
    def __init__(self, home, away, folder):
        self.home = home
        self.away = away
        self.game = load_game(home.info.game)
        self.mission, self.fight, self.guard, self.wave = stock_eventful_mission(home)
        self._folder = folder

    def exported(self, suffix=".json"):
        return export_mission(self.home, self.game, self.mission, suffix).content

    def plan(self, content, suffix=".json"):
        (path := self._folder / f"file{suffix}").write_bytes(content)
        return plan_import(self.away, self.game, [path])

    def bring(self, content, suffix=".json", decision=None):
        plan = self.plan(content, suffix)
        for item in plan.undecided():
            item.decision = decision
        plan.apply()
        return plan

    def put_away(self, *records):
        with self.away.change(lambda: "Prepare") as change:
            change.put(*records)

    def events(self, campaign):
        return campaign.get(type(self.fight), self.fight.id).events


@pytest.fixture
def two(game, tmp_path):
    with closing(Campaign.in_memory(game, "A")) as a, closing(Campaign.in_memory(game, "B")) as b:
        yield TwoCampaigns(a, b, tmp_path)


@pytest.mark.parametrize("suffix", [".json", ".md"])
@pytest.mark.parametrize("game", GAMES)
def test_a_mission_brings_all_that_its_events_and_texts_use(two, suffix):
    assert two.bring(two.exported(suffix), suffix).remarks() == []
    assert two.away.get(Mission, "dock") == two.mission
    assert two.events(two.away) == two.fight.events
    assert set(two.away.all(Clock)) == {ALARM, DAWN, WAR}
    assert set(two.away.all(RandomTable)) == {NOISES, CRIES, LOOT}
    assert two.away.get(type(two.wave), "molosse") == two.wave
    figure = two.away.get(NotebookEntry, "boss").figure
    assert two.game.rules.fights.figure(two.away, figure).name == "Varga"


def test_the_missions_alone_bring_what_their_events_need(two):
    plan = two.bring(export(two.home, two.game, ".json", "missions").content)
    assert plan.remarks() == []
    assert set(two.away.all(RandomTable)) == {NOISES, CRIES, LOOT}


def test_keeping_both_leads_events_and_their_groups_to_the_copies(two):
    mine = replace(LOOT, id="mine", rows=(TableRow("Du sable", 1, 2),))
    two.put_away(replace(two.wave, notes="Mine"), replace(two.guard, notes="Mine"), mine)
    two.bring(two.exported(), decision="both")
    arrival, surrender, search = two.events(two.away)
    assert two.away.get(type(two.wave), arrival.then[0].foe).name == "Molosse (imported)"
    assert two.away.get(RandomTable, search.then[0].table).rows == LOOT.rows
    assert two.away.get(RandomTable, "mine") == mine
    fielded = two.game.rules.fights.load(two.away, two.fight.id).foes().values()
    assert {Group(foe=foe.source) for foe in fielded} == {surrender.when.group}
    assert surrender.then[0].group == surrender.when.group != Group(foe="docker")
    again = two.plan(two.exported())
    assert all(item.copy for item in again.undecided())


def test_a_table_of_the_same_name_is_the_one_that_events_roll(two):
    two.put_away(replace(LOOT, id="mine"))
    two.bring(two.exported())
    assert two.events(two.away)[2].then == (TableRolled("mine"),)
    assert two.away.find(RandomTable, "loot") is None


def test_what_an_event_names_in_vain_is_reported_and_a_stray_clock_is_the_campaigns(two):
    document = json.loads(two.exported())
    del document["tables"]
    document["clocks"][0]["mission"] = "gone"
    (remark,) = two.bring(json.dumps(document).encode()).remarks()
    assert remark.endswith("has no effect: fights[0].events[2].")
    assert two.away.get(Clock, "alarm").mission == ""


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        (("clocks", 0, "segments"), 13, "clocks[0].segments"),
        (("clocks", 0, "filled"), 7, "clocks[0].filled"),
        (("tables", 0, "rows"), [{"text": "x"}] * 10_001, "tables[0].rows"),
        (("fights", 0, "events", 0, "then", 0, "count"), 10**6, "events[0].then[0].count"),
        (("fights", 0, "events", 0, "when", "kind"), "eclipse", "events[0].when"),
        (("missions", 0, "events", 1, "id"), "1", "missions[0].events[1].id"),
    ],
)
def test_what_is_out_of_bounds_is_refused_by_its_place(two, path, value, named):
    document = part = json.loads(two.exported())
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = value
    with pytest.raises(UserError) as refusal:
        two.plan(json.dumps(document).encode())
    assert named in str(refusal.value)


def test_an_arrival_follows_a_merged_person_and_goes_with_a_deleted_one(two):
    heir = NotebookEntry("heir", "person", "La Veuve")
    with two.home.change(lambda: "Prepare") as change:
        change.put(heir)
    merge_entries(two.home, two.game, heir, two.home.get(NotebookEntry, "boss"))
    assert two.events(two.home)[0].then[1] == PersonArrives("heir")
    delete_entry(two.home, two.game, two.home.get(NotebookEntry, "heir"))
    assert two.events(two.home)[0].then == (FoesArrive("molosse", 2),)


def test_markdown_shows_them_all_and_an_edited_row_comes_back(two):
    text = two.exported(".md").decode()
    assert "- Clock: **Alerte du port** · ●●○○○○ · La garde boucle les quais." in text
    assert "    - [ ] On ouvre la cale: roll on “Fond de cale”" in text
    assert "[[#Bruits du dock|Bruits du dock]]" in text
    edited = text.replace("| 1–4 | Une grue \\| grince |", "| 1-3 | Un rat |\n| 4 | Rien |")
    two.bring(edited.encode(), ".md")
    rows = (TableRow("Un rat", 1, 3), TableRow("Rien", 4, 4), NOISES.rows[1])
    assert set(two.away.all(RandomTable)) == {replace(NOISES, rows=rows), CRIES, LOOT}


@pytest.mark.parametrize("game", GAMES)
def test_a_mission_made_ready_will_fire_its_events_again_and_only_once(two):
    fights = two.game.rules.fights
    with fights.in_arena(two.home, two.fight.id, lambda: "Play") as arena:
        leader = Group(figure=next(iter(arena.foes())))
        ambush = Event("4", HealthBelow(leader, 2), (FoesRevealed(leader),))
        arena.set(status="ended", events=(*two.fight.events, ambush))
        for event in arena.fight.events:
            fire(arena, event)
        assert len(arena.foes()) == 6
    played = replace(two.mission, events=tuple(replace(e, fired=True) for e in two.mission.events))
    make_ready(two.home, two.game, played)
    arena = fights.load(two.home, two.fight.id)
    assert two.home.get(Mission, "dock").events == two.mission.events
    assert arena.fight.events[:3] == two.fight.events
    assert len(arena.foes()) == 3
    assert len(two.home.all(arena.OPPONENT)) == 4
    assert arena.foes()[arena.fight.events[3].when.group.figure].visibility != "revealed"


@pytest.mark.parametrize("for_players", [False, True])
def test_only_the_gms_pack_has_them(two, for_players):
    job = Job("pack", "a4", mission="dock", for_players=for_players)
    pages = PdfReader(io.BytesIO(finished(two.game.render(two.home, job)).content)).pages
    text = " ".join(" ".join(page.extract_text() for page in pages).lower().split())
    words = ["alerte du port", "les sirènes hurlent", "on ouvre la cale", "3 mouettes", "molosse"]
    assert [each in text for each in words] == [not for_players] * len(words)
    assert "table oubliée" not in text


@pytest.mark.parametrize("game", GAMES)
def test_the_gms_pack_has_rows_for_those_to_come_and_shows_its_links(two):
    fonts = {}

    def note_font(text, _matrix, _text_matrix, font, _size):
        fonts.setdefault(text.strip(), font and font["/BaseFont"])

    test = {"cyborg": "Spot -20", "simulacres": "Climbing -2", "anarchy": "Hacking -2"}
    with two.home.change(lambda: "Write") as change:
        change.put(replace(two.mission, secrets=f"See Varga, then {test[two.game.id]}."))
    content = finished(two.game.render(two.home, Job("pack", "a4", mission="dock"))).content
    pages = [
        p.extract_text(visitor_text=note_font) for p in PdfReader(io.BytesIO(content)).pages[:3]
    ]
    text = " ".join(" ".join(pages).lower().split())
    to_come = text.partition("brought by events")[2].partition("what happens")[0]
    assert all(name in to_come for name in ("molosse 1", "molosse 2", "varga"))
    assert "planned" not in text
    assert "prepared" not in text
    assert "Italic" in fonts["Varga"]
    assert "Bold" in fonts[test[two.game.id]]
