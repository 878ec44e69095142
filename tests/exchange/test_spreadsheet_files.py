"""Encodings, bad files, and the exports that are hardest to read back."""

import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import speaking
from cyborg_gui.engine.dice import Dice
from cyborg_gui.exchange import sheet
from cyborg_gui.exchange.exporting import export
from cyborg_gui.exchange.files import as_text
from cyborg_gui.games import GAMES, load_game
from tests.support.workbooks import as_csv, as_ods, as_xlsx, read_content

SAMPLES = Path(__file__).parent.parent / "samples" / "spreadsheets"
ROWS = [["name", "health"], ["Œil", 5]]
OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)
HARD_TEXTS = {
    "long": "Une phrase, = et 'puis' \n" * 8_000,
    "long, with emoji": "é😀 " * 30_000,
    "just too long": "x" * 32_767 + "'=1",
    "forbidden in XML": "a\0b\x0bc\uffffd\ufffe\x1b",
    "reversing": "a\u202eb",
    "a formula": "=1+1",
    "a bar": "a|b",
    "line ends": " a\rb\r\nc_x000D_\t",
    "a fence": "```",
}


def zipped(name):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(name, "<a/>")
    return content.getvalue()


@pytest.mark.parametrize(
    "encoding",
    [
        "utf-8",
        "utf-8-sig",
        "utf-16",
        "utf-16-le",
        "utf-16-be",
        "utf-32",
        "utf-32-le",
        "utf-32-be",
        "cp1252",
    ],
)
@pytest.mark.parametrize("before", [0, 60_000])
def test_text_in_any_encoding_however_late_its_first_accent(encoding, before):
    text = "nom;pv\n" + "A;1\n" * before + "Cœur d’été;2\n"
    assert as_text(text.encode(encoding), "f.csv") == text


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("empty.xlsx", b"", "it is empty"),
        ("blank.ods", as_ods({"A": []}), "it is empty"),
        ("hidden.ods", as_ods({"A": ROWS}, hidden=["A"]), "the sheet is hidden"),
        ("locked.xlsx", OLE + "EncryptedPackage".encode("utf-16-le"), "protected by a password"),
        ("locked.ods", as_ods({}, manifest="<manifest:encryption-data/>"), "by a password"),
        ("letter.xls", OLE, "damaged, or it is not a workbook"),
        ("letter.xlsx", zipped("word/document.xml"), "another kind of document"),
        ("picture.ods", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a workbook"),
        ("page.xls", b"<html><table><tr><td>name", "a web page"),
        ("far.ods", as_ods({"A": [[None] * 9000 + [1], *[[]] * 2000, [1]]}), "reaches too far"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(campaign, name, content, cause):
    with pytest.raises(UserError, match=f"{name}.*{cause}"):
        read_content(campaign, name, content)


def test_a_panic_of_calamine_is_one_message(campaign, capfd):
    content = bytearray((SAMPLES / "foes.xls").read_bytes())
    content[3004] = 252
    with pytest.raises(UserError, match="it is damaged"):
        read_content(campaign, "f.xls", content)
    assert capfd.readouterr().err == ""


def test_an_xls_with_a_password(campaign):
    content = bytearray((SAMPLES / "error.xls").read_bytes())
    after_first_record = content.index(b"\x09\x08\x10\x00") + 20
    content[after_first_record : after_first_record + 6] = b"\x2f\x00\x02\x00\x01\x00"
    with pytest.raises(UserError, match="protected by a password"):
        read_content(campaign, "f.xls", content)


@pytest.mark.parametrize("name", ["f.csv", "f.xlsx", "f.ods", "f.xls"])
def test_a_misnamed_file_is_read_for_what_it_is(campaign, name):
    for content in (as_csv(ROWS), as_xlsx({"A": ROWS}), as_ods({"A": ROWS})):
        assert [foe.name for foe in read_content(campaign, name, content).records] == ["Œil"]


@pytest.mark.parametrize("name", ["foes.xls", "foes.ods", "merged_down.xlsx"])
def test_a_mangled_workbook_is_read_or_refused_quietly(campaign, request, capfd, name):
    whole = (SAMPLES / name).read_bytes()
    dice = Dice(3)
    refused = 0
    for _try in range(request.config.getoption("fuzz")):
        content = bytearray(whole)
        for _byte in range(6):
            content[dice.randrange(len(content))] = dice.randrange(256)
        try:
            read_content(campaign, name, content)
        except UserError as error:
            assert name in str(error)
            refused += 1
    assert refused
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@pytest.mark.parametrize("game", GAMES)
def test_any_text_comes_back_whole(campaign, game, suffix, language):
    game = load_game(game)
    model = game.rules.bestiary.everyone(campaign)[0]
    weapon = replace(model.weapons[0], name="a\0\uffff; b")
    with campaign.change(lambda: "Fill") as change:
        for id_, text in HARD_TEXTS.items():
            change.put(replace(model, id=id_, name=text[:50], notes=text, weapons=(weapon,)))
    with speaking(language):
        content = export(campaign, game, suffix, "foes").content
    bundle = read_content(campaign, f"f{suffix}", content)
    stored = {foe.id: foe for foe in campaign.all(type(model))}
    assert [foe.id for foe in bundle.records if foe != stored[foe.id]] == []
    assert len(bundle.records) == len(stored)
    assert bundle.remarks == []
    if suffix == ".xlsx":
        rows = openpyxl.load_workbook(io.BytesIO(content)).active.values
        assert max(len(str(cell).encode("utf-16-le")) for row in rows for cell in row) <= 2 * 32_767


@pytest.mark.parametrize("game", GAMES)
def test_an_export_is_never_too_long(campaign, game, monkeypatch):
    monkeypatch.setattr(sheet, "MOST_ROWS", 2)
    content = export(campaign, load_game(game), ".csv", "material").content
    assert len(read_content(campaign, "f.csv", content).records) > 2


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@pytest.mark.parametrize(
    ("group", "what"), [("characters", "an overview"), ("missions", "the log")]
)
@pytest.mark.parametrize("game", GAMES)
def test_an_export_that_is_only_for_reading_says_so(demo, game, group, what, suffix):
    with speaking("fr"):
        content = export(demo, load_game(game), suffix, group).content
    with pytest.raises(UserError, match=f"it is {what}.* as JSON"):
        read_content(demo, f"f{suffix}", content)
