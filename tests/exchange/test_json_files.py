"""JSON and PDF sheets as other programs save them. Every key is used or reported."""

import io
import json
import re
import tracemalloc
from pathlib import Path

import pypdfium2
import pytest
from pypdf import PdfWriter

from cyborg_gui.cli import main
from cyborg_gui.core.errors import UserError
from cyborg_gui.exchange import files, pdf_file
from cyborg_gui.exchange.exporting import export
from cyborg_gui.exchange.importing import import_as_new, plan_import
from cyborg_gui.exchange.json_file import JsonFile
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.games.cyborg.rules.fighters import Foe
from tests.support.demo import GAME

TESTS = Path(__file__).parents[1]
TYPO = TESTS / "samples" / "spreadsheets" / "typo.json"
FROZEN = sorted(path for path in (TESTS / "formats").iterdir() if path.suffix in (".json", ".pdf"))


def remarks_on(path):
    campaign, plan = import_as_new(load_game, [path], "New")
    campaign.close()
    return plan.remarks()


def written(tmp_path, document):
    path = tmp_path / "file.json"
    text = document if isinstance(document, str) else json.dumps(document)
    path.write_text(text, encoding="utf-8")
    return path


def objects_in(value, path=""):
    if isinstance(value, dict):
        yield path, value
        for key, part in value.items():
            yield from objects_in(part, f"{path}.{key}".lstrip("."))
    elif isinstance(value, list):
        for index, part in enumerate(value):
            yield from objects_in(part, f"{path}[{index}]")


@pytest.fixture
def foes(campaign):
    return json.loads(export(campaign, GAME, ".json", "foes").content)


def test_the_command_line_names_each_unknown_key(tmp_path, capsys):
    assert main(["import", str(tmp_path / "new.cyborg"), str(TYPO)]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Imported (1): Typo",
        "The key “doge” is not understood in “typo.json”, and is ignored: foes[0].",
        "The key “weapon” is not understood in “typo.json”, and is ignored: foes[0].",
    ]


@pytest.mark.parametrize("game", GAMES)
def test_a_stray_key_in_any_object_is_kept_or_reported_with_its_place(demo, game):
    game = load_game(game)
    whole = json.loads(export(demo, game, ".json").content)
    heading = {key: whole[key] for key in ("format", "version", "game")}
    shapes = set()
    for section in sorted(whole.keys() - heading.keys() - {"pictures"}):
        for part in whole[section] if isinstance(whole[section], list) else [None]:
            document = heading | {section: [part] if part else whole[section]}
            for path, members in list(objects_in(document)):
                shape = path, tuple(members)
                if shape in shapes:
                    continue
                shapes.add(shape)
                members["stray"] = next(iter(members.values()), "")
                content = json.dumps(document).encode()
                del members["stray"]
                try:
                    bundle = JsonFile(content, "f").bundle(game)
                except UserError as error:
                    assert section in str(error)
                    continue
                place = path or "top level"
                remark = f"The key “stray” is not understood in “f”, and is ignored: {place}."
                assert bundle.remarks == [remark] or (not bundle.remarks and "stray" in str(bundle))
    assert len(shapes) > 100


@pytest.mark.parametrize("game", GAMES)
def test_our_exports_give_no_remark_even_when_saved_again(demo, game, tmp_path):
    for only in (None, "characters", "foes", "missions", "material"):
        content = export(demo, load_game(game), ".json", only).content.decode()
        assert remarks_on(written(tmp_path, content)) == []
        assert remarks_on(written(tmp_path, json.dumps(json.loads(content), sort_keys=True))) == []


@pytest.mark.parametrize("path", FROZEN, ids=lambda path: path.name)
def test_past_exports_give_no_remark(path):
    assert remarks_on(path) == []


def test_a_key_in_many_places_makes_one_remark_on_one_line(foes, tmp_path):
    for foe in foes["foes"]:
        foe["two\nlines"] = 1
    (remark,) = remarks_on(written(tmp_path, foes))
    assert "“two\\nlines”" in remark
    assert remark.endswith(f"foes[3], foes[4], … ({len(foes['foes'])} in all).")


def test_a_key_given_twice_is_reported_and_its_last_value_counts(foes, campaign, tmp_path):
    foes["foes"] = [foes["foes"][0] | {"id": "new", "name": "Twice", "resistance": 9}]
    text = json.dumps(foes).replace('"name": "Twice"', '"name": "Twice", "resistance": 2')
    plan = plan_import(campaign, GAME, [written(tmp_path, text.replace("{", '{"foes": [], ', 1))])
    assert plan.remarks() == [
        "The key “foes” is given twice in “file.json”; its last value counts: top level.",
        "The key “resistance” is given twice in “file.json”; its last value counts: foes[0].",
    ]
    plan.apply()
    assert campaign.get(Foe, "new").resistance == 9


def test_a_misspelt_skill_or_ruling_is_reported(foes, tmp_path):
    foes["foes"][1]["skills"] = {"spot": 40, "spott": 50}
    foes["campaign"] = {"id": "info", "game": "cyborg", "name": "C", "rulings": {"dodgy": "yes"}}
    assert remarks_on(written(tmp_path, foes)) == [
        "The key “dodgy” is not understood in “file.json”, and is ignored: campaign.rulings.",
        "The key “spott” in “file.json” names nothing in this campaign, and has no effect: "
        "foes[1].skills.",
    ]


def test_adjustments_are_of_skills_or_of_stats(demo, tmp_path):
    squad = json.loads(export(demo, GAME, ".json", "characters").content)
    squad["characters"][0]["adjustments"] = {"speed": 1, "spot": 5, "sped": 1}
    (remark,) = remarks_on(written(tmp_path, squad))
    assert "“sped”" in remark and "characters[0].adjustments" in remark


@pytest.mark.parametrize("spelling", [r"\1.0", r'"\1"'])
def test_whole_numbers_as_other_programs_write_them(foes, campaign, tmp_path, spelling):
    text = re.sub(r'(?<=": )(\d+)(?=[,}])', spelling, json.dumps(foes))
    plan = plan_import(campaign, GAME, [written(tmp_path, text)])
    assert all(item.identical for item in plan.items) and plan.remarks() == []


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"health": 1.5}, "foes[0].health: expected a whole number"),
        ({"health": "N/A"}, "foes[0].health: expected a whole number"),
        ({"name": None}, "foes[0].name: expected a text"),
        ({"weapons": {}}, "foes[0].weapons: expected a list"),
        ({"body": "Round"}, "foes[0].body: “Round” is not one of its values"),
    ],
)
def test_a_wrong_value_is_explained_in_plain_words(foes, tmp_path, change, message):
    foes["foes"][0] |= change
    with pytest.raises(UserError, match=re.escape(message)):
        remarks_on(written(tmp_path, foes))


def test_an_empty_note_is_left_out_and_named(foes, tmp_path):
    entry = {"step": 0, "at": "2024-03-31T21:05:00", "evening": "2024-03-31"}
    foes["log"] = [entry | {"fact": {"fact": "note", "text": text}} for text in ("Hello", " ")]
    assert remarks_on(written(tmp_path, foes)) == [
        "Entries of the log that say nothing are left out of “file.json”: log[1]."
    ]


def test_an_empty_file_is_called_empty(tmp_path):
    with pytest.raises(UserError, match="it is empty"):
        remarks_on(written(tmp_path, "\n"))


def saved_by_a_viewer(pdf):
    saved = io.BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        document.save(saved)
    return saved.getvalue()


def protected_from_editing(pdf):
    writer = PdfWriter(clone_from=io.BytesIO(pdf))
    writer.encrypt(user_password="", owner_password="owner", algorithm="RC4-128")
    saved = io.BytesIO()
    writer.write(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "again",
    [saved_by_a_viewer, protected_from_editing, lambda pdf: pdf + bytes(500), b"\r\n".__add__],
)
def test_sheets_that_were_saved_again_come_back(demo, tmp_path, again):
    path = tmp_path / "SHEETS.PDF"
    path.write_bytes(again(export(demo, GAME, ".pdf", "characters").content))
    items = plan_import(demo, GAME, [path]).items
    assert items and all(item.identical for item in items)


def test_a_pdf_gives_back_more_than_pypdf_would_by_default(demo):
    pdf = export(demo, GAME, ".pdf", "material").content
    data = b" " * 80_000_000
    assert len(data) < files.MOST_BYTES
    assert len(pdf_file.attachment(pdf_file.attach(pdf, data), "large.pdf")) == len(data)


def test_a_small_file_reserves_little_memory(tmp_path):
    (tmp_path / "small.json").write_bytes(b"{}")
    tracemalloc.start()
    try:
        assert files.read_bytes(tmp_path / "small.json") == b"{}"
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()
