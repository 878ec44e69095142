import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest
from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.exchange.exporting import export
from cyborg_gui.exchange.importing import plan_import, read_file
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.rules.fighters import Foe
from tests.support.demo import GAME
from tests.support.playing import stored
from tests.support.workbooks import as_csv

SAMPLE = Path(__file__).parent.parent / "samples" / "foes.csv"
ROWS = list(csv.reader(io.StringIO(SAMPLE.read_text("utf-8"))))
FRENCH = (
    "NOM;Couverture;Nature;Santé;résistance;Rapidité;Constitution;Esquive (%);"
    "Attaque;Chance;Facteur;Type de dommage;Portée;Notes"
)


def changed(change):
    return [
        ROWS[0],
        *(
            [change(head, cell) for head, cell in zip(ROWS[0], row, strict=True)]
            for row in ROWS[1:]
        ),
    ]


def read(campaign, path, content):
    path.write_bytes(content)
    return read_file(campaign, GAME, path).records


def test_the_main_columns(campaign):
    jelly, _dart, guard = read_file(campaign, GAME, SAMPLE).records
    assert (jelly.name, jelly.cover, jelly.health, jelly.resistance, jelly.dodge) == (
        "Méduse des égouts",
        "Égoutier",
        52,
        4,
        30,
    )
    assert (jelly.stats["speed"], jelly.stats["constitution"], jelly.notes) == (
        11,
        13,
        "Craint le sel, adore la pluie",
    )
    assert [(w.chance, w.factor, w.damage_type, w.reach, w.natural) for w in jelly.weapons] == [
        (55, "L", "strangling", "melee", True)
    ]
    assert (guard.kind, guard.weapons[0].magazine, guard.weapons[0].natural) == ("human", 50, False)


WORDS = {
    "human": "Humain",
    "strangling": "ÉTRANGLEMENT",
    "piercing": "perforation",
    "melee": "Corps à corps",
    "ranged": "à distance",
}
AS_PEOPLE_SAVE_IT = {
    "semicolons in Windows-1252": as_csv(ROWS, ";", "cp1252"),
    "tabs in UTF-16": as_csv(ROWS, "\t", "utf-16"),
    "UTF-16 with no mark": as_csv(ROWS, ",", "utf-16-be"),
    "a byte-order mark": as_csv(ROWS, ",", "utf-8-sig"),
    "a title": as_csv([["Mes monstres, v2"], [], *ROWS], ";"),
    "Excel's sep line": b"sep=;\n" + as_csv(ROWS, ";"),
    "empty rows and columns": as_csv(
        [["", *row[:3], "", *row[3:], ""] for r in ROWS for row in (r, [""] * 14)]
    ),
    "stray spaces": as_csv([[f" {cell}\u00a0" for cell in row] for row in ROWS]),
    "another order": as_csv([row[::-1] for row in ROWS]),
    "percent signs and decimals": as_csv(
        changed(
            lambda head, c: (
                f"{c} %" if head in ("chance", "dodge") else f"{c},0" if c.isdigit() else c
            )
        )
    ),
    "French": as_csv(
        [
            FRENCH.split(";"),
            *changed(lambda head, c: c.lower() if head == "factor" else WORDS.get(c, c))[1:],
        ],
        ";",
    ),
}


@pytest.mark.parametrize("way", AS_PEOPLE_SAVE_IT)
def test_a_file_as_people_save_it_gives_the_same_foes(campaign, tmp_path, way):
    assert (
        read(campaign, tmp_path / "foes.csv", AS_PEOPLE_SAVE_IT[way])
        == read_file(campaign, GAME, SAMPLE).records
    )


def test_a_workbook_with_real_percentages_and_a_sheet_of_weapons(campaign, tmp_path):
    book = openpyxl.Workbook()
    for row in [
        ["Bestiaire"],
        [],
        *changed(
            lambda head, c: int(c) / 100 if head == "chance" else float(c) if c.isdigit() else c
        ),
    ]:
        book.active.append(row)
    for cell in book.active["J"]:
        cell.number_format = "0%"
    book.create_sheet("Armes").append(["Nom", "FD", "TD", "Portée", "Chargeur"])
    book["Armes"].append(["Harpon", "p", "Perforation", "distance", 1])
    book.save(tmp_path / "foes.xlsx")
    *foes, harpoon = read_file(campaign, GAME, tmp_path / "foes.xlsx").records
    assert foes == read_file(campaign, GAME, SAMPLE).records
    assert (harpoon.KIND, harpoon.name, harpoon.factor, harpoon.magazine) == (
        "weapon",
        "Harpon",
        "P",
        1,
    )


def test_more_attacks_take_numbered_columns_and_unknown_ones_are_reported(campaign, tmp_path):
    (tmp_path / "f.csv").write_text(
        "name,health,attack,Attaque 2,Facteur 2,td_2,poison 2,colour\n"
        "A,5,Axe,Sting,j,piercing,arsenic,red\n"
    )
    bundle = read_file(campaign, GAME, tmp_path / "f.csv")
    assert [(w.name, w.factor, w.poison and w.poison.id) for w in bundle.records[0].weapons] == [
        ("Axe", "F", None),
        ("Sting", "J", "arsenic"),
    ]
    assert "colour" in bundle.remarks[0]


@pytest.mark.parametrize(
    ("column", "typed", "expected"),
    [
        ("health", "lots", "a whole number from 1 to 999, found “lots”"),
        ("health", "", "a whole number from 1 to 999, found nothing"),
        ("health", "1,000", "a whole number"),
        ("resistance", "11", "a whole number from 0 to 10"),
        ("chance", "60,5", "a whole number"),
        ("factor", "AB", "a letter from A to Z"),
        ("damage_type", "brûlure", "one of tearing, piercing, burning_focused"),
        ("name", "", "a name"),
    ],
)
def test_an_error_names_the_file_row_column_and_what_was_expected(
    campaign, tmp_path, column, typed, expected
):
    rows = [["Title"], *map(list, ROWS)]
    rows[3][ROWS[0].index(column)] = typed
    (tmp_path / "bad.csv").write_bytes(as_csv(rows))
    before = stored(campaign)
    with pytest.raises(UserError) as refusal:
        plan_import(campaign, GAME, [SAMPLE, tmp_path / "bad.csv"]).apply()
    assert str(refusal.value).startswith(
        f"“bad.csv”, row 4, column “{column}”: expected {expected}"
    )
    assert stored(campaign) == before


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("long.csv", b"name,health\n" + b"A,1\n" * 20_100, "over 20,000 rows"),
        ("quote.csv", b'name,health,notes\nA,1,"open\nB,2,x\n', "row 2: a quote is never closed"),
        ("wide.csv", b"name,health,notes\nA,1,one, two\n", "row 2: it has more cells"),
        ("twice.csv", b"name,health,HP\nA,1,2\n", "“health” is there twice"),
        ("none.csv", b"flour,eggs\n1,2\n", "expected a header row"),
        ("binary.csv", bytes(range(256)) * 3 + b"\0", "expected text"),
        ("deep.json", b'{"format":' + b"[" * 200_000, "nested too deeply"),
        (
            "other.json",
            b'{"format":"cyborg-gm","version":1,"game":"chess"}',
            "for the game “chess”",
        ),
        ("newer.json", b'{"format":"cyborg-gm","version":9,"game":"cyborg"}', "newer Cyborg GM"),
        ("broken.json", b'{\n"format":"cyborg-gm",\n,}', "line 3"),
        ("foes.doc", b"PK", "expected a file of one of these kinds: .json"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(campaign, tmp_path, name, content, cause):
    with pytest.raises(UserError, match=f"{name}.*{cause}"):
        read(campaign, tmp_path / name, content)


def test_a_file_over_the_limit_is_refused_unread(campaign, tmp_path):
    with (tmp_path / "vast.csv").open("wb") as file:
        file.truncate(500_000_001)
    with pytest.raises(UserError, match="over 500 MB"):
        read_file(campaign, GAME, tmp_path / "vast.csv")


def test_a_json_error_names_the_field(campaign, tmp_path):
    document = json.loads(export(campaign, GAME, ".json", "foes").content)
    document["foes"][0]["weapons"][1]["factor"] = "?"
    with pytest.raises(UserError, match=r"foes\[0\]\.weapons\[1\]\.factor: expected one of A, B"):
        read(campaign, tmp_path / "bad.json", json.dumps(document).encode())


def test_a_name_that_looks_like_a_formula_is_text(campaign):
    MANUAL_EDITS.correct(campaign, replace(campaign.all(Foe)[0], name="=1+1"))
    rows = list(csv.reader(io.StringIO(export(campaign, GAME, ".csv").content.decode("utf-8-sig"))))
    assert rows[0][:14] == ROWS[0] and rows[1][0] == "'=1+1"
    cell = openpyxl.load_workbook(io.BytesIO(export(campaign, GAME, ".xlsx").content)).active["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_a_row_that_stands_twice_is_not_doubled(campaign, tmp_path):
    (tmp_path / "twice.csv").write_text("name,health\nBlob,5\nBlob,5\nBlob,6\n")
    items = plan_import(campaign, GAME, [tmp_path / "twice.csv"]).items
    assert [(item.identical, item.differs) for item in items] == [
        (False, False),
        (True, False),
        (False, True),
    ]


@pytest.mark.parametrize("typed", ["6.0E+01", "6,0e1", "60,0", "\uff16\uff10"])
def test_a_whole_number_in_any_notation(campaign, tmp_path, typed):
    (foe,) = read(campaign, tmp_path / "a.csv", f"name;health\nA;{typed}".encode())
    assert foe.health == 60


@pytest.mark.parametrize("word", ["Total", "TOTAUX", "Total général"])
def test_a_last_row_of_totals_is_passed_over_and_said(campaign, tmp_path, word):
    (path := tmp_path / "foes.csv").write_text(f"name,health\nA,5\nB,7\n{word},12\n,\n", "utf-8")
    bundle = read_file(campaign, GAME, path)
    assert [foe.name for foe in bundle.records] == ["A", "B"]
    assert bundle.remarks == ["Row 4 of “foes.csv” is a total, and was passed over."]


@pytest.mark.parametrize("names", [["Total"], ["A", "Total", "B"]])
def test_total_is_a_name_anywhere_else(campaign, tmp_path, names):
    content = as_csv([["name", "health"], *([name, 5] for name in names)])
    assert [foe.name for foe in read(campaign, tmp_path / "foes.csv", content)] == names
