"""Every cell of a spreadsheet is used, reported or refused."""

import csv
import io
import re
from datetime import date

import pytest

from cyborg_gui.core.errors import UserError
from cyborg_gui.engine.dice import Dice
from cyborg_gui.exchange.exporting import export
from cyborg_gui.exchange.formats.page import Position, letters
from cyborg_gui.games import GAMES, load_game
from tests.support.workbooks import (
    ERROR,
    UNCOMPUTED,
    WORKBOOKS,
    Cell,
    as_csv,
    read_content,
    read_rows,
)

in_each_workbook = pytest.mark.parametrize("suffix", WORKBOOKS)
in_each_format = pytest.mark.parametrize("suffix", [".csv", *WORKBOOKS])
HEADER = ["name", "health", "resistance", "dodge"]

# None is a default, or another way to write a value of an export.
VALUES = ["Zork", "Zork 2", "7", "13", "Q", "2/1/0"]
WORKBOOK_VALUES = [ERROR, UNCOMPUTED, date(2000, 1, 2)]


def exported(campaign, group):
    content = export(campaign, load_game(campaign.info.game), ".csv", group).content
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def is_named(said, at):
    """By its name, within a run of cells, or by its row or its column."""
    column = letters(at.column)
    runs = re.findall(rf"\b{column}(\d+)(?::{column}(\d+))?\b", said)
    in_a_run = any(int(first) <= at.row <= int(last or first) for first, last in runs)
    return in_a_run or f"row {at.row}" in said or f"({column})" in said


@in_each_format
@pytest.mark.parametrize("with_internal", [True, False])
@pytest.mark.parametrize("group", ["foes", "material"])
@pytest.mark.parametrize("game", GAMES)
def test_any_one_cell_changes_the_result_or_is_named(campaign, group, with_internal, suffix):
    dice = Dice(14)
    header, *rows = exported(campaign, group)
    other_header = exported(campaign, "material" if group == "foes" else "foes")[0]
    # The other kind's columns, but for those that would make this a table of foes.
    of_foes = {"health", "resistance", "dodge", "cover", "agility", "dice", "grade", "value"}
    of_foes.add("armour")
    added = [each for each in other_header if each not in {*header, *of_foes}][:6]
    added += ["colour", ""]
    kept = len(header) if with_internal else len(header) - 1
    table = [header[:kept] + added, *(row[:kept] for row in dice.sample(rows, 3))]
    width = len(table[0])
    table = [line + [""] * (width - len(line)) for line in ([], *table, [], [])]
    before = read_rows(campaign, suffix, table).records
    assert len(before) == 3
    for _try in range(150 if suffix == ".csv" else 25):
        at = Position(dice.choice([1, 3, 3, 4, 5, 5, 6, 7]), dice.randrange(width))
        value = dice.choice(VALUES if suffix == ".csv" else VALUES + WORKBOOK_VALUES)
        changed = [list(line) for line in table]
        if changed[at.row - 1][at.column] == value:
            continue
        changed[at.row - 1][at.column] = value
        try:
            bundle = read_rows(campaign, suffix, changed)
        except UserError as refusal:
            assert is_named(str(refusal), at), (at, value)
        else:
            assert bundle.records != before or is_named(" ".join(bundle.remarks), at), (at, value)


@in_each_workbook
def test_merged_cells(campaign, suffix):
    bundle = read_rows(
        campaign,
        suffix,
        [
            [Cell("name", rows=2), Cell("Defence", columns=3)],
            [None, *HEADER[1:]],
            [Cell("Guards", columns=4)],
            ["A", 5, Cell(3, rows=2), 10],
            ["B", 6, None, 20],
            ["C", 7, Cell(2, columns=2)],
        ],
    )
    assert [(foe.name, foe.resistance, foe.dodge) for foe in bundle.records] == [
        ("A", 3, 10),
        ("B", 3, 20),
        ("C", 2, 0),
    ]
    outside, merged = bundle.remarks
    assert outside.endswith("B1 “Defence”, A3 “Guards”.")
    assert merged.endswith("read in the first only: C6.")


@in_each_workbook
@pytest.mark.parametrize(
    ("value", "said"),
    [
        (ERROR, "C2:C3: a formula gives an error"),
        (UNCOMPUTED, "C2:C3: a formula has no stored result"),
        (date(2000, 1, 2), "row 2, column “resistance”: .* found the date 2000-01-02"),
    ],
)
def test_a_cell_that_is_no_number_never_gets_the_default(campaign, suffix, value, said):
    with pytest.raises(UserError, match=said):
        read_rows(campaign, suffix, [HEADER, ["A", 5, value], ["B", 5, value]])


@in_each_workbook
def test_a_date_in_a_text_a_comment_and_a_hidden_sheet(campaign, suffix):
    rows = [["name", "health", "notes"], [Cell("A", comment="Boss"), 5, date(2026, 2, 1)]]
    content = WORKBOOKS[suffix]({"Foes": rows, "Old": rows, "Blank": []}, hidden=["Old"])
    bundle = read_content(campaign, f"f{suffix}", content)
    assert [(foe.name, foe.notes) for foe in bundle.records] == [("A", "2026-02-01")]
    assert bundle.remarks == [
        f"Comments in “f{suffix} › Foes” were passed over: A2.",
        f"Dates in “f{suffix} › Foes”, read as text; check that they are what you typed: "
        "C2 “2026-02-01”.",
        f"“f{suffix} › Old” was passed over: the sheet is hidden.",
    ]


@in_each_workbook
def test_cells_that_show_percentages(campaign, suffix):
    rows = [[str(n), 5, 1, Cell(each, percentage=True)] for n, each in enumerate([1, 0.01, 0.07])]
    bundle = read_rows(campaign, suffix, [HEADER, *rows])
    assert [foe.dodge for foe in bundle.records] == [100, 1, 7]


@in_each_format
@pytest.mark.parametrize(
    ("typed", "read"),
    [([0.25, "0,6", 1, 0], [25, 60, 100, 0]), ([0.25, 45, 1], [25, 45, 1]), ([1], [1])],
)
def test_a_fraction_in_a_column_of_percentages(campaign, suffix, typed, read):
    bundle = read_rows(campaign, suffix, [HEADER, *(["A", 5, 1, each] for each in typed)])
    assert [foe.dodge for foe in bundle.records] == read


@in_each_format
def test_two_tables_on_one_sheet_and_a_footnote(campaign, suffix):
    weapons = [["name", "factor", "damage_type"], ["Harpoon", "P", "piercing"]]
    bundle = read_rows(campaign, suffix, [HEADER, ["A", 5], [], *weapons, [], ["From my notes"]])
    assert [(each.KIND, each.name) for each in bundle.records] == [
        ("foe", "A"),
        ("weapon", "Harpoon"),
    ]
    assert bundle.rows == [(f"f{suffix}", 2), (f"f{suffix}", 5)]
    assert bundle.remarks[0].endswith("A7 “From my notes”.")


@pytest.mark.parametrize(
    ("game", "column"), [("cyborg", "health"), ("anarchy", "dice"), ("simulacres", "value")]
)
def test_a_table_pasted_from_markdown(campaign, column):
    text = f"```markdown\n| name | {column} |\n|---|---:|\n| A | 8 |\n```\n"
    bundle = read_content(campaign, "f.txt", text.encode())
    assert [foe.name for foe in bundle.records] == ["A"]
    fenced = read_content(campaign, "f.csv", f"```csv\nname,{column}\nA,8\n```\n".encode())
    assert fenced.records == bundle.records
    assert fenced.remarks[0].endswith("A1 “```csv”, A4 “```”.")


@pytest.mark.parametrize("game", ["simulacres"])
@pytest.mark.parametrize("second", [("Valeur", 9), ("Dégâts", "D/B")])
def test_armour_with_three_figures_is_refused(campaign, second):
    rows = [["Nom", second[0], "PV", "Armure"], ["Brute", second[1], 6, "2/1/0"]]
    with pytest.raises(UserError, match=r"column “Armure”: expected a whole number .* “2/1/0”"):
        read_rows(campaign, ".csv", rows)


@pytest.mark.parametrize("game", ["simulacres"])
def test_what_a_full_sheet_has_no_place_for_and_a_lone_name(campaign):
    rows = [["name", "grade", "PV"], ["A", "full sheet", 7], ["B"]]
    unused, lone = read_rows(campaign, ".csv", rows).remarks
    assert unused.endswith("do not apply to their row: PV (C2).")
    assert lone.endswith("the usual figures were given: A3 “B”.")


@pytest.mark.parametrize("game", ["anarchy"])
def test_cells_that_another_overrides(campaign):
    header, row, *_others = exported(campaign, "foes")
    row[header.index("dice")] = "20"
    (remark,) = read_rows(campaign, ".csv", [header, row]).remarks
    assert remark.startswith("Overridden") and "agility (" in remark
    (remark,) = read_rows(campaign, ".csv", [header[:-1], row[:-1]]).remarks
    assert remark.endswith("by another cell of their row: dice (D2).")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("sign", [" ", "'", "\n"])
def test_the_least_edit_wins_over_the_internal_cell(campaign, sign):
    header, row, *_others = exported(campaign, "foes")
    row[0] = row[0][:2] + sign + row[0][2:]
    assert read_rows(campaign, ".csv", [header, row]).records[0].name == row[0]


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ([["name", "health", "factor"], ["A", 5, "F"]], "row 2, column “attack”: expected a name"),
        ([["name", "health", "skills"], ["A", 5, "spot 4; spot 6"]], "expected each name once"),
        ([["name", "health", "PV"], ["A", 5, 6]], "B1, C1: the column “health” is there twice"),
    ],
)
def test_what_cannot_be_settled_is_refused(campaign, rows, said):
    with pytest.raises(UserError, match=said):
        read_rows(campaign, ".csv", rows)


def test_a_note_of_several_sentences_has_swallowed_nothing(campaign):
    rows = [["name", "health", "notes"], ["A", 5, "Tall, thin, grey.\nSlow, but sure."]]
    assert read_content(campaign, "f.csv", as_csv(rows)).remarks == []


def test_a_long_list_of_cells_is_grouped(campaign):
    rows = [["name", "factor", "td", "notes", ""], *[["A", "F", "piercing", "x", "y"]] * 30]
    outside, unused = read_rows(campaign, ".csv", rows).remarks
    assert outside.endswith("E13 “y” and 18 more.")
    assert unused.endswith("notes (D2:D31).")


@in_each_workbook
def test_a_row_of_units_and_a_total_with_no_result(campaign, suffix):
    rows = [
        HEADER,
        [None, "(points)", None, "%"],
        ["A", 5],
        [None, "-", "-"],
        ["Total", UNCOMPUTED],
    ]
    bundle = read_rows(campaign, suffix, rows)
    assert [foe.name for foe in bundle.records] == ["A"]
    no_result, units, total = bundle.remarks
    assert no_result.endswith("were passed over: B5.")
    assert units.endswith("B2 “(points)”, D2 “%”, B4 “-”, C4 “-”.")
    assert total.startswith("Row 5")
