"""The printed sheet and the foes' cards."""

import json

import pytest
from msgspec.structs import replace

from cyborg_gui.cli import main
from cyborg_gui.core.language import set_language
from cyborg_gui.engine.totals import Total
from cyborg_gui.games import load_game
from cyborg_gui.games.anarchy.play.team import ROSTER, ready_made, starter_cast
from cyborg_gui.games.anarchy.printing.card import foe_card
from cyborg_gui.games.anarchy.printing.pages import PAGES
from cyborg_gui.games.anarchy.rules.fight import arena_without_fight
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.tables import shipped_archetypes
from cyborg_gui.play.print_job import Job, finished
from tests.support.anarchy import BOOK
from tests.support.paper import assert_well_laid_out, pages_of


def printed(campaign, document, *runners, paper="a4"):
    if runners:
        ROSTER.enlist(campaign, runners)
    job = Job(document, paper, tuple(runner.id for runner in runners))
    return finished(load_game("anarchy").render(campaign, job)).content


def made(id_, **changes):
    return replace(ready_made(BOOK, Runner(id=id_, name="Kit"), id_), **changes)


def test_every_archetype_and_the_blank_sheet_hold_on_one_letter_page_in_french(campaign):
    set_language("fr")
    team = [made(id_) for id_ in shipped_archetypes()]
    assert len(pages_of(printed(campaign, "sheets", *team, paper="letter"))) == len(team)
    (blank,) = pages_of(printed(campaign, "blank", paper="letter"))
    assert all(part in blank for part in ("Surplus", "Karma", "RÉPLIQUES", "Chargeurs"))


@pytest.mark.parametrize(
    ("archetype", "expected"),
    [
        ("samurai", ["Initiative 2D6 + 8", "Armour +2", "1 die of it is ignored", "Magazines"]),
        ("shaman", ["5+1", "Healing spell 9D – stabilises", "physical defence, then armour"]),
        ("decker", ["matrix defence", "Survival test, when dying 4D", "Running 25 m"]),
    ],
)
def test_a_sheet_has_its_bonuses_spells_karma_and_role(campaign, archetype, expected):
    runner = made(archetype, karma=7, karma_total=31)
    pdf = printed(campaign, "sheets", runner)
    (page,) = pages_of(pdf)
    role = [text["en"] for text in (*runner.behaviours, *runner.cues, *runner.contacts)]
    wanted = [*expected, *role, "TO SPEND 7", "EARNED 31", "Overflow", "counterspell"]
    assert [words for words in wanted if words not in page] == []
    assert "default" not in page
    assert_well_laid_out(pdf)


def test_a_long_role_flows_on_and_stays_as_typed(campaign):
    cues = tuple(f"<b>Cue</b> *{number}*" for number in range(40))
    pages = pages_of(printed(campaign, "sheets", made("face", cues=cues)))
    assert len(pages) == 2 and all(cue in " ".join(pages) for cue in cues)


def test_a_foes_card_has_its_kind_and_its_own_initiative(campaign):
    cards = " ".join(pages_of(printed(campaign, "foe_cards")))
    assert "spirit · astral initiative 2D6+15" in cards
    assert "program · matrix initiative 2D6+13" in cards
    assert "drone · initiative 2D6+3 · ultrasound" in cards
    assert cards.count("makes survival tests") == 3 and "continued" not in cards


def test_a_card_has_boxes_to_tick_and_its_attacks_in_words():
    (hound,) = (npc for npc in starter_cast() if npc.id == "hound")
    card = foe_card(BOOK, replace(hound, armour=3))
    assert [track.count for track in card.tracks] == [10, 10, 3]
    lines = ["".join(run.text for run in block.runs) for block in card.text]
    assert lines[0] == "› Claws and fangs 8 dice, 3 physical damage"
    assert "invention" not in " ".join(lines)


def test_the_gm_screen_is_titled_whole_and_silent_about_the_program(campaign):
    set_language("fr")
    first, second = pages_of(printed(campaign, "screen", paper="letter"))
    assert first.startswith("Écran du MJ") and first.count("≤ 100") == 1
    assert "Éblouissement" in second and "moitié de la Force" in second
    assert not [words for words in ("Votre mat", "se modifi", "FOR/2") if words in first + second]
    tables = load_game("anarchy").wording.tables(campaign)
    assert any("Votre matériel" in table.screen_note for table in tables)


def test_the_printed_fight_has_the_trackers_narrator_and_the_reserves():
    arena = arena_without_fight(BOOK, [made("samurai", anarchy=2), made("face", name="Bo")])
    arena.mark("samurai", initiative=Total(20, ()), acted=True, narrated=True)
    arena.mark("face", initiative=Total(10, ()))
    arena.set(status="running", round=1, narrator="samurai")
    first, second = PAGES.fight(arena, "")[1].rows
    assert (first[-1], second[-1]) == ("has acted", "narrating")
    assert "Edge 3\nAnarchy 2" in first


def test_pregen_makes_veterans(tmp_path):
    path = tmp_path / "team.json"
    assert not main(["pregen", "--game", "anarchy", "-n", "3", "--missions", "8", "-o", str(path)])
    team = json.loads(path.read_text(encoding="utf-8"))["characters"]
    assert [(len(each["runs"]), each["karma_total"] >= 40) for each in team] == [(8, True)] * 3
    assert all(each["purchases"] for each in team)
