"""The window's actions, as its menus hold them."""

from collections.abc import Iterator

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar


def walk(
    menu: QMenu | QMenuBar, path: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], QAction]]:
    """Each action, with the titles of the menus that lead to it."""
    for each in menu.actions():
        below = each.menu()
        if isinstance(below, QMenu):
            below.aboutToShow.emit()
            yield from walk(below, (*path, label(each)))
        elif each.text():
            yield path, each


def label(action: QAction) -> str:
    return action.text().replace("&&", "&")
