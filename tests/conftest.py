import os
import sys

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.campaign.game import create_campaign
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import set_language
from cyborg_gui.games import load_game

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--cases", metavar="DIR", help="run the rule cases of this folder instead")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own settings and campaigns, and starts in English."""
    monkeypatch.setenv("CYBORG_GUI_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    set_language("en")
    return tmp_path / "home"


@pytest.fixture
def campaign(tmp_path):
    """A new Cyborg campaign, in a real file."""
    path = tmp_path / "test.cyborg"
    create_campaign(load_game("cyborg"), "Test", path)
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


@pytest.fixture
def choose_file(monkeypatch):
    """Stands in for the system's file dialogs, and notes what they were asked to propose."""
    from PySide6.QtWidgets import QFileDialog

    def choose(path):
        proposed = []

        def dialog(_parent, _title, start, *_kinds):
            proposed.append(start)
            return str(path), ""

        monkeypatch.setattr(QFileDialog, "getOpenFileName", dialog)
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_asked: ([str(path)], ""))
        monkeypatch.setattr(QFileDialog, "getSaveFileName", dialog)
        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_asked: str(path))
        return proposed

    return choose


@pytest.fixture
def demo(tmp_path):
    from tests.support.demo import demo_copy

    with demo_copy(tmp_path) as campaign:
        yield campaign
