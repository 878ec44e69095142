"""Qt menus made from the menus that presenters describe."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar, overload

from PySide6.QtWidgets import QMenu

from cyborg_gui.ui.kit.buttons import entry, submenu
from cyborg_gui.ui.presenters.menu import FormEntry, Menu, MenuEntry, PlainMenu, Submenu

F = TypeVar("F")


def _no_form(form: object) -> None:
    raise TypeError(f"Nothing was given to open {form!r}.")


@overload
def fill_menu(menu: QMenu, items: PlainMenu) -> None: ...
@overload
def fill_menu(menu: QMenu, items: Menu[F], open_form: Callable[[F], object]) -> None: ...
def fill_menu(menu: QMenu, items: Menu[F], open_form: Callable[[F], object] = _no_form) -> None:
    for item in items:
        if isinstance(item, MenuEntry):
            entry(menu, item.text, item.run, item.ticked).setEnabled(item.enabled)
        elif isinstance(item, FormEntry):
            entry(menu, item.text, partial(open_form, item.form)).setEnabled(item.enabled)
        elif isinstance(item, Submenu):
            inner = submenu(menu, item.text)
            fill_menu(inner, item.items, open_form)
            inner.setEnabled(bool(item.items))
        else:
            menu.addSeparator()
