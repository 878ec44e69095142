"""What this game adds to the action panel: a stance, a range, an aim, energy, the whole pass."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.simulacres.presenters.fight.exchange import ExchangePresenter
from cyborg_gui.games.simulacres.views.tests.energy import EnergyField
from cyborg_gui.games.simulacres.wording import reminders
from cyborg_gui.ui.fight.action_panel import ActionPanel
from cyborg_gui.ui.kit.buttons import Segments, action, button_for, pop_menu, toggle
from cyborg_gui.ui.kit.chips import ChipChoice, show_chip
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.labels import caption, tip
from cyborg_gui.ui.kit.layout import Flow, column, holder, row
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session


class ExchangePanel(ActionPanel):
    presenter: ExchangePresenter

    def __init__(self, session: Session, presenter: ExchangePresenter) -> None:
        super().__init__(session, presenter)
        self.stance = Segments(presenter.stances(), "chip")
        self.range = ChoiceField(presenter.ranges(), _("Range"))
        self.aim = ChoiceField(presenter.aims(), _("Aim"))
        self.pull = toggle(_("Pulled −1"), self.changing(presenter.toggle_pull))
        self.difficulty = NumberField(*presenter.DIFFICULTY_LIMITS, capitalised(_("difficulty")))
        self.difficulty.setFixedWidth(px(40))
        self.energy = EnergyField(session, with_its_button=False)
        for field, edited in (
            ("stance", self.stance.edited),
            ("range", self.range.edited),
            ("aim", self.aim.edited),
            ("difficulty", self.difficulty.edited),
            ("energy", self.energy.edited),
        ):
            edited.connect(partial(self._declare, field))
        self.fighters = ChipChoice()
        self.fighters.chosen.connect(lambda id_: self.changing(presenter.focus.select, [id_])())
        self._exchange = holder(row(caption(_("Exchange")), (self.fighters, 1), gap=6))
        harder = holder(row(caption(capitalised(_("difficulty"))), self.difficulty, gap=4))
        self._sense = action(self, _("Sense the attack"), presenter.sense)
        self.sense = button_for(self._sense, role="chip")
        self.sense.setToolTip(tip(*reminders.surprise()))
        self._hindered = toggle("", self._offer_hindrances)
        hinder = action(self, _("Lasting difficulty…"), self._offer_hindrances)
        chips = self.pull, harder, self._hindered, self.energy.add, self.stance, self.sense
        declared = Flow(self.range, self.aim, *chips, gap=5)
        self._whole = action(self, _("Whole pass"), presenter.roll_the_pass, "Ctrl+Space")
        self._whole_button = button_for(self._whole, role="chip")
        swap = self.gesture(lambda selection: selection.swap())
        self.lay_out(
            holder(column(declared, self.energy, self._exchange, gap=3)),
            aiming=[action(self, _("Let the target act"), swap, "Ctrl+T")],
            modifying=[
                action(self, _("Next stance"), self.changing(presenter.step_stance), "Ctrl+B"),
                action(self, _("Energy"), self._offer_energy, "Ctrl+M"),
            ],
            deeds=[
                self._whole,
                action(self, _("Care…"), self._treat, "Ctrl+Shift+F"),
                self._sense,
                hinder,
            ],
            tools=[self._whole_button],
        )

    def refresh(self) -> None:
        super().refresh()
        self._whole_button.setVisible(self.presenter.is_live and not self.dice.is_asking)

    def show_controls(self) -> None:
        presenter = self.presenter
        shown = presenter.declarable()
        place = shown.place
        self.stance.show_value(place.stance)
        self.stance.setVisible(bool(shown.stances))
        for stance, chip in self.stance.buttons.items():
            chip.setVisible(stance in shown.stances)
        self.range.show_value(place.range)
        self.range.setVisible(shown.has_range)
        self.aim.show_value(place.aim)
        self.aim.setVisible(shown.has_aim)
        self.pull.setChecked(place.pull)
        self.difficulty.show_value(place.difficulty)
        show_chip(self._hindered, presenter.hindrance_chip())
        self.energy.add.setVisible(bool(shown.uses))
        if shown.uses:
            self.energy.show_for(presenter.arena.book, shown.being, shown.attempt, shown.uses)
        self.energy.setVisible(bool(shown.uses) and self.energy.has_chips)
        fighters = presenter.fighters()
        self.fighters.show_tiles(fighters)
        self._exchange.setVisible(bool(fighters))
        self._whole.setEnabled(presenter.can_roll_the_pass())
        sensing = presenter.sensing()
        self._sense.setEnabled(bool(sensing))
        self.sense.setText(sensing)
        self.sense.setVisible(bool(sensing))

    def fill_figure_menu(self, menu: QMenu, ids: Sequence[str]) -> None:
        from cyborg_gui.games.simulacres.views.fight.figure_menu import FigureMenu

        FigureMenu(self.session, self.weapons, self.presenter.arena, ids).fill(menu)

    def hurt_targets(self) -> None:
        from cyborg_gui.games.simulacres.views.figure import popovers

        popovers.ask_harm(self.session, self.weapons, self.presenter.struck())

    def _treat(self) -> None:
        from cyborg_gui.games.simulacres.views.figure import popovers

        everyone = self.presenter.everyone()
        acting = self.presenter.focus.actors[0]
        popovers.ask_care(self.session, self.weapons, everyone, everyone, acting=acting)

    def _offer_hindrances(self) -> None:
        self._hindered.setChecked(True)
        pop_menu(self.weapons, lambda menu: fill_menu(menu, self.presenter.hindrances()))

    def _declare(self, field: str, value: object) -> None:
        self.changing(self.presenter.declare, field, value)()

    def _offer_energy(self) -> None:
        if self.energy.add.isVisible():
            self.energy.add.click()
