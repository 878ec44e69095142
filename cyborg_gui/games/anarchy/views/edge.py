"""Edge, spent before a roll or after it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton

from cyborg_gui.core.language import _, local
from cyborg_gui.games.anarchy.play.actions import edge_offers, edge_offers_against
from cyborg_gui.games.anarchy.rules.pools import Edge
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.play.referee import Action
from cyborg_gui.ui.kit.buttons import entry, restyle, with_menu
from cyborg_gui.ui.kit.fields import ChoiceField, options
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.session import Session


def edge_field(name: str) -> ChoiceField[Edge]:
    return ChoiceField(options(names.EDGES), name)


class EdgeAfter(QPushButton):
    """Rerolls the misses of the roll that was just made. The other dice stay as they fell."""

    def __init__(self, session: Session) -> None:
        super().__init__(_("Edge…"))
        self._session = session
        restyle(self, "quiet")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(tip(_("Spend Edge to reroll the misses of the last roll")))
        with_menu(self, self._fill)

    def _offers(self) -> list[tuple[str, Action]]:
        campaign, referee = self._session.campaign, self._session.referee
        rolled = referee.open_action()
        offers = [
            (_("{name} rerolls the misses", name=local(fighter.name)), amended)
            for fighter, amended in edge_offers(campaign, rolled)
        ]
        for fact, amended in edge_offers_against(campaign, None if referee.waiting else rolled):
            both = {"name": local(fact.impacts[0].target.name), "other": local(fact.who.name)}
            offers.append((_("{name} rerolls the defence against {other}", **both), amended))
        return offers

    def refresh(self) -> None:
        self.setEnabled(bool(self._offers()))

    def _fill(self, menu: QMenu) -> None:
        for words, amended in self._offers():
            entry(menu, words, partial(self._session.referee.amend, amended))
