"""The button that spends what a character has earned, and the form that names a purchase."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.people import Person
from cyborg_gui.ui.kit.buttons import button, with_menu
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.layout import titled
from cyborg_gui.ui.kit.popover import Popover


def spend_button(character: Person, fill: Callable[[QMenu, QWidget], object]) -> QPushButton:
    """For a character's card. ``fill`` gets the menu, and the button as an anchor for forms."""
    spend = button(_("Spend…"), role="outline")
    spend.setAccessibleName(dotted(local(character.name), _("Spend…")))
    return with_menu(spend, lambda menu: fill(menu, spend))


def ask_name(anchor: QWidget, title: str, verb: str, buy: Callable[[str], object]) -> None:
    name = LineField(draft=True)
    Popover(anchor, title, titled(_("Name"), name), verb=verb, command=lambda: buy(name.text()))
