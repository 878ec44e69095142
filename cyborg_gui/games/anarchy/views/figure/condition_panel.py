"""A figure's monitors, armour, Edge and Anarchy points."""

from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from cyborg_gui.core.language import _, labelled
from cyborg_gui.games.anarchy.fields import figures
from cyborg_gui.games.anarchy.play.actions import Bleed
from cyborg_gui.games.anarchy.presenters.figure import condition
from cyborg_gui.games.anarchy.rules.book import Book, Monitor
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Runner
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.views.figure.harm import ask_condition, ask_harm
from cyborg_gui.games.anarchy.views.figure.monitor import MonitorBoxes
from cyborg_gui.ui.kit.buttons import button, entry, icon_button, with_menu
from cyborg_gui.ui.kit.labels import ElidedLabel, caption, heading, tip
from cyborg_gui.ui.kit.layout import STRETCH, Flow, column, grid, holder, row, titled
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.field_form import FieldForm
from cyborg_gui.ui.widgets.figure_forms import FigurePanel


class ConditionPanel(FigurePanel[Fighter]):
    """Out of play, as in the bestiary, it shows only what protects the figure."""

    def __init__(self, session: Session, in_play: bool = True, runner: bool = False) -> None:
        self._session = session
        read_book = partial(book_of, session.campaign)
        self._form = FieldForm[Book, Fighter](read_book, self.save)
        self._runner_form = FieldForm[Book, Runner](read_book, self.save)
        self._state = ElidedLabel(face=font(bold=True))
        self._while_bleeding: list[QWidget] = []
        self._on_a_sheet = in_play and runner
        self._drops = None if runner else self._form.tick(figures.DROPS)
        self._built_in = caption(wrap=True)
        super().__init__(
            row(heading(_("Condition") if in_play else _("Protection")), STRETCH, self._state),
            *([self._monitor(key) for key in figures.MONITOR] if in_play else []),
            self._reserves() if self._on_a_sheet else self._protection(in_play),
            self._built_in,
            *([self._drops] if self._drops else []),
            *([self._buttons()] if in_play else []),
            gap=6,
        )

    def _protection(self, in_play: bool) -> QLayout:
        form = self._form
        numbers = [
            titled(figures.ARMOUR.label, holder(self._armour())),
            form.titled(figures.WHOLE_NATURAL_ARMOUR),
            form.titled(figures.FIREWALL),
        ]
        if in_play:
            numbers += [form.titled(figures.ARMOUR_LEFT), form.titled(figures.EDGE_LEFT)]
        return column(grid(numbers, 3, 6), form.titled(figures.SIGHT), gap=6)

    def _reserves(self) -> QLayout:
        """Only what play uses up. A runner's sheet has the rest under “Correct”."""
        left = self._form.number(figures.ARMOUR_LEFT)
        armour = row((left, 2), caption("/"), (self._armour(), 3), gap=4)
        return row(
            (titled(figures.ARMOUR.label, holder(armour)), 5),
            (self._form.titled(figures.EDGE_LEFT), 3),
            (titled(_("Anarchy"), self._runner_form.number(figures.ANARCHY)), 2),
            gap=6,
        )

    def _armour(self) -> QLayout:
        worn = self._form.number(figures.ARMOUR)
        worn.setAccessibleName(_("Armour worn"))
        choose = with_menu(icon_button("chevron", _("Choose an armour")), self._offer_armour)
        return row((worn, 1), choose, gap=0)

    def _offer_armour(self, menu: QMenu) -> None:
        fill_menu(menu, condition.armour_menu(self._form.book, self._form.value, self.save))

    def _monitor(self, key: Monitor) -> QLayout:
        form = self._form
        field = figures.MONITOR[key]
        tone = "bad" if key == "physical" else "warning"
        boxes = MonitorBoxes(labelled(_("Boxes"), field.label), tone)
        form.bind(
            boxes,
            lambda fighter: condition.track(form.book, fighter, key),
            lambda fighter, track: field.write(form.book, fighter, track.taken),
        )
        taken = form.relative(field)
        taken.setFixedWidth(px(40))
        return column(caption(field.label), row((boxes, 1), taken, gap=4), gap=0)

    def _buttons(self) -> QLayout:
        session = self._session
        form = self._form
        harm = button(_("Damage…"), lambda: ask_harm(session, harm, [form.value]))
        self._care = button(_("Care…"), self._ask_care)
        self._while_bleeding = [
            button(
                _("Stabilise by hand"), lambda: condition.stabilise(session.campaign, form.value)
            ),
            button(_("A turn goes by"), lambda: session.referee.start(Bleed((form.value.id,)))),
        ]
        conditions = with_menu(button(_("Conditions")), self._offer_conditions)
        return Flow(harm, self._care, conditions, *self._while_bleeding)

    def _ask_care(self) -> None:
        from cyborg_gui.games.anarchy.views.figure.care import ask_care

        ask_care(self._session, self._care, [self._form.value])

    def _offer_conditions(self, menu: QMenu) -> None:
        fighter = self._form.value
        add = partial(ask_condition, self._session, self._state, [fighter])
        entry(menu, _("Add a condition…"), add)
        fill_menu(menu, condition.lifting_entries(fighter, self.save))

    def show_value(self, value: Fighter) -> None:
        self._form.show(value)
        if runner := condition.as_runner(value):
            self._runner_form.show(runner)
        self._built_in.say(condition.built_in(self._form.book, value, self._on_a_sheet))
        self._built_in.setToolTip(tip(condition.natural_armour_terms(self._form.book, value)))
        if self._drops:
            self._drops.setVisible(not value.is_machine)
        state = condition.state_of(self._form.book, value)
        self._state.setText(state.text)
        self._state.set_tone(state.tone)
        for each in self._while_bleeding:
            each.setVisible(state.bleeding)
