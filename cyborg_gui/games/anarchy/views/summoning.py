"""The popover that summons a spirit."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.presenters.summoning import SummoningForm
from cyborg_gui.games.anarchy.views.edge import edge_field
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.play.action import Action
from cyborg_gui.ui.kit.buttons import Segments
from cyborg_gui.ui.kit.fields import CheckField
from cyborg_gui.ui.kit.labels import Label, caption, shortened
from cyborg_gui.ui.kit.layout import STRETCH, row, titled
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.odds import Odds
from cyborg_gui.ui.kit.popover import Popover


class SummoningPopover(Popover):
    def __init__(
        self, anchor: QWidget, form: SummoningForm, start: Callable[[Action], object]
    ) -> None:
        self._form = form
        self._start = start
        self.grade = Segments(form.grades)
        self.grade.show_value(form.grade)
        self._edge = edge_field(names.attribute("edge"))
        self._edge.setEnabled(form.has_edge)
        self._modifier = NumberField(*form.MODIFIER_LIMITS)
        self._modifier.show_value(form.modifier)
        self._specialised = CheckField(shortened(form.specialisation, 64))
        self._forced = CheckField(_("Allow it anyway"))
        self._odds = Odds()
        self._promise = caption("", wrap=True)
        self._warning = Label("", "warning", wrap=True)
        self._odds.show_line(form.odds())
        self._promise.setText(form.promise())
        self._warning.setText(form.warning())
        if not form.specialisation:
            self._specialised.hide()
        super().__init__(
            anchor,
            _("Summon a spirit"),
            row(caption(_("Its grade")), self.grade, STRETCH),
            self._promise,
            row(
                (titled(names.attribute("edge"), self._edge), 1),
                titled(names.term_name("modifier"), self._modifier),
            ),
            self._specialised,
            self._odds,
            self._warning,
            self._forced,
            STRETCH,
            verb=_("Summon"),
            command=self._summon,
        )
        for field in (self.grade, self._edge, self._modifier, self._specialised, self._forced):
            field.edited.connect(self._read)
        self._read()
        # On a grade, Enter would choose that grade and not summon.
        (self._forced if form.refusal() else self.apply_button).setFocus()

    def _read(self) -> None:
        form = self._form
        form.edge = self._edge.value()
        form.modifier = self._modifier.value()
        form.specialised = self._specialised.isChecked()
        form.forced = self._forced.isChecked()
        # It is as tall as any grade needs, so that its button stays where it is.
        heights = [self._show(grade) for grade in (*form.grades, self.grade.value())]
        self.apply_button.setEnabled(form.action() is not None)
        self.resize(self.width(), max(heights))

    def _show(self, grade: int) -> int:
        """Gives the height that it takes."""
        form = self._form
        form.grade = grade
        self._odds.show_line(form.odds())
        self._promise.setText(form.promise())
        self._warning.say(form.warning())
        self._forced.setVisible(bool(form.refusal()))
        return self.heightForWidth(self.width())

    def apply(self) -> None:
        """Enter leaves it open while a refusal stands."""
        if self._form.action():
            super().apply()

    def _summon(self) -> None:
        if action := self._form.action():
            self._start(action)
