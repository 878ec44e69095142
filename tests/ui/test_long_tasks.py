"""Long imports and exports in the window: their progress, and cancelling at each stage."""

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from cyborg_gui.exchange import importing
from cyborg_gui.exchange.exporting import export
from cyborg_gui.store.log import Search
from cyborg_gui.ui.app.library import campaigns_folder
from cyborg_gui.ui.kit.long_task import when_free
from cyborg_gui.ui.kit.progress_bar import ProgressDialog
from cyborg_gui.ui.presenters.export import FORMATS
from tests.support.demo import GAME
from tests.support.gm import LEFT
from tests.support.playing import stored
from tests.support.progress import files_in, watch_every_step


def escape(dialog):
    QTest.keyClick(dialog, Qt.Key.Key_Escape)


def click_cancel(dialog):
    QTest.mouseClick(dialog.findChild(QPushButton), LEFT)


class Watching:
    """Notes each stage that the dialog shows, and acts once when one of them is far enough."""

    def __init__(self):
        self.stages = []
        self._plan = None

    def at(self, stage, act, share=0):
        self._plan = stage, act, share

    def see(self, dialog, stage, share):
        if stage not in self.stages:
            self.stages.append(stage)
        if self._plan and dialog.isVisible():
            wanted, act, least = self._plan
            if stage.startswith(wanted) and share >= least:
                self._plan = None
                act(dialog)


@pytest.fixture
def watching(monkeypatch):
    watch_every_step(monkeypatch)
    watching = Watching()
    show = ProgressDialog.show_progress

    def shown(dialog, stage, share):
        show(dialog, stage, share)
        watching.see(dialog, stage, share)

    monkeypatch.setattr(ProgressDialog, "show_progress", shown)
    return watching


@pytest.fixture
def whole(demo, tmp_path):
    path = tmp_path / "osaka.json"
    path.write_bytes(export(demo, GAME, ".json").content)
    return path


def bring(gm, choose_file, path):
    choose_file(path)
    gm.menu("Campaign", "Import")


def test_short_work_shows_nothing(gm, campaign, whole, choose_file, monkeypatch):
    monkeypatch.setattr("cyborg_gui.core.progress.QUIET_SECONDS", 3600)
    monkeypatch.setattr(ProgressDialog, "show_progress", lambda *_shown: pytest.fail("shown"))
    bring(gm.start(campaign.path), choose_file, whole)
    gm.click("Import")
    assert gm.log()


def test_each_stage_of_an_import_is_named(gm, campaign, whole, choose_file, watching):
    bring(gm.start(campaign.path), choose_file, whole)
    gm.click("Import")
    assert watching.stages == [
        "Reading “osaka.json”",
        "Comparing with the campaign",
        "Backing up the campaign",
        "Writing into the campaign",
    ]
    assert gm.log() and not gm.window.findChildren(ProgressDialog)


@pytest.mark.parametrize("stage", ["Reading", "Comparing"])
def test_cancelling_before_the_preview(gm, campaign, whole, choose_file, watching, stage):
    before = stored(campaign)
    screen = gm.start(campaign.path).screen
    watching.at(stage, escape, share=0.1)
    bring(gm, choose_file, whole)
    assert gm.screen is screen and stored(gm.campaign) == before
    assert gm.message == "Cancelled. Nothing was imported."


@pytest.mark.parametrize("act", [escape, click_cancel, ProgressDialog.close])
@pytest.mark.parametrize("stage", ["Backing up", "Writing"])
def test_a_cancelled_import_changes_nothing_and_can_be_tried_again(
    gm, campaign, demo, whole, choose_file, watching, home, stage, act
):
    before = stored(campaign)
    bring(gm.start(campaign.path), choose_file, whole)
    watching.at(stage, act, share=0.5)
    gm.click("Import")
    assert gm.message == "Cancelled. Nothing was imported."
    assert stored(gm.campaign) == before and gm.campaign.history.to_undo() is None
    assert gm.campaign.info.name == "Test" and not list(home.rglob("*.partial*"))
    gm.click("Import")
    assert len(gm.log()) == len(demo.log.latest(Search()))


@pytest.mark.parametrize("stage", ["Reading", "Comparing", "Writing", "giving up"])
def test_a_cancelled_import_leaves_no_new_campaign(gm, whole, watching, stage):
    watching.at(stage, escape, share=0.1)
    gm.start().window.take_files([whole])
    gm.settle()
    if stage in ("Writing", "giving up"):
        gm.click("Import" if stage == "Writing" else "Give up")
    assert gm.session is None and gm.window.library.recent() == []
    assert whole.stem not in gm.words() and "Cancelled" in gm.message
    assert not list(campaigns_folder().glob("*"))


def test_a_file_for_a_new_campaign_is_read_once(gm, whole, monkeypatch):
    read = []
    read_bytes = importing.read_bytes
    monkeypatch.setattr(importing, "read_bytes", lambda path: read.append(path) or read_bytes(path))
    gm.start().window.take_files([whole])
    gm.settle()
    gm.click("Import")
    assert read == [whole] and gm.log()


def test_nothing_else_runs_inside_the_transaction(
    gm, campaign, whole, choose_file, watching, qtbot
):
    bring(gm.start(campaign.path), choose_file, whole)
    events = []
    timer = QTimer(singleShot=True, interval=0)
    timer.timeout.connect(lambda: gm.campaign.drafts.keep("timer", len(gm.log())))

    def meddle(dialog):
        assert QApplication.activeModalWidget() is dialog
        timer.start()
        when_free(lambda: events.append(len(gm.log())))
        watching.at("Writing", escape, share=0.9)

    watching.at("Writing", meddle, share=0.7)
    gm.click("Import")
    qtbot.waitUntil(lambda: events == [0] and not timer.isActive())
    assert gm.campaign.drafts.get("timer", int) == 0


def test_closing_the_window_cancels_first(gm, campaign, whole, choose_file, watching, qtbot):
    before = stored(campaign)
    bring(gm.start(campaign.path), choose_file, whole)
    closed_at_once = []
    watching.at("Writing", lambda _dialog: closed_at_once.append(gm.window.close()), share=0.5)
    gm.click("Import")
    qtbot.waitUntil(gm.window.isHidden)
    assert closed_at_once == [False] and stored(gm.campaign) == before


def test_undoing_an_import_can_be_cancelled(gm, campaign, whole, choose_file, watching):
    before = stored(campaign)
    bring(gm.start(campaign.path), choose_file, whole)
    gm.click("Import")
    after = stored(gm.campaign)
    watching.at("Writing", escape, share=0.5)
    gm.press("Ctrl+Z")
    assert stored(gm.campaign) == after
    gm.press("Ctrl+Z")
    assert stored(gm.campaign) == before


@pytest.mark.parametrize("suffix", FORMATS)
def test_an_export_cancelled_at_any_stage_leaves_the_earlier_file(
    gm, choose_file, watching, tmp_path, suffix
):
    path = tmp_path / "out" / f"log{suffix}"
    path.parent.mkdir()
    choose_file(path)

    def save():
        gm.menu("Campaign", "Export")
        gm.choose("What", "Missions")
        gm.choose("Format", FORMATS[suffix])
        gm.click("Export…")

    gm.start(demo=True)
    save()
    assert gm.message.startswith("Saved") and watching.stages[-1] == f"Saving “{path.name}”"
    path.write_bytes(b"earlier")
    for stage in list(watching.stages):
        watching.at(stage, escape)
        save()
        assert gm.message == "Cancelled. Nothing was saved.", stage
        assert files_in(path.parent) == {path: b"earlier"}
