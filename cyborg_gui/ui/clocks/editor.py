"""The small form that makes or changes a clock."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.story.clocks import Clock
from cyborg_gui.ui.clocks.moment_field import MomentField
from cyborg_gui.ui.kit.buttons import Segments, button
from cyborg_gui.ui.kit.fields import CheckField, LineField
from cyborg_gui.ui.kit.layout import STRETCH, column, row, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.presenters.clocks import ClockForm
from cyborg_gui.ui.session import Session


def edit_clock(session: Session, anchor: QWidget, clock: Clock | None, mission_id: str) -> None:
    """With no clock, a new one: that mission's, or with no mission the campaign's."""
    ClockEditor(anchor, ClockForm(session.campaign, clock, mission_id))


class ClockEditor(Popover):
    def __init__(self, anchor: QWidget, form: ClockForm) -> None:
        self._form = form
        name = LineField(_("The alarm spreads"), draft=True)
        name.show_value(form.name)
        name.textChanged.connect(partial(setattr, form, "name"))
        stakes = LineField(_("The doors close"), draft=True)
        stakes.show_value(form.stakes)
        stakes.textChanged.connect(partial(setattr, form, "stakes"))
        kind = Segments({False: _("Segments"), True: _("Deadline")})
        kind.show_value(form.has_deadline)
        kind.edited.connect(self._choose_kind)
        self._counts = Segments({count: str(count) for count in form.COUNTS}, "chip")
        self._counts.setAccessibleName(_("Segments"))
        self._counts.show_value(form.clock.segments)
        self._counts.edited.connect(partial(form.set, "segments"))
        self._deadline = MomentField(form.deadline, _("Deadline"))
        (self._counts if form.has_deadline else self._deadline).hide()
        owners = Segments(form.owners())
        owners.show_value(form.clock.mission)
        owners.edited.connect(self._choose_owner)
        shown = CheckField(_("Shown to the players"))
        shown.show_value(form.clock.shown)
        shown.edited.connect(partial(form.set, "shown"))
        delete = button(_("Delete"), lambda: self.finish_with(form.delete), "quiet", "bin")
        super().__init__(
            anchor,
            _("New clock") if form.is_new else _("Clock"),
            titled(_("Name"), name),
            column(kind, self._counts, self._deadline, gap=6),
            titled(_("What happens then, for the GM alone"), stakes),
            *([titled(_("It belongs to"), owners)] if form.mission else []),
            row(shown, STRETCH),
            verb=_("Add") if form.is_new else _("Apply"),
            command=form.save,
            beside=() if form.is_new else (delete,),
        )

    def apply(self) -> None:
        if self._form.is_complete:
            super().apply()
        else:
            self._deadline.refuse()

    def _choose_kind(self, has_deadline: bool) -> None:
        self._form.has_deadline = has_deadline
        self._counts.setHidden(has_deadline)
        self._deadline.setVisible(has_deadline)
        if has_deadline:
            self._deadline.setFocus()
        self.fit()

    def _choose_owner(self, mission_id: str) -> None:
        self._form.set("mission", mission_id)
        self._deadline.refresh()
