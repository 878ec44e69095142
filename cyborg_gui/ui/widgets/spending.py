"""The button that spends what a character has earned, and the form that names a purchase."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.people import Person
from cyborg_gui.ui.kit.buttons import button, with_menu
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.presenters.wizard import Remark


def spend_button(character: Person, fill: Callable[[QMenu, QWidget], object]) -> QPushButton:
    """For a character's card. ``fill`` gets the menu, and the button as an anchor for forms."""
    spend = button(_("Spend…"), role="outline")
    spend.setAccessibleName(dotted(local(character.name), _("Spend…")))
    return with_menu(spend, lambda menu: fill(menu, spend))


class PriceLabel(Label):
    def __init__(self) -> None:
        super().__init__(face=font(bold=True), wrap=True)

    def quote(self, price: Remark | None) -> None:
        """With none, it takes no room."""
        self.say(price.text if price else "")
        self.set_tone(price.tone if price else "plain")


def ask_name(
    anchor: QWidget, title: str, verb: str, buy: Callable[[str], object], price: Remark
) -> None:
    name = LineField(draft=True)
    label = PriceLabel()
    label.setText(price.text)
    label.set_tone(price.tone)
    Popover(
        anchor, title, titled(_("Name"), name), label, verb=verb, command=lambda: buy(name.text())
    )
