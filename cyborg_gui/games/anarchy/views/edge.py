"""Edge, spent before a roll or after it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.presenters.edge import reroll_menu
from cyborg_gui.games.anarchy.rules.pools import Edge
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.ui.kit.buttons import restyle, with_menu
from cyborg_gui.ui.kit.fields import ChoiceField, options
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.session import Session


def edge_field(name: str) -> ChoiceField[Edge]:
    return ChoiceField(options(names.EDGES), name)


class EdgeAfter(QPushButton):
    """Offers to reroll the misses of the roll that was just made."""

    def __init__(self, session: Session) -> None:
        super().__init__(_("Edge…"))
        self._offers = partial(reroll_menu, session.campaign, session.referee)
        restyle(self, "quiet")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(tip(_("Spend Edge to reroll the misses of the last roll")))
        with_menu(self, lambda menu: fill_menu(menu, self._offers()))

    def refresh(self) -> None:
        self.setEnabled(bool(self._offers()))
