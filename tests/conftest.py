import gc
import os
import sys

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import set_language
from cyborg_gui.games import load_game
from cyborg_gui.play.new_campaign import create_campaign
from cyborg_gui.store.campaign import Campaign

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--cases", metavar="DIR", help="run the rule cases of this folder instead")
    parser.addoption("--kills", type=int, default=6, help="how many kills for each kind of work")
    parser.addoption("--monkeys", type=int, default=2, help="how many random runs for each game")
    parser.addoption("--fuzz", type=int, default=60, help="how many mangled files of each kind")
    parser.addoption("--corrected-fights", type=int, default=12, help="how many for each game")


def pytest_collection_finish():
    gc.freeze()  # Or each collection of garbage would go through thousands of tests.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own settings and campaigns, and starts in English."""
    monkeypatch.setenv("CYBORG_GUI_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    set_language("en")
    return tmp_path / "home"


@pytest.fixture
def game():
    """Which game the other fixtures play."""
    return "cyborg"


@pytest.fixture
def campaign(tmp_path, game):
    """A new campaign, in a real file."""
    path = tmp_path / "test.cyborg"
    create_campaign(load_game(game), "Test", path)
    opened = Campaign.open(path)
    yield opened
    opened.close()


@pytest.fixture
def gm(qtbot, monkeypatch):
    """Someone at the real window. Refusals go to its banner; any other error fails the test."""
    from tests.support.gm import GM

    driver, fail = GM(qtbot), sys.excepthook

    def report(kind, error, trace):
        (driver.report if isinstance(error, UserError) else fail)(kind, error, trace)

    monkeypatch.setattr(sys, "excepthook", report)
    yield driver
    driver.quit()


@pytest.fixture(scope="session")
def qapp_cls():
    from cyborg_gui.ui.app.desktop import Application

    return Application


@pytest.fixture(scope="session")
def qapp_args():
    return ["tests", "-style", "Fusion"]


@pytest.fixture
def choose_file(monkeypatch):
    """Stands in for the system's file dialogs, and notes what they were asked to propose."""
    from PySide6.QtWidgets import QFileDialog

    selected = QFileDialog.selectedFiles

    def choose(path):
        proposed = []

        def answer(dialog):
            proposed.append(selected(dialog)[0] if selected(dialog) else "")
            return 1

        monkeypatch.setattr(QFileDialog, "exec", answer)
        monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _dialog: [str(path)])
        return proposed

    return choose


@pytest.fixture
def demo(tmp_path, game):
    from tests.support.demo import demo_copy

    with demo_copy(tmp_path, game) as campaign:
        yield campaign
