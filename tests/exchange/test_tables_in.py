"""Random tables come in as people write them, in texts and in spreadsheets."""

import io
from contextlib import closing
from datetime import date

import openpyxl
import pytest

from cyborg_gui.cli import main
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import speaking
from cyborg_gui.exchange.exporting import export
from cyborg_gui.exchange.files import Pasted
from cyborg_gui.exchange.importing import plan_import, read_file
from cyborg_gui.games import load_game
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.random_tables import RandomTable, TableRow
from cyborg_gui.story.records import Mission, NotebookEntry
from cyborg_gui.story.table_text import read_rows, rows_as_text
from cyborg_gui.ui.presenters.import_review import ImportReview
from tests.support.eventful import CRIES, NOISES
from tests.support.notes import docx
from tests.support.workbooks import as_ods

GAME = load_game("cyborg")


def brief(table):
    rows = (f"{r.low}-{r.high} {r.text}" if table.die else r.text for r in table.rows)
    return f"{table.die}: {'; '.join(rows)}"


@pytest.fixture
def empty():
    with closing(Campaign.in_memory("cyborg", "New")) as campaign:
        yield campaign


@pytest.fixture
def bring(empty, tmp_path):
    """Imports a file, and gives each table by its name, with the remarks."""

    def bring(name, content):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True, parents=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        plan = plan_import(empty, GAME, [tmp_path / name.partition("/")[0]])
        assert not plan.undecided()
        plan.apply()
        return {each.name: brief(each) for each in empty.all(RandomTable)}, plan.remarks()

    return bring


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("01-60 Rien\n61-00 Un rat", "1d100: 1-60 Rien; 61-100 Un rat"),
        ("01–99\tRien\n00\tUn rat", "1d100: 1-99 Rien; 100-100 Un rat"),
        ("00-49 Pile\n50-99 Face", "1d100: 1-49 Pile; 50-99 Face; 100-100 Pile"),
        ("1 à 8 : Rien\n9 à 15 : Pluie\n16+ Vent", "1d20: 1-8 Rien; 9-15 Pluie; 16-20 Vent"),
        ("2 to 6. Calm\n7—10 Rain\n11+ Wind", "2d6: 2-6 Calm; 7-10 Rain; 11-12 Wind"),
        ("3 ou moins : Rien\n4 ou plus : Tout", "1d4: 1-3 Rien; 4-4 Tout"),
        ("1-8 Rien\n9-0 Tout", "1d10: 1-8 Rien; 9-10 Tout"),
        ("11-36 Nord\n41-66 Sud", "d66: 11-36 Nord; 41-66 Sud"),
        ("1 - 2 rats\n2 - 3 loups\n3 - 1d4 ours", "1d3: 1-1 2 rats; 2-2 3 loups; 3-3 1d4 ours"),
        ("3 loups\n2 ours\n1d6 rats", ": 3 loups; 2 ours; 1d6 rats"),
        ("Ana, Bob, Chloé…", ": Ana; Bob; Chloé"),
        ("Noms :\na, b, c, d, e, f, g, h,\ni, j", ": a; b; c; d; e; f; g; h; i; j"),
        ("Grand, sec, chauve\nPetit, gras, roux", ": Grand, sec, chauve; Petit, gras, roux"),
        ("- Grand, sec, chauve", ": Grand, sec, chauve"),
        ("1-6 Grand, sec, chauve", "1d6: 1-6 Grand, sec, chauve"),
        ("Yumi, qui cherche son frère aîné, pleure", ": Yumi, qui cherche son frère aîné, pleure"),
        ("1d2 Temps\n- Pluie\n- Vent", "1d2: 1-1 Pluie; 2-2 Vent"),
        ("1. Pluie\n1. Vent\n   - fort", "1d2: 1-1 Pluie; 2-2 Vent fort"),
        ("1-3 Une phrase\ncoupée\n4-6 Autre", "1d6: 1-3 Une phrase coupée; 4-6 Autre"),
        ("| d4 | Quoi |\n|--|--|\n| 1-3 | a\\|b |\n| 4 | [[x|y]] |", "1d4: 1-3 a|b; 4-4 [[x|y]]"),
        ("1\tA\t3\tC\n2\tB\t4\tD", "1d4: 1-1 A; 2-2 B; 3-3 C; 4-4 D"),
    ],
)
def test_typed_rows_are_read_and_written_back(typed, read):
    table = read_rows(typed)
    assert brief(table) == read
    again = read_rows(rows_as_text(RandomTable("", "", table.die, table.rows)), table.die)
    assert again.rows == table.rows


def test_a_plain_list_that_looks_numbered_is_written_so_that_it_stays_one():
    rows = (TableRow("1 loup"), TableRow("2 ours"), TableRow("3 rats"))
    assert read_rows(rows_as_text(RandomTable("", "", rows=rows))).rows == rows


OF_TABLES = """---
obsidianUIMode: preview
---
For the marsh.

## Weather

Roll each dawn.

## 1d4 Skies

`dice: [[Marsh#^1d4-skies]]`

1. Fog
2. Rain
3. `dice: 1d6` hailstones
4. Sun

^1d4-skies

## Folk

`dice: [[Marsh#^folk]]|Mood`
`dice: [[Marsh#^folk]]|Trade`

| d2 | Mood | Trade |
|---|---|---|
| 1 | Sour | Eeler |
| 2 | Sly | Guide |

## Meetings

| **d%** | Who | How many | d% | Who | How many |
|---|---|---|---|---|---|
| 01–30 | Herons | 1-4 | 61–90 | Leeches | 2-8 |
| 31–60 | Frogs | 3 | 90–00 | A hag | |

**Finds (2d6)**

2-6 Reeds

7 A boot

9+ A ring
"""


def test_a_file_of_tables_gives_each_with_its_prose_and_reports_its_faults(bring, empty):
    tables, remarks = bring("Marsh.md", OF_TABLES)
    assert tables == {
        "Skies": "1d4: 1-1 Fog; 2-2 Rain; 3-3 1d6 hailstones; 4-4 Sun",
        "Folk – Mood": "1d2: 1-1 Sour; 2-2 Sly",
        "Folk – Trade": "1d2: 1-1 Eeler; 2-2 Guide",
        "Meetings": "1d100: 1-30 Herons · How many: 1-4; 31-60 Frogs · How many: 3; "
        "61-90 Leeches · How many: 2-8; 90-100 A hag",
        "Finds": "2d6: 2-6 Reeds; 7-7 A boot; 9-12 A ring",
    }
    notes = {table.name: table.notes for table in empty.all(RandomTable)}
    assert notes["Skies"] == "For the marsh.\n\n## Weather\n\nRoll each dawn."
    assert not empty.all(Mission)
    assert "“Meetings”. Overlap" in remarks[0]
    assert "“Finds”. Gap: no row for 8." in remarks[1]
    assert bring("Marsh.md", OF_TABLES) == (tables, [])


A_MISSION = """# The lock

The keeper has vanished, and the barges are waiting.

## The towpath

> Mist lies on the water.

Nobody has come this way for a week. The party may search the reeds.

### Noises (d4)

1. A splash
2. A bell
3. A cough
4. Nothing

## 2d6 smugglers attack

- They come by boat.
- They flee when one falls.

## The house

1. The door is barred.
2. The cellar is flooded.

| # | Room | Lit |
|---|---|---|
| 1 | Hall | yes |
| 2 | Loft | no |

## 1d2 Rumours

- He drowned.
- He ran off.
"""


def test_a_mission_keeps_its_scenes_and_can_roll_its_tables(bring, empty):
    with empty.change(lambda: "Mine") as change:
        change.put(RandomTable("mine", "Rumours", rows=(TableRow("Mine"),)))
    tables, remarks = bring("lock.md", A_MISSION)
    assert (sorted(tables), remarks) == (["Noises", "Rumours", "Rumours (The lock)"], [])
    (mission,) = empty.all(Mission)
    assert [p.title for p in mission.parts] == ["The towpath", "2d6 smugglers attack", "The house"]
    assert mission.parts[0].secrets.endswith("4. Nothing\n\n[[Noises]]")
    assert mission.secrets.endswith("[[Rumours (The lock)]]")
    assert bring("lock.md", A_MISSION) == (tables, [])


def test_a_run_of_items_in_a_scene_stays_there(bring, empty):
    kit = "## The shed\n\nrope, oars, tar, nails, a lamp, a net, bait, a hook\n"
    tables, _remarks = bring("lock.md", f"{A_MISSION}\n{kit}")
    assert sorted(tables) == ["Noises", "Rumours"]
    assert empty.all(Mission)[0].parts[-1].secrets.endswith("bait, a hook")


def test_a_vault_gives_tables_and_keeps_the_entries_that_hold_one(bring, empty):
    bring("vault/NPCs/Ida.md", "A ferrywoman.\n\n## Moods (d2)\n\n1. Glad\n2. Grim\n")
    tables, remarks = bring("vault/Sky.md", "## 1d2 Weather\n\n1. Fog\n2. Sun\n")
    assert (sorted(tables), remarks) == (["Moods", "Weather"], [])
    (ida,) = empty.all(NotebookEntry)
    assert ida.secrets.endswith("2. Grim")


def test_the_preview_lets_the_gm_take_a_table_for_something_else(empty):
    def choose(review, name, kind):
        review.selected = next(card.id for card in review.cards() if card.title == name)
        assert kind in review.kinds().options
        review.set_kind(kind)
        return [card.title for card in review.cards()]

    review = ImportReview(empty, GAME, [read_file(empty, GAME, Pasted(OF_TABLES))])
    assert choose(review, "Folk – Mood", "table") == ["Skies", "Folk", "Meetings", "Finds"]
    assert "| 1 | Sour · Trade: Eeler |" in review.writing()[0][1]
    assert choose(review, "Skies", "scene")[:2] == ["Pasted text", "Skies"]
    review = ImportReview(empty, GAME, [read_file(empty, GAME, Pasted(A_MISSION))])
    choose(review, "Noises", "text")
    choose(review, "Rumours", "scene")
    review.apply()
    assert not empty.all(RandomTable)
    assert "[[" not in empty.all(Mission)[0].parts[0].secrets


def test_a_sheet_may_hold_tables_under_and_beside_each_other(bring, empty):
    rows = [
        ["Météo", None, None, "Butin"],
        ["À l’aube.", None, None, "Jet", "Objet"],
        ["1d4", "Résultat", None, "1-5", "Clous"],
        ["1 à 3", "Brume", None, 6, "Bague"],
        [4, "Grêle"],
        [],
        ["Rencontres"],
        ["Jour (d4)", "Nuit (d4)", "Qui"],
        ["1-4", "1", "Hérons"],
        ["–", "2-4", "Sorcière"],
    ]
    foes = [["name", "health", "strength"], ["Troll", 90, 70]]
    tables, remarks = bring("marais.xlsx", workbook(Tables=rows, Foes=foes))
    assert tables == {
        "Météo": "1d4: 1-3 Brume; 4-4 Grêle",
        "Butin": "1d6: 1-5 Clous; 6-6 Bague",
        "Rencontres": "1d4: 1-4 Hérons",
        "Nuit": "1d4: 1-1 Hérons; 2-4 Sorcière",
    }
    assert remarks == []
    assert "À l’aube." in {table.notes for table in empty.all(RandomTable)}
    assert [foe.name for foe in empty.all(GAME.rules.bestiary.kind)] == ["Troll"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "vent.xlsx",
            workbook(
                Feuil1=[
                    ["d100", "Résultat"],
                    [date(2026, 3, 1), "a"],
                    [date(2026, 4, 8), "b"],
                    [date(1960, 9, 1), "c"],
                    ["61-00", "d"],
                ]
            ),
        ),
        ("vent.csv", "D100;Résultat\n01-mars;a\n04/08/2026;b\nsept-60;c\n61-00;d\n"),
    ],
    ids=["xlsx", "csv"],
)
def test_ranges_that_became_dates_are_recovered_and_named(bring, name, content):
    tables, (remark,) = bring(name, content)
    assert tables == {"vent": "1d100: 1-3 a; 4-8 b; 9-60 c; 61-100 d"}
    assert remark.endswith("A2 (1–3), A3 (4–8), A4 (9–60).")


SQUARE = "d66;1;2;3;4;5;6\n" + "".join(f"{n};a;b;c;d;e;f{n}\n" for n in range(1, 7))


@pytest.mark.parametrize(
    ("name", "content", "endings"),
    [
        ("x.csv", "De;À;Quoi\n1;60;Rien\n61;100;Rat\n", {"Quoi": "1-60 Rien; 61-100 Rat"}),
        ("x.csv", "Dé;Qui;Métier\n1;Zoé;Médic\n2;Léon;Fixer\n", {"x": "Léon · Métier: Fixer"}),
        (
            "Générateur.csv",
            "Dé;Qui;Métier\n1;Zoé;Médic\n2;Léon;Fixer\n",
            {"Générateur – Qui": "2-2 Léon", "Générateur – Métier": "2-2 Fixer"},
        ),
        ("x.md", "Ana, Bob, Chloé…\n", {"x": ": Ana; Bob; Chloé"}),
        ("x.md", "Prénoms :\na, b, c, d, e, f, g, h\n", {"Prénoms": "g; h"}),
        ("x.txt", "Ana, Bob, Chloé\n", {"x": ": Ana; Bob; Chloé"}),
        (
            "x.md",
            "## Names\n\na, b, c, d, e, f, g, h\n\ni, j, k, l, m, n, o, p.\n\n"
            "## d2 Sky\n\n1. Fog\n2. Sun",
            {"Names": "g; h", "Names 2": "o; p", "Sky": "2-2 Sun"},
        ),
        ("x.csv", SQUARE, {"x": "65-65 e; 66-66 f6"}),
        ("x.csv", "Prénoms\nAna\nBo\nCy\n", {"Prénoms": ": Ana; Bo; Cy"}),
        (
            "x.csv",
            "Table,Roll,Result\nSky,1-3,Fog\nSky,4-6,Sun\nLoot,1,Gold\nLoot,2,Tin\n",
            {"Sky": "1-3 Fog; 4-6 Sun", "Loot": "1d2: 1-1 Gold; 2-2 Tin"},
        ),
        (
            "x.txt",
            "Sky (1d6)\n1-3\tFog\n4-6\tSun\n\n1d2 Loot\nGold\nTin\n",
            {"Sky": "1-3 Fog; 4-6 Sun", "Loot": "1d2: 1-1 Gold; 2-2 Tin"},
        ),
        ("x.md", "# Sky\n\n1. Fog\n2. Sun\n3. Hail\n4. Snow\n", {"Sky": "3-3 Hail; 4-4 Snow"}),
    ],
)
def test_other_layouts(bring, name, content, endings):
    tables, remarks = bring(name, content)
    assert (tables.keys(), remarks) == (endings.keys(), [])
    assert all(tables[name].endswith(ending) for name, ending in endings.items())


def test_word_and_opendocument_files(bring, tmp_path):
    lines = [("Heading1", "Sky (d100)"), ("", "01-60 Fog"), ("", "61-00 Sun")]
    bring("a.docx", docx(tmp_path / "made.docx", lines).read_bytes())
    tables, _remarks = bring(
        "b.ods", as_ods({"Loot": [["d4", "Result"], ["1-3", "Tin"], [4, "Gold"]]})
    )
    assert tables == {"Sky": "1d100: 1-60 Fog; 61-100 Sun", "Loot": "1d4: 1-3 Tin; 4-4 Gold"}


@pytest.mark.parametrize(
    "content",
    [
        "Date,Quoi\n2026-01-05,Partie\n2026-02-09,Pizza\n",
        "#,name,notes\n1,Troll,x\n2,Ogre,y\n",
        "d6,x\n1-3,\n4-6,\n",
    ],
)
def test_a_diary_numbered_foes_or_ranges_alone_are_no_table(bring, content):
    with pytest.raises(UserError, match="Nothing was imported"):
        bring("other.csv", content)


def test_a_table_of_over_10000_rows_is_refused_by_name(bring):
    rows = "".join(f"{n},x\n" for n in range(1, 10_002))
    with pytest.raises(UserError, match="“Noms” has over 10,000 rows"):
        bring("long.csv", f"Dé,Noms\n{rows}")


@pytest.mark.parametrize("name", ["two.csv", "two.md", "vault/two.md"])
def test_a_table_that_is_too_long_leaves_the_others_of_its_file(bring, monkeypatch, name):
    monkeypatch.setattr("cyborg_gui.exchange.notes.table_pieces.MOST_ROWS", 2)
    grids = "d3|Noms\n1|a\n2|b\n3|c\n\nd2|Ciel\n1|Brume\n2|Grêle\n"
    tables, (remark,) = bring(name, grids if name.endswith(".md") else grids.replace("|", ";"))
    assert list(tables.values()) == ["1d2: 1-1 Brume; 2-2 Grêle"]
    assert "over 10,000 rows, left out" in remark


@pytest.mark.parametrize("suffix", [".json", ".md", ".csv", ".xlsx"])
def test_exported_tables_come_back_the_same(bring, empty, suffix):
    with closing(Campaign.in_memory("cyborg", "Home")) as home, speaking("fr"):
        with home.change(lambda: "Add") as change:
            change.put(NOISES, CRIES)
        content = export(home, GAME, suffix, "tables").content
    assert bring(f"out{suffix}", content)[1] == []
    back = {(each.name, each.die, each.rows, each.notes) for each in empty.all(RandomTable)}
    assert back == {(each.name, each.die, each.rows, each.notes) for each in (NOISES, CRIES)}


def test_the_command_line_imports_and_exports_tables(tmp_path, capsys):
    (typed := tmp_path / "Vent.txt").write_text("01-60 Calme, plat\n71-00 Rafales\n", "utf-8")
    campaign = str(tmp_path / "new.cyborg")
    assert main(["import", campaign, str(typed)]) == 0
    assert "Gap: no row for 61–70." in capsys.readouterr().out
    assert main(["export", campaign, "--only", "tables", "-o", str(tmp_path / "t.md")]) == 0
    assert "| 01–60 | Calme, plat |" in (tmp_path / "t.md").read_text("utf-8")
