"""A menu that a presenter describes becomes the same menu in Qt."""

from PySide6.QtWidgets import QMenu

from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.presenters.menu import SEPARATOR, FormEntry, MenuEntry, Submenu


def test_entries_run_and_forms_go_to_the_view(qtbot):
    ran, opened = [], []
    menu = QMenu()
    qtbot.addWidget(menu)
    items = [
        MenuEntry("Flee", lambda: ran.append("flee"), ticked=True),
        MenuEntry("Reload", lambda: ran.append("reload"), enabled=False),
        SEPARATOR,
        Submenu("Side", [FormEntry("A new side…", "side")]),
        Submenu("Loot", []),
    ]
    fill_menu(menu, items, opened.append)
    flee, reload, line, side, loot = menu.actions()
    assert (flee.isChecked(), reload.isCheckable(), line.isSeparator()) == (True, False, True)
    assert (side.isEnabled(), loot.isEnabled()) == (True, False)
    for action in (flee, reload, *side.menu().actions()):
        action.trigger()
    assert (ran, opened) == (["flee"], ["side"])
