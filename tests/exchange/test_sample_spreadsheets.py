"""Files that spreadsheets and people really made, each with its right result."""

from pathlib import Path

import pytest

from cyborg_gui.cli import main
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import speaking
from cyborg_gui.exchange.exporting import export
from cyborg_gui.exchange.importing import plan_import, read_file
from cyborg_gui.games import load_game
from tests.support.demo import GAME
from tests.support.workbooks import read_content

SAMPLES = Path(__file__).parent.parent / "samples" / "spreadsheets"
GUARDS = ["Guard A", "Guard B", "Moth"]


def sample(campaign, name):
    return read_file(campaign, load_game(campaign.info.game), SAMPLES / name)


@pytest.mark.parametrize("name", ["foes.ods", "foes.xls"])
def test_each_format_gives_the_same_foes(campaign, name):
    bundle = sample(campaign, name)
    assert bundle.records == sample(campaign, "foes.csv").records
    assert [row for _sheet, row in bundle.rows] == [2, 3, 4, 5]
    assert bundle.remarks == []


def test_a_cell_merged_down_serves_each_of_its_rows(campaign):
    bundle = sample(campaign, "merged_down.xlsx")
    guard = bundle.records[1]
    assert (guard.name, guard.kind, guard.resistance, guard.dodge) == ("Guard B", "human", 2, 15)
    assert bundle.remarks == []


def test_a_formula_gives_what_it_shows(campaign):
    first, second, _moth = sample(campaign, "formula_cached.xlsx").records
    assert (first.health, first.weapons[0].chance, second.health) == (12, 40, 14)


def test_a_formula_with_no_result_is_refused(campaign):
    with pytest.raises(UserError, match="D2, E2: a formula has no stored result"):
        sample(campaign, "formula_uncached.xlsx")


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("hidden_sheet.xlsx", "› Old” was passed over: the sheet is hidden."),
        ("several_with_contacts.xlsx", "› Contacts” was passed over: it has none of this game’s"),
        ("margin_note.xlsx", "passed over: L2 “todo: more foes”."),
        ("merged_group_header_known_words.xlsx", "A1 “Foe”, C1 “Defence”, F1 “Attack”."),
    ],
)
def test_what_is_no_foe_is_reported(campaign, name, said):
    bundle = sample(campaign, name)
    assert [foe.name for foe in bundle.records] == GUARDS
    (remark,) = bundle.remarks
    assert said in remark


@pytest.mark.parametrize(
    ("game", "name", "said"),
    [
        ("simulacres", "sim_dmg.csv", "Dégâts (D2), Talent (E2)."),
        ("anarchy", "ana_dmg.csv", "Dégâts (D2), Type (E2)."),
        ("cyborg", "cy_weapon_notes.csv", "notes (E2), chance (F2)."),
    ],
)
def test_the_command_lists_the_columns_that_do_not_apply(tmp_path, capsys, game, name, said):
    assert main(["import", str(tmp_path / "new.cyborg"), str(SAMPLES / name), "--game", game]) == 0
    printed = capsys.readouterr().out
    assert printed.startswith(("Imported (1)", "Replaced (1)"))
    assert f"“{name}”, as they do not apply to their row: {said}" in printed


def test_a_remark_in_french(campaign):
    with speaking("fr"):
        (remark,) = sample(campaign, "margin_note.xlsx").remarks
    assert " ".join(remark.split()) == (
        "Cellules ignorées dans « margin_note.xlsx », car hors du tableau : L2 « todo: more foes »."
    )


def test_points_de_vie_is_health(campaign):
    (foe,) = sample(campaign, "pdv.csv").records
    assert (foe.health, foe.resistance) == (24, 3)


def test_a_quote_inside_a_cell_is_text(campaign):
    bundle = sample(campaign, "inch.csv")
    assert [foe.notes for foe in bundle.records] == ["6 ft\ntall", '5" blade']
    assert bundle.remarks == []


def test_a_quote_that_swallowed_rows_is_reported(campaign):
    bundle = sample(campaign, "quote2.csv")
    assert [foe.name for foe in bundle.records] == ["Alpha", "Delta"]
    assert bundle.remarks == [
        "In “quote2.csv”, a quote seems to have swallowed the rows that follow row 2 (C2)."
    ]


def test_a_character_that_xml_forbids_comes_back_from_an_xlsx(campaign):
    plan_import(campaign, GAME, [SAMPLES / "odd_ffff.json"]).apply()
    bundle = read_content(campaign, "out.xlsx", export(campaign, GAME, ".xlsx").content)
    assert [foe.notes for foe in bundle.records if foe.name == "Odd"] == ["a\uffffb"]


def test_an_xls_with_merged_cells_percentages_and_a_hidden_sheet(campaign):
    bundle = sample(campaign, "laid_out.xls")
    assert [(foe.resistance, foe.dodge, foe.weapons[0].chance) for foe in bundle.records] == [
        (4, 25, 100),
        (4, 7, 60),
        (3, 0, 120),
    ]
    assert bundle.remarks == ["“laid_out.xls › Old” was passed over: the sheet is hidden."]


def test_an_error_in_an_xls_is_no_empty_cell(campaign):
    with pytest.raises(UserError, match="C2: a formula gives an error"):
        sample(campaign, "error.xls")


def test_a_lone_1_in_an_xls_may_be_100_percent(campaign):
    (remark,) = sample(campaign, "hundred.xls").remarks
    assert "100 times too small" in remark
    assert "dodge (C2)" in remark
