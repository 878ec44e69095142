"""Random tables: their dice and faults, rolling them in place, editing them, keeping a result."""

from random import Random

import pytest
from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import local, speaking
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.nouns import plural_of
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.telling import tell
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.play import table_edits
from cyborg_gui.play.last_roll import last_action_of_a_screen, last_roll
from cyborg_gui.play.names import names_of
from cyborg_gui.play.random_tables import all_tables, find_table
from cyborg_gui.play.referee import Referee
from cyborg_gui.play.table_keeping import foes_in, keep_as_note, keep_as_person
from cyborg_gui.play.tray import Throw
from cyborg_gui.reports.audience import Players
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.story.dossier import current_scene
from cyborg_gui.story.missions import current_mission
from cyborg_gui.story.playing import go_to
from cyborg_gui.story.random_tables import MOST_ROWS, RandomTable, TableRow
from cyborg_gui.story.records import NotebookEntry
from cyborg_gui.story.table_dice import faults_in_words
from cyborg_gui.story.table_results import MOST_DEPTH, MOST_ROLLS, TableRolled, troubles_of
from cyborg_gui.ui.presenters.in_place.board import BoardPresenter
from cyborg_gui.ui.presenters.in_place.rolls import RollsInPlace
from cyborg_gui.ui.presenters.in_place.table_result import TableResultPresenter
from cyborg_gui.ui.presenters.log import LogPresenter
from cyborg_gui.ui.presenters.random_tables import TableListPresenter, last_row, lines_of
from tests.support.random_tables import rolled_by, typed_table

CYBORG = load_game("cyborg")


@pytest.fixture
def blank():
    return Campaign.in_memory("cyborg", "Test")


class Desk:
    def __init__(self, campaign, typist="nobody"):
        self.campaign = campaign
        self.game = load_game(campaign.info.game)
        self.referee = Referee(campaign, Dice(1), typist)
        self.rolls = RollsInPlace(campaign, self.game, self.referee, lambda: None)
        self.results = TableResultPresenter(self.rolls)

    @property
    def board(self):
        return BoardPresenter(self.rolls).board()

    def type(self, *dice):
        for die in dice:
            self.rolls.enter(self.board.awaited, str(die))


def ranged(die, *ranges):
    return RandomTable("t", "T", die, tuple(TableRow("x", low, high) for low, high in ranges))


@pytest.mark.parametrize(
    ("table", "faults"),
    [
        (ranged("1d100", (1, 60), (61, 100)), []),
        (ranged("2d6", (2, 6), (7, 12)), []),
        (ranged("d66", (11, 36), (41, 66)), []),
        (ranged("1d20+2", (3, 22)), []),
        (ranged("1d6-1d6", (-5, 5)), []),
        (ranged("1d100", (1, 60), (71, 99)), ["Gap: no row for 61–70, 100."]),
        (ranged("d66", (11, 25), (32, 66)), ["Gap: no row for 26–31."]),
        (ranged("1d6", (1, 4), (3, 6)), ["Overlap: several rows for 3–4. The first counts."]),
        (ranged("2d6", (1, 1), (2, 12)), ["Out of reach: a 2D6 never gives 1."]),
        (ranged("99d99", (1, 1)), ["The die “99d99” cannot be rolled. That is over 20 dice."]),
    ],
)
def test_gaps_and_overlaps_are_those_of_the_die(table, faults):
    assert faults_in_words(table) == faults


def test_chances_follow_the_die_and_an_overlap_goes_to_the_first_row():
    lines = lines_of(ranged("2d6", (2, 7), (7, 11), (12, 12), (13, 14)))
    assert [round(line.chance * 36) for line in lines] == [21, 14, 1, 0]


def test_each_die_of_a_result_can_be_typed_and_typed_over(blank):
    finds = typed_table(blank, "Finds", "a key\n2d6 coins")
    table = typed_table(blank, "Sewers", "01-60 Nothing\n61-00 1d4+1 rats and [[finds]] `1d6`")
    desk = Desk(blank, "everybody")
    desk.rolls.roll_table(table.id)
    with pytest.raises(UserError):
        desk.type(101)
    desk.type("00", 2, 2, 9)
    assert desk.results.result().text == "3 rats and 9 coins `1d6`"
    assert (last_row(blank, table), last_row(blank, finds)) == (1, 1)

    desk.rolls.enter(desk.board.tiles[0].dice[0].key, "7")
    (entry,) = blank.log.latest(Search())
    assert tell(entry.fact).sentence == "Sewers: Nothing"
    assert entry.secret
    assert Players(blank, CYBORG).may_know(replace(entry, secret=False)) is None


@pytest.mark.parametrize(
    ("rows", "die", "typed", "result"),
    [
        ("11-26 low\n35 this\n41-66 high", "", "35", "this"),
        ("2-10 low\n11 this\n12 high", "2d6", "11", "this"),
        ("3-21 low\n22 this", "1d20+2", "20", "this"),
        ("\n".join(f"word{n}" for n in range(1, 1201)), "", "1200", "word1200"),
    ],
    ids=["d66", "2d6", "bonus", "list"],
)
def test_a_typed_die_is_read_as_the_table_means_it(blank, rows, die, typed, result):
    desk = Desk(blank)
    desk.rolls.roll_table(typed_table(blank, "T", rows, die).id, typed)
    assert desk.results.result().text == result
    assert desk.board.tiles[0].dice[0].face == typed


def test_a_roll_in_a_gap_says_so_and_has_nothing_to_keep(blank):
    desk = Desk(blank)
    desk.rolls.roll_table(typed_table(blank, "Holes", "1-2 a\n5-6 b").id, "3")
    result = desk.results.result()
    assert (result.troubles, result.can_keep) == ("“Holes” has a gap: no row for 3.", False)


def test_a_table_that_calls_itself_or_fans_out_stops_and_says_so(blank):
    fact = rolled_by(Random(), blank, typed_table(blank, "Loop", "again [[Loop]]"))
    assert fact.text == "again " * MOST_DEPTH + "[[Loop]]"
    assert troubles_of(fact) == ["Stopped at a depth of 10 tables: one calls itself."]

    typed_table(blank, "Leaves", "[[Nothing]] d6 " * 500)
    fact = rolled_by(Random(), blank, typed_table(blank, "Fan", "[[Leaves]] " * 500))
    assert len(fact.draws) <= MOST_ROLLS
    assert troubles_of(fact) == ["Stopped: this result calls too many tables and dice."]


def test_both_languages_are_worded_from_the_same_dice(blank):
    row = TableRow({"en": "1d1000 of 1d2+5000", "fr": "1d2+5000 dont 1d1000"})
    text = rolled_by(Random(1), blank, RandomTable("t", "T", rows=(row,))).text
    assert text["en"].split(" of ") == text["fr"].split(" dont ")[::-1]


def test_a_roll_that_waits_comes_back_with_its_dice(blank):
    table = typed_table(blank, "T", "a\nb")
    desk = Desk(blank, "everybody")
    waiting = Throw("1d6+1d8")
    desk.referee.start(waiting, (4,))
    desk.rolls.roll_table(table.id)
    desk.rolls.roll_table(table.id)
    desk.type(2)
    assert desk.results.result().text == "b"
    assert desk.referee.waiting_action() == waiting
    assert [asked.answer for asked in desk.referee.correctable()] == [(4,)]


def test_correcting_an_earlier_roll_leaves_a_result_as_it_fell(blank):
    table = typed_table(blank, "T", "1d1000 rats\n1d1000 bats")
    desk = Desk(blank)
    desk.referee.start(Throw("1d6"), (1,))
    earlier = last_roll(blank.history)
    desk.rolls.roll_table(table.id)
    result = blank.log.latest(Search())[-1].fact
    table_edits.delete_table(blank, table)

    (asked,) = earlier.played.answered
    desk.referee.play_again(earlier, Throw("1d6"), {asked.key: asked.kept((5,))})
    thrown, rolled = (entry.fact for entry in blank.log.latest(Search()))
    assert (thrown.total, rolled) == (5, result)


def test_a_table_may_be_deleted_while_its_die_is_awaited(blank):
    table = typed_table(blank, "T", "a\nb")
    desk = Desk(blank, "everybody")
    desk.rolls.roll_table(table.id)
    table_edits.delete_table(blank, table)
    assert not desk.board.awaited
    blank.undo()
    desk.type(1)
    assert desk.results.result().text == "a"


def test_an_everyday_name_does_not_litter_and_an_old_name_still_links(blank):
    names = names_of(blank, CYBORG)
    own = typed_table(blank, "Rumours", "a")
    assert not names.targets_in("They trade rumours.")
    table_edits.rename_table(blank, own, "Dock talk")
    for text in ("Roll on Rumours.", "[[rumours]]", "Some dock talk."):
        assert names.targets_in(text) == [Target("table", own.id)]
    assert rolled_by(Random(), blank, typed_table(blank, "T", "[[Rumours]]")).text == "a"

    shipped = all_tables(blank, CYBORG)[-1]
    name = local(shipped.name)
    assert names.targets_in(f"Roll on {name}.") == [Target("table", shipped.id)]
    assert not names.targets_in(f"Of {name.lower()}.")


@pytest.mark.parametrize("game", GAMES)
def test_editing_a_shipped_table_makes_a_version_that_takes_its_place(campaign, game):
    rules = load_game(game)
    shipped = all_tables(campaign, rules)
    table = shipped[0]
    assert not campaign.all(RandomTable)
    text, die = table_edits.as_edited(table)
    table_edits.write_rows(campaign, table, text + " Or not.", die)
    table_edits.rename_table(campaign, find_table(campaign, table.id), "Mine")

    own = find_table(campaign, table.id)
    assert len(all_tables(campaign, rules)) == len(shipped)
    assert own.rows[:-1] == table.rows[:-1], "they keep their translations"
    assert own.rows[-1].text.endswith(" Or not.")
    assert names_of(campaign, rules).find(local(table.name)) == Target("table", table.id)
    with speaking("fr"):
        assert table.rows[0].text["fr"] in table_edits.as_edited(own)[0]
    table_edits.delete_table(campaign, own)
    assert all_tables(campaign, rules) == shipped
    assert names_of(campaign, rules).name_of(Target("table", table.id)) == local(table.name)


def test_all_that_is_typed_is_kept_whatever_can_be_read_of_it(blank):
    typed = "# Odd things\n\n1-3  a\n   and more\n\n?? | <b>\n"
    table = typed_table(blank, "", typed, "dice")
    assert table_edits.as_edited(table) == (typed, "dice")
    assert table.name == "Odd things"
    assert table_edits.unread_in(table) == ["“dice” is not a die. Write 1d100, 2d6 or d66."]

    typed = "\n".join(f"row{n}" for n in range(MOST_ROWS + 2))
    table = typed_table(blank, "Long", typed)
    assert (len(table.rows), table_edits.as_edited(table)[0]) == (MOST_ROWS, typed)
    assert "the last 2 lines are kept" in table_edits.unread_in(table)[0]


@pytest.mark.parametrize(
    "typed", ["1-3 a\n3-6 b", "| d6 | Result |\n|---|:--|\n| 1-3 | a |\n| 3-6 | b |"]
)
def test_rows_that_overlap_are_still_read_as_ranges(blank, typed):
    table = typed_table(blank, "T", typed)
    assert (table.die, table.rows) == ("1d6", (TableRow("a", 1, 3), TableRow("b", 3, 6)))


def test_the_search_reads_rows_whatever_their_accents(blank):
    table = typed_table(blank, "Finds", "Une clé zébrée")
    assert [card.id for card in TableListPresenter(blank, CYBORG).cards("ZEBREE")] == [table.id]


@pytest.mark.parametrize(
    ("result", "kind", "name", "rest"),
    [
        ("Yumi Sato : une égoutière", "person", "Yumi Sato", "Une égoutière"),
        ("Dr. Abe, who owes [[Véga]]", "person", "Dr. Abe", "Who owes [[Véga]]"),
        ("**Old Jo.** A fence", "person", "Old Jo", "A fence"),
        ("Jean-Luc Roy", "person", "Jean-Luc Roy", ""),
        ("« Il ment : fuyez. »", "note", "Il ment", "« Il ment : fuyez. »"),
        ("At 23:00, a bell.", "note", "At 23:00, a bell", ""),
        ("word " * 20, "note", "Word" + " word" * 11 + "…", ("word " * 20).strip()),
    ],
)
def test_a_kept_result_is_split_into_a_name_and_a_secret_text(blank, result, kind, name, rest):
    if kind == "person":
        kept = keep_as_person(blank, CYBORG, TableRolled("t", "T", result))
    else:
        kept = keep_as_note(blank, result)
    entry = blank.get(NotebookEntry, kept.id)
    assert (entry.kind, entry.name, entry.secrets, entry.text) == (kind, name, rest, "")
    assert not blank.info.mission, "no mission begins for it"


def test_an_earlier_result_is_kept_from_its_line_of_the_log(blank):
    Desk(blank).rolls.roll_table(typed_table(blank, "T", "Jo: a fence").id)
    menu = LogPresenter(blank, CYBORG).menu(blank.log.latest(Search())[-1])
    next(item for item in menu if item.text == "Keep as a person").run()
    assert [(each.kind, each.name) for each in blank.all(NotebookEntry)] == [("person", "Jo")]


def test_foes_are_counted_as_people_write_them(campaign):
    def counted(text):
        found = foes_in(campaign, CYBORG, text)
        return {foe.name["fr"]: count for foe, count in found}

    assert counted("Dans 10 minutes, 3 jeunes gargouilleurs et un Garde") == {
        "Gargouilleur": 3,
        "Garde": 1,
    }
    assert counted("deux **Gardes**, puis [[Garde]] x3") == {"Garde": 5}
    assert counted("10 minutes et des Gardes") == {"Garde": 2}
    assert counted("0 Gardes") == counted("Rien") == {}
    assert counted("999 Gardes") == {"Garde": 50}


@pytest.mark.parametrize("game", GAMES)
def test_a_result_becomes_a_fight_or_a_person_of_the_scene_in_one_step(demo, game):
    desk = Desk(demo)
    foe = next(f for f in desk.game.rules.bestiary.everyone(demo) if plural_of(local(f.name)))
    table = typed_table(demo, "T", f"Ambush: 1d4+1 {plural_of(local(foe.name))}")
    desk.rolls.roll_table(table.id, "2")
    desk.results.keep("fight")
    desk.results.keep("person")

    scene = current_scene(current_mission(demo))
    fight = desk.results.kept_as("fight")
    foes = desk.game.rules.fights.load(demo, fight.id).foes().values()
    assert [each.source for each in foes] == [foe.id] * 3
    assert fight.id in scene.encounters
    assert desk.results.kept_as("person").id in scene.entries
    demo.undo()
    assert desk.results.result().kept == ("fight",)
    demo.undo()
    assert desk.results.result().kept == ()


def kept_person(campaign, row):
    desk = Desk(campaign)
    desk.rolls.roll_table(typed_table(campaign, "T", row).id)
    desk.results.keep("person")
    return campaign.get(NotebookEntry, desk.results.kept_as("person").id), desk.results.result()


@pytest.mark.parametrize(
    ("row", "name"),
    [
        ("Quelqu’un reconnaît un runner, avec joie : [[Prénoms]].", "Zyx"),
        ("Embuscade : une goule et [[Prénoms]] [[Noms de famille]]", "Zyx de Qor"),
        ("Une goule et Marie Delgado", "Marie Delgado"),
        ("Zorba Quill cherche son frère", "Zorba Quill"),
    ],
)
def test_a_kept_person_has_the_name_that_the_result_holds(blank, row, name):
    typed_table(blank, "Prénoms", "Zyx")
    typed_table(blank, "Noms de famille", "de Qor")
    entry, result = kept_person(blank, row)
    assert (entry.name, entry.secrets) == (name, result.text)


@pytest.mark.parametrize("game", GAMES)
def test_a_kept_person_has_the_name_drawn_from_a_shipped_table(campaign, game):
    names = next(t for t in all_tables(campaign, load_game(game)) if t.id.endswith("names"))
    entry, result = kept_person(campaign, f"A ghoul, and [[{local(names.name)}]]")
    assert result.text == f"A ghoul, and {entry.name}"


@pytest.mark.parametrize("row", ["Une goule affamée", "Deux Gardes", "A cook at [[Names of bars]]"])
def test_a_name_is_invented_if_the_result_has_none(blank, row):
    typed_table(blank, "Names of bars", "Zyx")
    entry, result = kept_person(blank, row)
    assert entry.secrets == result.text
    assert " " in entry.name
    assert entry.name not in result.text


@pytest.mark.parametrize(
    ("row", "die", "result"),
    [
        ("a 1d6x100 nuyens", 3, "a 300 nuyens"),
        ("a 1d6 x 100.", 3, "a 300."),
        ("a 2D6 × 10", 10, "a 100"),
        ("a 1d4+1x10", 2, "a 30"),
        ("a (1d4+1) * 10 + 5", 2, "a 35"),
        ("a *1d6* 100, xenos", 3, "a *3* 100, xenos"),
        ("a 1d6 xenos", 3, "a 3 xenos"),
        ("a 1d4 Gardes et 2 Gardes", 1, "a 1 Garde et 2 Gardes"),
        ("a 1d4 minutes", 1, "a 1 minute"),
        ("a 1d4 fois", 1, "a 1 fois"),
    ],
)
def test_dice_are_multiplied_and_a_noun_agrees_with_one(blank, row, die, result):
    desk = Desk(blank)
    desk.rolls.roll_table(typed_table(blank, "T", row).id, str(die))
    assert desk.results.result().text == result


def test_multiplied_dice_are_thrown_but_are_no_die_for_a_table(blank):
    Desk(blank).referee.start(Throw("1d6 × 1 000"), (4,))
    assert blank.log.latest(Search())[-1].fact.total == 4000
    assert "cannot be multiplied" in faults_in_words(ranged("1d6x10", (10, 60)))[0]


def test_each_die_says_what_it_is_for(blank):
    table_edits.rename_table(blank, typed_table(blank, "Weather", "a\nb"), "Sky")
    desk = Desk(blank, "everybody")
    table = typed_table(blank, "T", "x\n[[Weather]], then: **hail** for 1d6 minutes. Run!")
    desk.rolls.roll_table(table.id)
    desk.type(2, 1)
    assert [(tile.name, tile.line) for tile in desk.board.tiles] == [
        ("D2", ""),
        ("Sky (formerly Weather)", "D2"),
        ("D6", "hail for [D6] minutes"),
    ]


def test_a_roll_that_ends_in_another_scene_shows_its_result(demo):
    desk = Desk(demo, "everybody")
    desk.rolls.roll_table(typed_table(demo, "T", "a\nb").id)
    mission = current_mission(demo)
    others = (p for p in mission.parts if p.kind == "scene" and p != current_scene(mission))
    go_to(demo, mission, next(others))
    desk.type(2)
    assert desk.results.result().text == "b"


def test_a_table_leaves_the_last_action_to_be_repeated(blank):
    desk = Desk(blank)
    desk.referee.start(Throw("1d6"))
    desk.rolls.roll_table(typed_table(blank, "T", "a\nb").id)
    desk.results.roll_again()
    assert last_action_of_a_screen(blank.history) == Throw("1d6")


@pytest.mark.parametrize("game", GAMES)
def test_a_result_joins_the_running_fight_in_one_step(demo, game):
    desk = Desk(demo)
    fights = desk.game.rules.fights
    fights.play(demo, fights.prepare(demo))
    one, two = [local(foe.name) for foe in desk.game.rules.bestiary.everyone(demo)[:2]]
    desk.rolls.roll_table(typed_table(demo, "T", f"Here: 2 {one}, 1 {two}").id)
    assert desk.results.result().can_join
    desk.results.join_the_fight()
    assert fights.load(demo, demo.info.fight).fight.foe_count == 3
    assert desk.results.result().has_joined
    demo.undo()
    assert fights.load(demo, demo.info.fight).fight.foe_count == 0
    assert not desk.results.result().has_joined


def test_a_mission_made_for_a_kept_fight_is_announced(campaign):
    desk = Desk(campaign)
    desk.rolls.roll_table(typed_table(campaign, "T", "Here: 2 Guards").id)
    assert not desk.results.result().can_join
    assert "“Mission 1” was created for this fight." in desk.results.keep("fight")
