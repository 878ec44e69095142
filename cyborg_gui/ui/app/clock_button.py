"""The game clock, at the foot of the rail."""

from functools import partial

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.buttons import RailButton, button, toggle
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.labels import caption, shortened, tip
from cyborg_gui.ui.kit.layout import Flow, Item, column, row, titled
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.presenters.clock import ClockPresenter
from cyborg_gui.ui.session import Session


class ClockButton(RailButton):
    def __init__(self, session: Session) -> None:
        super().__init__("clock")
        self._session = session
        self._presenter = ClockPresenter(session.campaign, session.game, session.referee)
        self.setAccessibleName(_("Game clock"))
        self.setToolTip(tip(_("Move the clock on…")))
        self.clicked.connect(self._open)
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.setText(self._presenter.face())

    def _open(self) -> None:
        from cyborg_gui.ui.widgets.perils import offer_care, perils_panel

        presenter = self._presenter
        amount = NumberField(1, 999)
        unit = ChoiceField(presenter.units())
        resting = {
            id_: toggle(shortened(name, 20), lambda: None)
            for id_, name in presenter.may_rest().items()
        }
        for chip in resting.values():
            chip.setChecked(True)

        def move_on(seconds: int) -> None:
            popover.close()
            active = [id_ for id_, chip in resting.items() if not chip.isChecked()]
            if news := presenter.move_on(seconds, active):
                self._session.noticed.emit(news)

        def treat(patient_id: str) -> None:
            popover.close()
            offer_care(self._session, self, patient_id)

        steps = presenter.usual_steps().items()
        items: list[Item] = [
            row(titled(_("Move on by"), amount), (titled(_("Unit"), unit), 1)),
            row(*(button(text, partial(move_on, seconds)) for seconds, text in steps)),
        ]
        if resting:
            items.append(column(caption(_("At rest")), Flow(*resting.values()), gap=3))
        if perils := presenter.perils():
            items.append(perils_panel(perils, treat, presenter.caveat()))
        popover = Popover(
            self,
            presenter.moment(),
            *items,
            verb=_("Move on"),
            command=lambda: move_on(amount.value() * unit.value()),
        )
