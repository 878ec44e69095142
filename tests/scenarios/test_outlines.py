"""Drafted missions. But for one test, no fight is simulated."""

import re
from itertools import product

import msgspec
import pytest
from msgspec.structs import replace

from cyborg_gui.cli import main
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import LANGUAGES, local, speaking
from cyborg_gui.core.markdown.links import CheckButton
from cyborg_gui.core.markdown.model import runs_in
from cyborg_gui.engine import lineup
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.events import ClockMoves
from cyborg_gui.games import load_game
from cyborg_gui.play.mission_warnings import warnings_of
from cyborg_gui.play.names import names_of
from cyborg_gui.play.new_campaign import blank_campaign
from cyborg_gui.play.opening import open_mission
from cyborg_gui.play.people import give_figures, standing_in_words
from cyborg_gui.play.person_lists import Phrase
from cyborg_gui.scenarios.outlines import casting, drafting, fielding
from cyborg_gui.scenarios.outlines.bands import member_of
from cyborg_gui.scenarios.outlines.edits import edited_parts
from cyborg_gui.scenarios.outlines.records import Faction, Outline, Shape
from cyborg_gui.scenarios.outlines.tables import tables_for, tables_of
from cyborg_gui.scenarios.outlines.vocabulary import Vocabulary
from cyborg_gui.scenarios.ready import ready_missions
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import dossier, missions, notebook
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.random_tables import RandomTable, TableRow
from cyborg_gui.story.records import Mission, MissionPart, NotebookEntry

WORLDS = [
    ("cyborg", ""),
    ("anarchy", ""),
    *(("simulacres", each) for each in ("fantasy", "swashbuckling", "twenties", "contemporary")),
    ("simulacres", "science_fiction"),
]
BAD_FRENCH = re.compile(
    r"\b(?:de|à) les? (?!lui|\w+(?:er|ir|re)\b)"  # Not contracted, unless it is a pronoun.
    r"|(?<![\w-])(?:[Dd]e|[Qq]ue|[Ll]e|[Ll]a) (?:[AEIOUÉaeiouéè](?!nze)|Hélène)"  # Not elided.
    r"|[{}]| [;:!?»]|  |(?:^|[.!?] )[a-zéà]"
)


class Table:
    """A campaign in memory, and its latest draft."""

    def __init__(self, game_id="cyborg", setting="", party=0):
        self.game = load_game(game_id)
        self.campaign = blank_campaign(self.game, "Test", setting)
        self.dice = Dice(1)
        roster = self.game.rules.roster
        if party:
            roster.enlist(self.campaign, roster.random_squad(self.campaign, self.dice, party))

    def put(self, *records):
        with self.campaign.change(lambda: "") as change:
            change.put(*records)

    def draft(self):
        self.id = drafting.draft(self.campaign, self.game, self.dice)
        return self

    def reroll(self, part):
        return drafting.reroll(self.campaign, self.game, self.dice, self.id, part)

    @property
    def outline(self):
        return self.campaign.get(Outline, self.id)

    @property
    def mission(self):
        return self.campaign.get(Mission, self.id)

    @property
    def fights(self):
        return self.game.rules.fights.of_mission(self.campaign, self.id)

    def entry(self, part):
        return self.campaign.get(NotebookEntry, self.outline.roles[part].entry)

    def part(self, key):
        return dossier.find_part(self.mission, self.outline.ids[key])

    def warnings(self):
        return warnings_of(self.campaign, self.game, self.mission)

    def records(self):
        opponent = self.game.rules.fights.arena_kind.OPPONENT
        kinds = Mission, NotebookEntry, Clock, self.game.rules.fights.kind, opponent
        return [record for kind in kinds for record in self.campaign.all(kind)]

    def everything(self):
        return msgspec.json.encode(self.records()).decode()

    def enemy_who_fought(self, name, way_out="fled", mission="", **state):
        entry = NotebookEntry(name, "person", name, met=True)
        self.put(entry)
        rules = self.game.rules
        give_figures(self.campaign, self.game, entry, rules.bestiary.usual(self.campaign, "moth"))
        entry = self.campaign.get(NotebookEntry, name)
        figure = replace(rules.fights.figure(self.campaign, entry.figure), **state)
        fight = rules.fights.kind(f"fight {name}", "Ambush", mission, "ended")
        arena = rules.fights.arena_of(self.campaign, fight)
        lineup.join(arena, [figure], "foes")
        arena.mark(figure.id, exit=way_out)
        self.put(*arena.outcome().records)


@pytest.fixture(autouse=True)
def unbalanced(request, monkeypatch):
    if "balanced" not in request.node.name:
        monkeypatch.setattr(fielding, "fit", lambda *_arguments: None)


def with_shape(shape):
    return lambda *arguments: replace(tables_for(*arguments), shapes=[shape])


def phrases_in(value):
    if isinstance(value, Phrase):
        yield value
    elif isinstance(value, msgspec.Struct):
        yield from phrases_in(msgspec.structs.astuple(value))
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from phrases_in(each)


@pytest.mark.parametrize(("game_id", "setting"), WORLDS)
def test_every_phrase_is_good_french_whatever_the_names(game_id, setting):
    table = Table(game_id, setting).draft()
    places = dict.fromkeys(("site", "haunt", "lair"), "Les Docks")
    names = places | {"patron": "Inès", "enemy": "Le Corbeau", "witness": "Hélène"}
    table.put(*(replace(table.entry(part), name=name) for part, name in names.items()))
    words = Vocabulary(table.campaign, table.game, table.outline)
    more = dict.fromkeys(("goal", "nature", "motive", "twist", "stakes", "reveal"), "Oui.")
    more |= {"tactics": "Oui.", "subject": "Ceci", "result": "Oui."}
    for phrase in set(phrases_in(words.tables)):
        assert "{" not in words.say(phrase, **more)
        if phrase.fr.endswith((".", "»")):
            with speaking("fr"):
                assert not BAD_FRENCH.search(said := words.say(phrase, **more)), said


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Les Docks", "Aux Docks, près des Docks, je sais que les Docks"),
        ("Le Corbeau", "Au Corbeau, près du Corbeau, je sais que le Corbeau"),
        ("Aline", "À Aline, près d’Aline, je sais qu’Aline"),
        ("Yvonne", "À Yvonne, près d’Yvonne, je sais qu’Yvonne"),
        ("Yoko", "À Yoko, près de Yoko, je sais que Yoko"),
        ("Le Havre", "Au Havre, près du Havre, je sais que le Havre"),
        ("Hangar 12", "Au hangar 12, près du hangar 12, je sais que le hangar 12"),
        ("Usine *B*", r"À l’usine \*B\*, près de l’usine \*B\*, je sais que l’usine \*B\*"),
    ],
)
def test_the_gms_names_contract_and_elide(name, said):
    table = Table().draft()
    table.put(replace(table.entry("haunt"), name=name))
    words = Vocabulary(table.campaign, table.game, table.outline)
    with speaking("fr"):
        assert words.say(Phrase("", "{à haunt}, près {de haunt}, je sais {que haunt}")) == said


@pytest.mark.parametrize(("game_id", "setting"), WORLDS[:3])
def test_a_draft_is_playable_and_tells_the_players_no_secret(game_id, setting):
    table = Table(game_id, setting, party=3).draft()
    mission = table.mission
    scenes = dossier.parts_of(mission, "scene")
    names = names_of(table.campaign, table.game)
    for code in LANGUAGES:
        with speaking(code):
            assert table.warnings() == []
            texts = mission.title, mission.briefing, *(scene.text for scene in scenes)
            public = " ".join(map(local, texts))
            assert local(table.entry("enemy").name) not in public
            assert local(table.entry("lair").name)[4:] not in public
            for scene in scenes:
                runs = runs_in(names.linked(scene.secrets, mission.id))
                assert sum(isinstance(run.link, CheckButton) for run in runs) == 3
    (fight,) = table.fights
    assert fight.events and fight.aim and scenes[-1].encounters == (fight.id,)
    assert table.entry("enemy").figure in [place.id for place in fight.places]
    table.campaign.undo()
    assert table.records() == []


def test_twenty_drafts_have_twenty_titles_and_plots():
    table = Table()
    outlines = [table.draft().outline for _draft in range(20)]
    assert len({each.title["fr"] for each in outlines}) == 20
    assert len({each.plot for each in outlines}) == 20


def test_the_fight_is_balanced_for_the_party():
    table = Table(party=2).draft()
    assert 0.5 <= table.outline.chance <= 0.9
    assert len(table.fights[0].fitted_for) == 2
    assert not edited_parts(table.campaign, table.game, table.outline)


def test_each_reroll_is_one_step_and_leaves_nothing_of_the_old_part():
    table = Table().draft()
    for part in table.outline.parts:
        before = table.records()
        old = table.outline.roles.get(part)
        table.reroll(part)
        after = table.records()
        assert after != before, part
        assert len(after) == len(before), part
        assert old is None or local(old.name)[4:] not in table.everything(), part
        table.campaign.undo()
        assert table.records() == before
        table.campaign.redo()
    assert table.warnings() == []


def test_rerolling_the_rest_leaves_what_is_kept():
    table = Table().draft()
    old = table.outline
    for part in ("title", "patron", "clock"):
        drafting.set_kept(table.campaign, table.id, part, True)
    drafting.reroll_the_rest(table.campaign, table.game, table.dice, table.id)
    new = table.outline
    assert (new.title, new.plot, new.clock) == (old.title, old.plot, old.clock)
    assert [part for part in new.roles if new.roles[part] == old.roles[part]] == ["patron"]
    with pytest.raises(UserError, match="Clock"):
        table.reroll("goal")


def test_a_line_of_the_gms_stays_while_the_others_follow():
    table = Table().draft()
    old_name = table.entry("witness").name
    scene = table.part("inquiry")
    typed = f"{local(scene.secrets)}\n\nThe barman is a spy."
    table.put(dossier.with_part(table.mission, replace(scene, secrets=typed)))
    table.reroll("witness")
    assert table.reroll("inquiry") == {"inquiry"}
    secrets = table.part("inquiry").secrets
    assert secrets.endswith("The barman is a spy.")
    assert table.entry("witness").name in secrets
    assert old_name not in table.everything()


def test_what_the_gm_edited_outlives_its_reroll():
    table = Table().draft()
    enemy = replace(table.entry("enemy"), secrets="Mine")
    clock = replace(table.campaign.all(Clock)[0], stakes="Mine")
    clue = replace(table.part("what"), text="Mine")
    fight = replace(table.fights[0], name="Mine")
    table.put(enemy, clock, fight, replace(dossier.with_part(table.mission, clue), title="Mine"))
    for part in ("enemy", "goal", "fight"):
        table.reroll(part)
    assert all(each in table.records() for each in (enemy, clock, fight))
    assert clue in table.mission.parts and table.mission.title == "Mine"
    assert len(table.part("finale").encounters) == 2
    assert table.warnings() == []
    with pytest.raises(UserError):
        table.reroll("title")


def test_someone_whom_the_gm_wrote_about_stays_in_the_notebook():
    table = Table().draft()
    witness = table.entry("witness")
    table.put(NotebookEntry("note", "note", "Ideas", text=f"{witness.name} comes back."))
    table.reroll("witness")
    assert witness in table.records()
    assert witness.id not in table.mission.entries


def test_what_the_gm_deleted_comes_back_only_by_its_own_reroll(monkeypatch):
    monkeypatch.setattr(casting, "tables_for", with_shape(Shape()))
    table = Table().draft()
    gone = table.outline.ids["danger"], table.outline.ids["who"]
    parts = tuple(part for part in table.mission.parts if part.id not in gone)
    with table.campaign.change(lambda: "") as change:
        change.put(replace(table.mission, parts=parts))
        change.delete(table.entry("lair"), *table.campaign.all(Clock))
    table.reroll("enemy")
    assert not (table.part("danger") or table.campaign.all(Clock))
    assert "dead_link" not in [each.problem for each in table.warnings()]
    for part in ("danger", "lair", "clock", "clues"):
        table.reroll(part)
    assert table.mission.parts[2] == table.part("danger")
    assert table.warnings() == []


def test_a_mission_that_has_begun_is_not_rerolled():
    table = Table().draft()
    missions.play_mission(table.campaign, table.mission)
    with pytest.raises(UserError, match="has begun"):
        table.reroll("twist")


def test_it_takes_up_the_campaigns_people_and_loose_ends():
    table = Table()
    table.enemy_who_fought("Le Corbeau")
    table.enemy_who_fought("Le Mort", states=("dead",))
    clue = MissionPart("lost", "clue", "The torn ticket")
    table.put(
        NotebookEntry("ines", "person", "Inès", secrets="A double agent.", met=True),
        NotebookEntry("late", "person", "Aline", text="Elle est morte à Osaka.", met=True),
        NotebookEntry("unmet", "person", "Orso"),
        NotebookEntry("docks", "place", "Les Docks", met=True),
        Mission("old", "Cold freight", "failed", parts=(clue,)),
        Clock("war", "The invasion"),
    )
    own = table.records()
    outlines = [table.draft().outline for _draft in range(2)]
    known = [[r.entry for r in each.roles.values() if r.known] for each in outlines]
    assert known == [["Le Corbeau", "ines", "docks"], []]
    assert sorted(t.id for each in outlines for t in each.threads) == ["lost", "old", "war"]
    events = (event for each in outlines for event in each.written.mission.events)
    assert any(ClockMoves("war") in event.then for event in events)
    table.id = outlines[0].id
    assert "agent" not in str(table.mission.briefing)
    assert "Le repaire du Corbeau" in table.entry("lair").secrets["fr"]
    assert table.warnings() == []
    for part in ("patron", "enemy", "haunt"):
        table.reroll(part)
    drafting.discard(table.campaign, table.game, table.id)
    assert all(each in table.records() for each in own)


@pytest.mark.parametrize("shape", tables_of("cyborg", "cyborg").shapes)
def test_every_shape_reaches_each_scene_and_gives_each_clue_twice(shape, monkeypatch):
    monkeypatch.setattr(casting, "tables_for", with_shape(shape))
    table = Table().draft()
    scenes = dossier.parts_of(table.mission, "scene")
    assert len(scenes) == len(shape.scenes)
    assert {lead.scene for each in scenes for lead in each.leads} == {s.id for s in scenes[1:]}
    notes = " ".join(scene.secrets["fr"] for scene in scenes)
    for clue in dossier.parts_of(table.mission, "clue"):
        assert sum(clue.id in scene.holds for scene in scenes) == 2
        assert notes.count(f"[[{clue.title['fr']}]]") >= 2
    assert "Le rebondissement" in scenes[-1].secrets["fr"]
    lair = table.part("approach" if "approach" in shape.scenes else "finale")
    leads = [lead for each in scenes for lead in each.leads if "où aller" in str(lead)]
    assert {lead.scene for lead in leads} == {lair.id}
    assert "horloge [[" not in notes


def test_scenes_draw_on_the_gms_version_of_a_shipped_table():
    table = Table()
    table.put(RandomTable("shipped-finds", "Loot", rows=(TableRow("2d6 teeth"),)))
    notes = table.draft().part("finale").secrets["en"]
    assert re.search(r"\(\[\[Loot]]\): \d+ teeth", notes)


@pytest.mark.parametrize(("game_id", "setting"), WORLDS[:3])
def test_the_fight_names_the_band_as_the_texts_do(game_id, setting):
    table = Table(game_id, setting)
    bestiary = table.campaign.all(table.game.rules.bestiary.kind)
    arena = table.game.rules.fights.load(table.campaign, table.draft().fights[0].id)
    copies = [foe for foe in arena.foes().values() if not foe.unique]
    for foe in (*copies, *arena.reserves.values()):
        shown = foe.cover if foe.passes_for_human else foe.name
        assert shown["fr"].lower().startswith(member_of(table.outline.faction).fr.lower())
    table.reroll("enemy")
    drafting.discard(table.campaign, table.game, table.id)
    assert table.campaign.all(table.game.rules.bestiary.kind) == bestiary


@pytest.mark.parametrize(("game_id", "setting"), WORLDS)
def test_each_of_twenty_plots_has_patrons_hideouts_and_scenes_that_fit(game_id, setting):
    tables = tables_of(game_id, setting or game_id)
    assert len(tables.plots) >= 20
    assert all(any(plot.suits(patron) for plot in tables.plots) for patron in tables.patrons)
    for plot in tables.plots:
        factions = [each for each in tables.factions if each.suits(plot)]
        lairs = [each for each in tables.places if each.kind == "lair" and plot.suits(each)]
        assert factions
        assert len(lairs) > 1
        assert sum(map(plot.suits, tables.patrons)) > 1
        for faction, lair, scenes in product(factions, lairs, tables.scenes.values()):
            kinds = (*faction.kinds, plot.site, *plot.kinds, *lair.kinds)
            assert any(scene.fits(*kinds) for scene in scenes)


def test_the_patron_and_the_hideout_fit_the_goal_whichever_is_rerolled():
    table = Table("anarchy").draft()
    for part in ("goal", "patron", "goal", "lair") * 5:
        table.reroll(part)
        outline = table.outline
        assert outline.plot.suits(outline.patron)
        assert outline.plot.suits(outline.roles["lair"].place)


def test_a_loyal_band_never_runs_nor_quarrels():
    faction = Faction(kinds=("loyal",))
    tables = tables_of("anarchy", "anarchy")
    assert {b.turn for b in tables.battles if faction.suits(b)}.isdisjoint({"rout", "escape"})
    assert "La discorde" not in [s.name.fr for s in tables.scenes["finale"] if faction.suits(s)]


def test_a_missed_clue_comes_back_as_a_side_thread_unless_it_was_found_since():
    table = Table()
    missed = MissionPart("a", "clue", "The ticket", "It is for [[Osaka]].")
    learnt = MissionPart("b", "clue", "The key")
    table.put(
        Mission("old", "Cold freight", "accomplished", parts=(learnt, missed)),
        Mission("next", "Thaw", "accomplished", parts=(replace(learnt, id="c", done=True),)),
        NotebookEntry("docks", "place", "Les Docks", met=True),
    )
    notes = table.draft().part("inquiry").secrets["en"]
    targets = names_of(table.campaign, table.game).targets_in(notes, table.id)
    assert "old" in {target.id for target in targets}
    assert "its clue “The ticket”" in notes
    assert "Osaka" not in str(table.mission.parts)
    assert len(dossier.parts_of(table.mission, "clue")) == 3
    assert not [each for each in table.warnings() if each.where.id == table.part("inquiry").id]
    assert table.outline.scenes["inquiry"].anywhere
    assert table.outline.title["fr"] in table.entry("witness").secrets["fr"]
    assert table.draft().outline.threads == ()


def test_a_rewritten_opening_moves_to_the_notes_when_its_scene_is_rerolled():
    table = Table().draft()
    scene = table.part("opening")
    setting = scene.text["en"].partition("\n")[0]
    table.put(dossier.with_part(table.mission, replace(scene, text=f"{setting}\n\nA dog barks.")))
    table.reroll("opening")
    scene = table.part("opening")
    assert scene.text == dossier.find_part(table.outline.written.mission, scene.id).text["en"]
    assert scene.secrets["en"].endswith("A dog barks.")


def test_rerolling_what_is_kept_says_why_not():
    table = Table().draft()
    drafting.set_kept(table.campaign, table.id, "patron", True)
    with pytest.raises(UserError, match="padlock"):
        table.reroll("patron")


def test_a_renamed_person_keeps_the_new_name_in_rerolled_texts():
    table = Table().draft()
    notebook.edit_entry(table.campaign, table.entry("enemy").id, "name", "Aline")
    table.reroll("lair")
    assert "Le repaire d’Aline" in table.entry("lair").secrets["fr"]


def test_the_command_gives_the_same_draft_for_the_same_seed(tmp_path, capsys):
    printed = []
    for name, seed in (("a", "7"), ("b", "7"), ("c", "8")):
        Table("anarchy").campaign.save_as(path := tmp_path / name)
        assert main(["draft", str(path), "--seed", seed, "--lang", "fr"]) == 0
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1] != printed[2]
    campaign = Campaign.open(path)
    assert campaign.all(Mission)[0].title["fr"] in printed[2].splitlines()[0]
    assert "Commanditaire" in printed[2]
    campaign.close()


@pytest.mark.parametrize(("game_id", "plots"), [("cyborg", 20), ("anarchy", 15)])
def test_cyborgs_and_runners_have_plots_and_scenes_of_their_own(game_id, plots):
    tables = tables_of(game_id, game_id)
    assert len(tables.own.intersection(tables.plots)) >= plots
    assert all(tables.own.issuperset(scenes) for scenes in tables.scenes.values())


def test_one_who_surrendered_escapes_once_that_mission_is_closed():
    table = Table()
    table.put(old := Mission("old", "Cold freight"))
    table.enemy_who_fought("Le Corbeau", "surrendered", "old")
    assert not table.draft().outline.roles["enemy"].known
    clue = MissionPart("a", "clue", "The car", "Corbeau knows what is said in it.")
    table.put(replace(old, status="accomplished", parts=(clue,)))
    assert "il s’est échappé depuis" in table.draft().mission.secrets["fr"]
    assert table.outline.threads == ()
    assert "surrendered" in standing_in_words(table.campaign, table.game, table.entry("enemy"))
    open_mission(table.campaign, table.game, table.mission)
    assert "surrendered" not in standing_in_words(table.campaign, table.game, table.entry("enemy"))


def test_someone_whom_a_ready_mission_needs_is_left_to_it():
    table = Table()
    table.enemy_who_fought("ready-entry-uncle")
    assert not table.draft().outline.roles["enemy"].known
    table.put(*(replace(r.mission, status="accomplished") for r in ready_missions(table.game)))
    assert table.draft().outline.roles["enemy"].known


def test_the_fight_is_balanced_for_a_rested_party_but_heals_nobody():
    fresh, hurt = Table(party=2), Table(party=2)
    first = hurt.game.rules.roster.squad_of(hurt.campaign, "")[0]
    hurt.put(down := replace(first, health=-17, states=("unconscious",)))
    assert hurt.draft().outline.chance == fresh.draft().outline.chance
    assert hurt.campaign.get(type(down), down.id) == down
