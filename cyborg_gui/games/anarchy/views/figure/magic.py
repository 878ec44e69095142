"""A figure's weapons and, for a mage, its spells and its spirit."""

from functools import partial

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.fields.entries import CARRIED_SPELL, CARRIED_WEAPON
from cyborg_gui.games.anarchy.presenters import summoning
from cyborg_gui.games.anarchy.presenters.figure.magic import (
    ArmsPresenter,
    SpellsPresenter,
    is_mage,
)
from cyborg_gui.games.anarchy.rules.book import Weapon
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Opponent
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import button, icon_button
from cyborg_gui.ui.kit.labels import ElidedLabel
from cyborg_gui.ui.kit.layout import holder, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.roster.list_panels import CarriedPanel
from cyborg_gui.ui.session import Session


class ArmsPanel(CarriedPanel[Fighter, Weapon]):
    """For a page that also has a ``MagicPanel``."""

    def __init__(self, session: Session) -> None:
        read_book = partial(book_of, session.campaign)
        super().__init__(ArmsPresenter(session.campaign), read_book, lambda: CARRIED_WEAPON)


class MagicPanel(CarriedPanel[Fighter, Weapon]):
    """It takes no room on the page of one who has no magic."""

    presenter: SpellsPresenter
    _spirit: Opponent

    def __init__(self, session: Session) -> None:
        campaign = session.campaign
        super().__init__(
            SpellsPresenter(campaign), partial(book_of, campaign), lambda: CARRIED_SPELL
        )
        self._session = session
        self.summon = button(_("Summon…"), self._ask_summoning, "chip")
        self.head.insertWidget(self.head.indexOf(self.add), self.summon)
        self._name = ElidedLabel(tone="accent", face=font(bold=True))
        self._state = ElidedLabel(tone="muted", face=font(12))
        self._spirit_line = holder(
            row(
                self._name,
                (self._state, 1),
                button(
                    _("Spend a service"),
                    lambda: summoning.spend_service(campaign, self._spirit),
                    "chip",
                ),
                icon_button(
                    "edit",
                    _("The spirit’s page"),
                    lambda: session.go(ScreenId.FIGHT, self._spirit.id),
                ),
                icon_button(
                    "close",
                    _("Dismiss the spirit"),
                    lambda: summoning.dismiss(campaign, self._spirit),
                ),
                gap=6,
            )
        )
        self._spirit_line.setContentsMargins(px(4), 0, 0, 0)
        self.body.insertWidget(self.body.indexOf(self.table) + 1, self._spirit_line)

    def show_value(self, value: Fighter) -> None:
        super().show_value(value)
        line = self.presenter.spirit()
        self.setVisible(is_mage(value) or line is not None)
        self.summon.setVisible(self.presenter.can_summon())
        self._spirit_line.setVisible(line is not None)
        if line:
            self._spirit = line.spirit
            self._name.setText(line.name)
            self._state.setText(line.state)

    def _ask_summoning(self) -> None:
        from cyborg_gui.games.anarchy.views.summoning import SummoningPopover

        form = summoning.SummoningForm(self._session.campaign, self.presenter.figure.id)
        SummoningPopover(self.summon, form, self._session.referee.start)
