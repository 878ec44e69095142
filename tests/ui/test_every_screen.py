"""What must hold on every screen, checked on a tour of them all."""

import traceback

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QSlider,
    QWidget,
)

from cyborg_gui.games import GAMES
from cyborg_gui.ui.kit.theme import THEMES
from cyborg_gui.ui.widgets.portrait import Portrait
from tests.support.drops import COPY, drop, typed_texts
from tests.support.layout import faults, start_at
from tests.support.playing import stored
from tests.support.tour import tour_of as tour


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


def models_tested(gm, tester):
    """The names of our item models that are in view, once Qt's tester has passed them."""
    models = [view.model() for view in gm.visible(QAbstractItemView)]
    ours = [model for model in models if type(model).__module__.startswith("cyborg_gui")]
    for model in ours:
        tester.check(model, force_py=False)
    return {type(model).__name__ for model in ours}


def check_that_the_wheel_changes_nothing(gm, stop):
    before = stored(gm.campaign)
    at = QPointF(5, 5)
    held = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    for widget in gm.visible():
        if isinstance(widget, QAbstractSpinBox | QComboBox | QSlider):
            value = widget.value()
            for turn in (120, 120, -120):
                wheel = QWheelEvent(
                    at, at, QPoint(), QPoint(0, turn), *held, Qt.ScrollPhase.NoScrollPhase, False
                )
                QApplication.sendEvent(widget, wheel)
                assert widget.value() == value, stop
    assert stored(gm.campaign) == before


def check_that_every_control_has_a_name(gm, stop):
    inputs = QAbstractSpinBox | QComboBox | QLineEdit | QPlainTextEdit | QAbstractItemView
    for widget in gm.visible():
        is_inner = isinstance(widget.parent(), QAbstractSpinBox | QLineEdit)
        if is_inner or widget.objectName().startswith("qt_"):
            continue
        if isinstance(widget, inputs):
            assert widget.accessibleName(), (stop, widget)
        if isinstance(widget, QAbstractButton):
            assert widget.text() or widget.accessibleName(), (stop, widget)


def check_that_it_fits(gm, stop, size):
    assert (gm.window.width(), gm.window.height()) == size, stop
    for area in gm.window.findChildren(QScrollArea):
        assert not area.isVisible() or area.horizontalScrollBar().maximum() == 0, stop
    for button in gm.visible(QAbstractButton):
        if button.inherits("QPushButton") and button.text():
            assert button.width() >= button.sizeHint().width() - 1, (stop, button.text())


def check_that_a_drop_anywhere_is_a_copy_and_is_answered(gm, stop, song):
    front = gm.front
    kinds = (QLineEdit, QPlainTextEdit, QAbstractItemView, Portrait)
    one_of_each = {type(each): each for kind in kinds for each in gm.visible(kind)}
    for target in (front, *one_of_each.values()):
        gm.window.banner.hide()
        assert drop(gm, song, on=target, shift=True) == COPY, (stop, target)
        assert "« song.mp3 » : type de fichier inconnu" in gm.message, (stop, target)
    gm.window.banner.hide()
    assert not any("song.mp3" in text for text in typed_texts(front)), stop


def test_in_french_every_screen_fits_and_its_controls_and_models_behave(
    gm, game, qtmodeltester, tmp_path, monkeypatch
):
    """Several checks share this tour, as each tour takes seconds."""
    song = tmp_path / "song.mp3"
    song.write_text("la la")
    gm.start(demo=True, game=game, language="fr")
    monkeypatch.setattr(gm.window, "_close_popups", lambda: None)  # The tour goes on in them.
    checked = set()
    for stop in tour(gm):
        check_that_it_fits(gm, stop, (1366, 700))
        checked |= models_tested(gm, qtmodeltester)
        check_that_the_wheel_changes_nothing(gm, stop)
        check_that_every_control_has_a_name(gm, stop)
        check_that_a_drop_anywhere_is_a_copy_and_is_answered(gm, stop, song)
    expected = {
        "CardsModel",
        "GridModel",
        "LogModel",
        "LongCardsModel",
        "SearchProxy",
        "TextRowsModel",
    }
    if game == "cyborg":
        expected |= {"GravestonesModel", "WaitingFightsModel"}
    assert checked >= expected


@pytest.fixture
def flashed(qapp):
    """Qt makes a window of any widget that is shown before it has a parent."""
    places = set()

    class Watch(QObject):
        def eventFilter(self, watched, event):
            shown = event.type() == QEvent.Type.Show and isinstance(watched, QWidget)
            if shown and watched.parent() is None and not watched.inherits("QMainWindow"):
                places.add(traceback.extract_stack()[-2][:3])
            return False

    qapp.installEventFilter(watch := Watch())
    yield places
    qapp.removeEventFilter(watch)


def test_every_screen_fits_a_small_window_and_none_flashes_a_window_of_its_own(gm, game, flashed):
    start_at(gm, game, (1024, 600))
    found = {}
    for stop in tour(gm):
        check_that_it_fits(gm, stop, (1024, 600))
        found[stop] = faults(gm.window)
    assert {stop: each for stop, each in found.items() if each} == {}
    assert not flashed


def luminance(colour):
    channels = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", THEMES)
def test_text_has_a_contrast_of_4_5_to_1(theme):
    colours = THEMES[theme]
    for tone in ("plain", "muted", "accent", "foe", "good", "warning", "bad"):
        for ground in ("window", "panel", "card", "field", "ink"):
            dark, light = sorted((luminance(colours[tone]), luminance(colours[ground])))
            assert (light + 0.05) / (dark + 0.05) >= 4.5, (tone, ground)


def test_enter_rolls_nothing_in_a_fight_that_has_ended(gm, game):
    gm.start(demo=True, game=game).press("Ctrl+Shift+E")
    before = stored(gm.campaign)
    gm.type("\n3\n")
    assert stored(gm.campaign) == before and not gm.session.referee.waiting
