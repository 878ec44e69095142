"""The keys that answer an event, the same on every screen that lists events."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.buttons import Command, CommandGroup, action


class EventCommands:
    """Each is enabled only while there is something for it to answer."""

    def __init__(self, screen: QWidget, add: Command) -> None:
        self._answers: tuple[Command | None, ...] = ()
        self.add = action(screen, _("Add an event…"), add)
        self.apply = action(screen, _("Apply the event"), lambda: self._run(0), "Alt+A")
        self.later = action(screen, _("Put the event off"), lambda: self._run(1), "Alt+P")
        self.dismiss = action(screen, _("Dismiss the reminder"), lambda: self._run(2), "Alt+V")
        self.ignore = action(screen, _("Ignore the event"), lambda: self._run(3), "Alt+I")
        answers = self.apply, self.later, self.ignore, self.dismiss
        self.group = CommandGroup(_("Events"), [*answers, self.add])
        self.answer_with()

    def answer_with(
        self,
        apply: Command | None = None,
        later: Command | None = None,
        dismiss: Command | None = None,
        ignore: Command | None = None,
    ) -> None:
        self._answers = apply, later, dismiss, ignore
        self.apply.setEnabled(apply is not None)
        self.later.setEnabled(later is not None)
        self.dismiss.setEnabled(dismiss is not None)
        self.ignore.setEnabled(ignore is not None)

    def _run(self, rank: int) -> None:
        if answer := self._answers[rank]:
            answer()
