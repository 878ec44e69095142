"""Adding to a scene in two clicks: a menu of what there is, or a name for something new."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.story.dossier import NEW_TITLES
from cyborg_gui.story.records import PartKind
from cyborg_gui.ui.kit.buttons import pop_menu
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.presenters.menu import FormEntry, Menu, tidied


def ask_name(anchor: QWidget, title: str, named: Callable[[str], object]) -> None:
    name = LineField(_("Name"), draft=True)
    Popover(anchor, title, name, verb=_("Add"), command=lambda: named(name.text().strip()))


def offer_parts(
    anchor: QWidget, menu: Menu[PartKind], add: Callable[[PartKind, str], object]
) -> None:
    """If there is nothing to choose from, the name is asked for at once."""

    def ask(kind: PartKind) -> None:
        ask_name(anchor, _(NEW_TITLES[kind]), partial(add, kind))

    items = tidied(menu)
    if len(items) == 1 and isinstance(items[0], FormEntry):
        ask(items[0].form)
    else:
        pop_menu(anchor, lambda made: fill_menu(made, items, ask))
