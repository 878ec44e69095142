"""What this game adds to the action panel: circumstances, declarations and its other deeds."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.presenters.fight.attack import AttackPresenter
from cyborg_gui.games.anarchy.views.edge import DeclarationBar
from cyborg_gui.games.anarchy.views.fight.circumstances import CircumstancesLine
from cyborg_gui.ui.fight.action_panel import ActionPanel
from cyborg_gui.ui.kit.buttons import action, button, button_for, with_menu
from cyborg_gui.ui.kit.chips import show_chip
from cyborg_gui.ui.kit.layout import STRETCH, holder, row
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.presenters.menu import tidied
from cyborg_gui.ui.presenters.tiles import Chip
from cyborg_gui.ui.session import Session

if TYPE_CHECKING:
    from cyborg_gui.games.anarchy.views.fight.figure_menu import FigureMenu


class AttackPanel(ActionPanel):
    presenter: AttackPresenter

    def __init__(self, session: Session, presenter: AttackPresenter) -> None:
        super().__init__(session, presenter)
        self.declarations = DeclarationBar(presenter.declarations)
        self.declarations.modifier.lineEdit().returnPressed.connect(self.setFocus)
        self._escape = action(
            self, _("Get away…"), lambda: self._menu().ask_escape(), "Ctrl+Shift+D"
        )
        self._get_away = button_for(self._escape, role="chip")
        at_hand = presenter.at_hand
        self._boost = with_menu(
            button("", role="chip"), lambda menu: fill_menu(menu, at_hand.boost_menu())
        )
        self._spare = button("", lambda: at_hand.load("spare"), "chip")
        self._last = button("", lambda: at_hand.load("last"), "chip")
        self._shares = button(_("Change the shares of the covering fire…"), self._share, "chip")
        self._after_cover = holder(row(self._shares, STRETCH))
        self.magic = with_menu(button(_("Magic…"), role="chip"), self._offer_magic)
        chips = self._boost, self.magic, self._get_away, self._spare, self._last
        self.circumstances = CircumstancesLine(self, presenter.circumstances, *chips)
        swap = self.gesture(lambda selection: selection.swap())
        self._declare = action(
            self,
            _("Edge or a dodge on this roll…"),
            self.declarations.menu_button.click,
            "Ctrl+Shift+U",
        )
        self._summon = action(
            self, _("Summon a spirit…"), lambda: self._menu().ask_summoning(), "Ctrl+Shift+G"
        )
        self.lay_out(
            self.circumstances,
            aiming=[action(self, _("Let the target act"), swap, "Ctrl+T")],
            modifying=[
                action(
                    self,
                    _("Distance and modifiers"),
                    self.circumstances.type_numbers,
                    "Ctrl+Shift+M",
                ),
                self._declare,
            ],
            deeds=[
                action(self, _("Move…"), lambda: self._menu().ask_move(), "Ctrl+M"),
                action(self, _("Total dodge"), presenter.dodge, "Ctrl+B"),
                action(self, _("Prepare…"), lambda: self._menu().ask_reaction(), "Ctrl+R"),
                self._summon,
                self._escape,
                action(self, _("Care…"), self._treat, "Ctrl+Shift+F"),
                action(self, _("End the turn"), presenter.tracker.end_turn, "Ctrl+Shift+Space"),
            ],
            tools=[self.declarations.menu_button],
            over_the_dice=[self.declarations, self._after_cover],
        )

    def refresh(self) -> None:
        super().refresh()
        self.declarations.refresh()
        is_idle = self.presenter.is_live and not self.dice.is_asking
        self._after_cover.setVisible(
            is_idle and not self.more.isHidden() and bool(self.presenter.at_hand.coverer())
        )
        self.magic.setVisible(
            is_idle and self.presenter.magic().is_of_use and not self.more.isHidden()
        )
        if self.declarations.menu_button.isHidden():
            self._declare.setEnabled(False)

    def show_controls(self) -> None:
        self.circumstances.refresh()
        at_hand = self.presenter.at_hand
        chips = {
            self._boost: at_hand.boost(),
            self._spare: at_hand.magazine("spare"),
            self._last: at_hand.magazine("last"),
        }
        for each, chip in chips.items():
            show_chip(each, Chip() if self.session.referee.IS_A_REHEARSAL else chip)
        way_out = self.presenter.way_out()
        self._escape.setEnabled(bool(way_out))
        self._get_away.setText(way_out)
        self._get_away.setVisible(bool(way_out) and not self.dice.is_asking)

    def _share(self) -> None:
        self._menu([self.presenter.at_hand.coverer()]).open_form("cover")

    def _offer_magic(self, menu: QMenu) -> None:
        fill_menu(menu, tidied(self.presenter.magic().items()), self._menu().open_form)

    def fill_figure_menu(self, menu: QMenu, ids: Sequence[str]) -> None:
        self._menu(ids).fill(menu)

    def hurt_targets(self) -> None:
        self._menu(self.presenter.aim.targets).ask_harm()

    def _treat(self) -> None:
        from cyborg_gui.games.anarchy.views.figure.care import ask_care

        aim = self.presenter.aim
        arena = aim.arena
        present = [arena.figures[id_] for id_, place in arena.places.items() if not place.exit]
        ask_care(self.session, self.weapons, present, acting=aim.actors[0])

    def _menu(self, ids: Sequence[str] = ()) -> "FigureMenu":
        """With no ``ids``, that of those who act."""
        from cyborg_gui.games.anarchy.views.fight.figure_menu import FigureMenu

        aim = self.presenter.aim
        return FigureMenu(self.session, self.weapons, aim.arena, ids or aim.actors)
