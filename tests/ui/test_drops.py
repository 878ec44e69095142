"""Files dropped on the window are all taken or reported, wherever they land, and as a copy."""

import pytest
from PIL import Image
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit

from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe
from cyborg_gui.ui.widgets.portrait import Portrait
from tests.support.drops import COPY, MOVE, drop, typed_texts
from tests.support.playing import stored
from tests.support.processes import LATIN_1, linux_only
from tests.support.tour import go


@pytest.fixture
def file(tmp_path):
    """Makes one, of the kind that its name says."""

    def make(name, content=None):
        path = tmp_path / name
        if content is None and path.suffix.lower() == ".png":
            Image.new("RGB", (40 + len(name), 40), "red").save(path)
        else:
            foe = f"name,health\n{ascii(path.stem)[1:-1]},5\n"
            path.write_text(content or foe, encoding="utf-8")
        return path

    return make


def open_note_form(gm):
    view = go(gm, "missions", gm.campaign.info.mission, "log").browser.view
    gm.right_click(view, view.lines.index(1), "Add a note after this")


def test_a_source_that_offers_no_copy_is_refused(gm, campaign):
    assert drop(gm.start(), campaign.path, offered=MOVE) is None
    assert gm.session is None


def test_several_spreadsheets_on_a_field_of_the_first_screen_make_a_campaign(gm, file):
    gm.start()
    drop(gm, file("Blob.csv"), file("Ooze.CSV"), on=gm.visible(QLineEdit)[0])
    gm.click("Import")
    assert gm.named(Foe, "Blob") and gm.named(Foe, "Ooze")


def test_of_a_mixed_drop_all_is_taken_or_named(gm, campaign, demo, file, tmp_path):
    (tmp_path / "maps").mkdir()
    drop(
        gm.start(),
        file("Blob.csv"),
        file("bad.csv", "name,health\nBlob,many\n"),
        file("a.png"),
        campaign.path,
        demo.path,
        file("b.png"),
        tmp_path / "maps",
        QUrl("https://example.org/foes.csv"),
        file("song.mp3"),
        tmp_path / "gone.json",
        file("Ooze.csv"),
    )
    for line in (
        "“bad.csv”, row 2, column “health”",
        "gone.json”: no such file",
        "“a.png”, “b.png”: drop a picture on a portrait",
        f"“{demo.path.name}”: only one campaign",
        "“maps”: it holds no Markdown file",
        "“https://example.org/foes.csv”: only files",
        "“song.mp3”: unknown kind",
    ):
        assert line in gm.message
    assert len(gm.message.splitlines()) == 7 and "Nothing was imported" not in gm.message
    gm.window.banner.hide()
    assert gm.words().count("This whole file is left out") == 3
    gm.click("Import")
    assert gm.campaign.info.name == "Test" and gm.named(Foe, "Blob") and gm.named(Foe, "Ooze")


def test_files_that_came_with_a_bad_campaign_do_not_go_into_another(gm, file):
    drop(gm.start(demo=True), file("Blob.csv"), file("fake.cyborg"))
    assert "fake.cyborg”" in gm.message and "“Blob.csv”: not imported" in gm.message
    assert gm.window.workspace.current == "fight"


def test_a_portrait_takes_the_first_picture_that_can_be_read(gm, file):
    cyborg = gm.start(demo=True).campaign.all(Cyborg)[0]
    go(gm, "squad", cyborg.id)
    before = stored(gm.campaign)
    files = file("fake.png", "no picture"), file("a.png"), file("other.png"), file("Blob.csv")
    drop(gm, *files, on=gm.visible(Portrait)[0])
    portrait = gm.campaign.get(Cyborg, cyborg.id).portrait
    assert portrait == gm.campaign.pictures.add(files[1]) != cyborg.portrait
    assert "fake.png” is not a readable picture" in gm.message
    assert "“other.png”: there is room for only one" in gm.message and gm.card("Blob")
    gm.click("Give up")
    gm.press("Ctrl+Z")
    assert stored(gm.campaign) == before


def test_a_handout_takes_a_picture(gm, file):
    go(gm.start(demo=True), "missions", gm.campaign.info.mission, "handout")
    before = stored(gm.campaign)
    drop(gm, file("plan.png"), on=gm.visible(Portrait)[0])
    assert stored(gm.campaign) != before and not gm.message


def test_a_drop_on_a_form_closes_it_and_keeps_its_note(gm, file):
    open_note_form(gm.start(demo=True))
    gm.type("half a")
    drop(gm, file("Blob.csv"), on=gm.front.focusWidget())
    gm.click("Give up")
    open_note_form(gm)
    assert typed_texts(gm.front) == ["half a"]


@pytest.mark.parametrize("key", ["Shift+F1", "F11"], ids=["the manual", "the players’ screen"])
def test_another_window_of_ours_takes_files_too(gm, file, key):
    gm.start(demo=True).press(key)
    assert drop(gm, file("Blob.csv"), on=gm.session.players or gm.front) == COPY
    assert gm.window.workspace.current == "import"


def test_a_dialog_that_waits_keeps_its_campaign(gm, campaign):
    session = gm.start(demo=True).session
    dialog = QDialog(gm.window, modal=True)
    field = QLineEdit(dialog)
    dialog.show()
    gm.settle()
    drop(gm, campaign.path, on=field)
    assert gm.session is session and "“test.cyborg”: finish with the open dialog" in gm.message
    dialog.close()


def test_many_files_of_one_kind_hide_no_other_reason(gm, file):
    pictures = [file(f"a holiday picture with a long name {number}.png") for number in range(60)]
    drop(gm.start(), *pictures, file("song.mp3"))
    assert "and 40 more: drop a picture" in gm.message and "“song.mp3”: unknown" in gm.message


@pytest.mark.parametrize("suffix", [".cyborg", ".csv", ".json", ""])
def test_a_name_of_300_characters_is_reported(gm, tmp_path, suffix):
    drop(gm.start(), tmp_path / ("x" * 300 + suffix))
    assert "x" * 300 in gm.message and gm.session is None


def test_a_name_of_300_characters_at_the_start_is_reported(gm, tmp_path):
    gm.start(tmp_path / ("x" * 300 + ".cyborg"))
    assert "Cannot open" in gm.message and "Unexpected" not in gm.message


@linux_only("other systems have no such file names")
def test_names_that_are_not_utf_8_simply_work(gm, campaign, file, tmp_path):
    path = tmp_path / f"{LATIN_1} 100%.cyborg"
    path.write_bytes(campaign.path.read_bytes())
    address = QUrl.fromEncoded(path.as_uri().encode())
    spreadsheet = QUrl.fromEncoded(file(f"{LATIN_1}.csv").as_uri().encode())
    drop(gm.start(), address, spreadsheet)
    gm.click("Import")
    assert "?t?.csv" in gm.session.undo_title()
    assert gm.restart().campaign.path == path and not gm.message
    gm.press("Ctrl+Shift+N")
    gm.click_card("?t? 100%")
    assert gm.campaign.path == path
    gm.menu("Campaign", "Recent campaigns", "?t? 100%")
    assert gm.campaign.path == path and not gm.message


def test_files_from_the_finder_are_taken_together_even_at_the_start(gm, campaign, file, qtbot):
    for path in (file("Blob.csv"), campaign.path, file("Ooze.csv")):
        QApplication.postEvent(QApplication.instance(), QFileOpenEvent(str(path)))
    gm.start()
    qtbot.waitUntil(lambda: bool(gm.session) and gm.window.workspace.current == "import")
    gm.settle()
    gm.click("Import")
    assert gm.campaign.info.name == "Test" and gm.named(Foe, "Blob") and gm.named(Foe, "Ooze")
