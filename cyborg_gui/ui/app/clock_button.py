"""The game clock, at the foot of the rail."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.buttons import RailButton, button, toggle
from cyborg_gui.ui.kit.fields import ChoiceField, LineField
from cyborg_gui.ui.kit.labels import Label, caption, shortened, tip
from cyborg_gui.ui.kit.layout import Flow, Item, column, row, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.clock import ClockPresenter
from cyborg_gui.ui.session import Session


class ClockButton(RailButton):
    def __init__(self, session: Session, on_offer: Callable[[], Collection[str]]) -> None:
        """``on_offer`` gives the ids of the clocks whose events offer themselves on the screen."""
        super().__init__("clock")
        self._session = session
        self._on_offer = on_offer
        self._presenter = ClockPresenter(session.campaign, session.game, session.referee)
        self.setAccessibleName(_("Game clock"))
        self.setToolTip(tip(_("Move the clock on…")))
        self.clicked.connect(self._open)
        self._watch = QTimer(self, singleShot=True, interval=0)
        self._watch.timeout.connect(self._tell)
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.setText(self._presenter.face())
        # Later, so that whoever moved the time has had their say, and does not cover the warning.
        self._watch.start()

    def _tell(self, news: str = "") -> None:
        passed = self._presenter.deadlines_just_passed(self._on_offer)
        if words := f"{passed}\n{news}".strip():
            self._session.noticed.emit(words)

    def _open(self) -> None:
        from cyborg_gui.ui.widgets.perils import offer_care, perils_panel

        presenter = self._presenter
        amount = LineField(_("1h30"), draft=True)
        amount.show_value("1")
        amount.setFixedWidth(px(90))
        unit = ChoiceField(presenter.units())
        warning = Label(tone="warning", wrap=True)
        warning.hide()
        resting = {
            id_: toggle(shortened(name, 20), lambda: None)
            for id_, name in presenter.may_rest().items()
        }
        for chip in resting.values():
            chip.setChecked(True)

        def move_on(seconds: int) -> None:
            popover.close()
            active = [id_ for id_, chip in resting.items() if not chip.isChecked()]
            self._tell(presenter.move_on(seconds, active))

        def typed() -> int:
            return presenter.span_of(amount.text(), unit.value())

        def warn() -> None:
            advice = _("Type a number, such as 2 or 1.5, or a length of time, such as 1h30.")
            warning.say(presenter.warning_before(typed()) if typed() else advice)
            popover.apply_button.setEnabled(bool(typed()))
            popover.fit()

        def step_button(seconds: int, text: str) -> QWidget:
            reaches = presenter.warning_before(seconds)
            made = button(text, partial(move_on, seconds), picture="clock" if reaches else "")
            made.setToolTip(tip(reaches))
            return made

        def treat(patient_id: str) -> None:
            popover.close()
            offer_care(self._session, self, patient_id)

        steps = presenter.usual_steps().items()
        items: list[Item] = [
            row(titled(_("Move on by"), amount), (titled(_("Unit"), unit), 1)),
            warning,
            row(*(step_button(seconds, text) for seconds, text in steps)),
        ]
        if resting:
            items.append(column(caption(_("At rest")), Flow(*resting.values()), gap=3))
        if perils := presenter.perils():
            items.append(perils_panel(perils, treat, presenter.caveat()))
        if presenter.has_clocks():
            from cyborg_gui.ui.clocks.popover import ClocksInPopover

            items.append(ClocksInPopover(self._session, self, self._session.campaign.info.mission))
        popover = Popover(
            self,
            presenter.moment(),
            *items,
            verb=_("Move on"),
            command=lambda: move_on(typed()),
        )
        for changed in (amount.textChanged, unit.edited):
            changed.connect(warn)
        warn()
        amount.selectAll()
