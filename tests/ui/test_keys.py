"""Every command has a key that macOS leaves to us, and each system is shown the key that works."""

import ast
import sys
from collections import Counter
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit

import cyborg_gui
from cyborg_gui.games import GAMES
from cyborg_gui.ui.app.finder.actions import walk
from cyborg_gui.ui.kit.buttons import action, keys_of
from cyborg_gui.ui.presenters import shortcuts
from tests.support.tour import tour_of

# As Qt names them there: Ctrl is Cmd, Alt is Option and Meta is Control.
KEPT_BY_MACOS = """
    Ctrl+Space Ctrl+Shift+Space Ctrl+Alt+Space Ctrl+M Ctrl+Alt+M Ctrl+H Ctrl+Alt+H Ctrl+Tab
    Ctrl+Shift+Tab Ctrl+Alt+Esc Ctrl+Shift+3 Ctrl+Shift+4 Ctrl+Shift+5 Ctrl+Shift+6 Ctrl+` Ctrl+~
    Ctrl+Shift+Q Ctrl+Alt+D Ctrl+? Ctrl+Shift+/ Ctrl+, Ctrl+W
"""
NOT_ON_A_MACBOOK = "Home End PgUp PgDown Del Ins Enter Print Pause Menu"


@pytest.fixture
def on_macos(monkeypatch):
    monkeypatch.setattr(shortcuts, "ON_MACOS", True)


def works_on_a_macbook(keys):
    last = QKeySequence(keys[0].key()).toString()
    needs_fn = last in NOT_ON_A_MACBOOK.split() or (last[0] == "F" and last[1:].isdigit())
    # Control goes with the arrows to Mission Control, and with letters to editing text.
    has_control = keys[0].keyboardModifiers() & Qt.KeyboardModifier.MetaModifier
    return not (needs_fn or has_control or keys.toString() in KEPT_BY_MACOS.split())


@pytest.mark.parametrize("game", GAMES)
def test_every_command_shows_a_key_that_macos_leaves_and_none_clashes(gm, game, on_macos):
    seen = set()
    for stop in tour_of(gm.start(demo=True, game=game)):
        for each in gm.window.findChildren(QAction):
            if each.shortcuts():
                assert works_on_a_macbook(each.shortcut()), (stop, each.text())
                seen.update(key.toString() for key in each.shortcuts())
        live = {each for _path, each in walk(gm.window.menuBar())}
        live.update(each for widget in gm.visible() for each in widget.actions())
        used = Counter(k.toString() for each in live if each.isEnabled() for k in each.shortcuts())
        assert [key for key, count in used.items() if count > 1] == [], stop
    assert {"F1", "F9", "F11", "Ctrl+M", "Ctrl+="} <= seen
    assert not any("Ctrl+Alt" in key for key in seen), "it is AltGr on Windows"


@pytest.mark.parametrize("kind", [QLineEdit, QPlainTextEdit])
def test_a_text_field_leaves_every_second_key_to_the_window(gm, kind):
    gm.start()
    gm.window.setMenuBar(None)
    gm.window.setCentralWidget(field := kind())
    gm.settle()
    field.setFocus()
    ran = []
    for first in shortcuts.SECOND_KEYS:
        gm.window.addAction(action(gm.window, first, lambda first=first: ran.append(first), first))
    gm.press(*shortcuts.SECOND_KEYS.values())
    assert ran == list(shortcuts.SECOND_KEYS) and QApplication.focusWidget() is field


RELEASED_F2_TO_F9 = {
    "cyborg": "squad bestiary fight chase scene missions reference print",
    "simulacres": "squad tests bestiary fight scene missions reference print",
    "anarchy": "squad tests bestiary fight scene missions reference print",
}
KEYBOARDS = {
    "F keys": "F2 F3 F4 F5 F6 F7 F8 F9 F10",
    "digits": "1 2 3 4 5 6 7 8 9",
    "AZERTY of a PC": "& É \" ' ( - È _ Ç",
    "AZERTY of a Mac": "& É \" ' ( § È ! Ç",
}


@pytest.mark.parametrize("game", GAMES)
def test_each_screen_of_the_rail_keeps_its_released_keys_whatever_its_place(gm, game):
    gm.start(demo=True, game=game)
    screens = [*RELEASED_F2_TO_F9[game].split(), "notebook"]
    for keyboard, keys in KEYBOARDS.items():
        for key, screen in zip(keys.split(), screens, strict=True):
            gm.press(key if key.startswith("F") else f"Ctrl+{key}")
            assert gm.window.workspace.current == screen, keyboard
    third = "chase" if game == "cyborg" else "tests"
    order = f"squad bestiary notebook missions scene fight {third} reference print"
    assert list(gm.window.workspace.rail) == order.split()


def test_a_mac_is_shown_its_own_keys(gm, on_macos):
    gm.start(demo=True).press("Ctrl+Shift+K")
    assert f"{native('Ctrl+=')}\nModifiers…" in gm.words() and "F11" not in gm.words()
    assert native("Ctrl+1") in gm.window.workspace.rail["squad"].toolTip()
    gm.press("Escape", "Ctrl+Shift+J")
    assert gm.session.players_watch
    assert shortcuts.for_this_keyboard("Ctrl+Z takes it back.") == "Cmd+Z takes it back."


def native(keys):
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def test_every_sentence_that_names_a_key_is_worded_for_the_keyboard():
    sentences = 0
    for path in Path(cyborg_gui.__file__).parent.rglob("*.py"):
        source = path.read_text("utf-8")
        if "Ctrl+" in source:
            calls = [ast.unparse(n) for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Call)]
            for call in calls:
                if call.startswith(("_(", "N_(", "ngettext(")) and "Ctrl+" in call:
                    assert f"for_this_keyboard({call})" in calls, path
                    sentences += 1
    assert sentences


@pytest.mark.skipif(shortcuts.ON_MACOS, reason="macOS shows a symbol")
def test_the_french_menu_calls_the_enter_key_entree(gm):
    gm.start(demo=True, language="fr")
    shown = [keys_of(each) for _path, each in walk(gm.window.menuBar())]
    assert "Ctrl+Maj+Entrée" in shown and not any("Retour" in keys for keys in shown)


def test_the_list_of_shortcuts_gives_the_second_keys_too(gm):
    gm.start(demo=True)
    gm.press("F1")
    assert ("F2 → Ctrl+1" in gm.words()) == (sys.platform != "darwin")
