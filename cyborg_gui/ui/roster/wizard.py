"""The wizard's frame: its steps, its buttons, and the character so far."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.play.character_draft import CharacterDraft
from cyborg_gui.ui.kit.buttons import Command, Segments, action, button, button_for
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, heading
from cyborg_gui.ui.kit.layout import STRETCH, Item, Panel, Slot, column, row, scrolling
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.session import Session

R = TypeVar("R", bound=CharacterDraft[Any])
SoFar: TypeAlias = dict[str, list[tuple[str, str]]]
"""Titled parts of a sheet, each with its labels and values."""


class WizardPage(QWidget, Generic[R]):
    """``TITLE`` and ``ADVICE`` are not yet translated."""

    TITLE = ADVICE = ""
    changed = Signal()
    refused = Signal(str)

    def __init__(self, session: Session, draft: R) -> None:
        super().__init__()
        self.session, self.draft = session, draft
        self.build()

    def build(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def at_random(self) -> tuple[str, Command] | None:
        """The button that leaves this page to chance, if there is one."""
        return None

    def does(self, change: Callable[..., object], *given: object) -> Callable[..., None]:
        """A slot that changes the draft, then has the wizard show the result."""

        def slot(*values: object) -> None:
            try:
                change(*given, *values)
            finally:
                self.changed.emit()

        return slot


class WizardFrame(QWidget, Generic[R]):
    closed = Signal(str)
    """With the new character's id, or nothing if it was given up."""
    changed = Signal()
    page: Any

    def __init__(self, session: Session, draft: R) -> None:
        super().__init__()
        self.session, self.draft = session, draft
        self._steps_slot = Slot()
        self._title, self._advice = Label(face=font(28, title=True)), Label(tone="muted", wrap=True)
        self.refusal = Label(tone="bad", wrap=True)
        self._slot, self._summary = Slot(), Slot()
        self._summary.setFixedWidth(px(232))
        self._again = button("", self._leave_to_chance, picture="dice")
        self._back = button(_("Back"), lambda: self._go_to(draft.step - 1))
        forward = action(self, _("Next"), self._forward, "Ctrl+Return")
        self.addAction(forward)
        self._next = button_for(forward, role="primary")
        main = Panel(
            self._steps_slot,
            row(self._title, STRETCH, self._again),
            self._advice,
            (scrolling(self._slot), 1),
            row(button(_("Give up"), self._give_up), (self.refusal, 1), self._back, self._next),
            gap=10,
            margin=18,
        )
        self.setLayout(row((main, 1), self._summary, gap=10))
        self._show_page()

    def pages(self) -> Sequence[type[WizardPage[Any]]]:
        raise NotImplementedError

    def so_far(self) -> SoFar:
        raise NotImplementedError

    def _show_page(self) -> None:
        step, pages = self.draft.step, self.pages()
        self.page = pages[step](self.session, self.draft)
        self.page.changed.connect(self._refresh)
        self.page.refused.connect(self.refusal.setText)
        self._slot.fill(self.page)
        self._title.setText(_(self.page.TITLE))
        self._advice.setText(_(self.page.ADVICE))
        chance = self.page.at_random()
        self._again.setText(f" {chance[0]}" if chance else "")
        self._again.setVisible(bool(chance))
        self._back.setEnabled(step > 0)
        self._next.setText(_("Finish") if step == len(pages) - 1 else _("Next"))
        self._refresh()
        self.setFocusProxy(self.page if self.page.focusProxy() else self._next)
        self.setFocus()

    def _refresh(self) -> None:
        self.refusal.clear()
        self.page.refresh()
        if self._steps_slot.is_stale(pages := self.pages()):
            self._steps = Segments(
                {n: f"{n + 1}. {_(page.TITLE)}" for n, page in enumerate(pages)}, wrap=True
            )
            self._steps.edited.connect(self._go_to)
            self._steps_slot.fill(self._steps)
        self._steps.show_value(self.draft.step)
        self._show_summary(local(self.draft.character.name), self.so_far())
        self.changed.emit()

    def _show_summary(self, name: str, parts: SoFar) -> None:
        if not self._summary.is_stale((name, parts)):
            return
        items: list[Item] = [ElidedLabel(name or "…", "accent", font(26, title=True))]
        for title, lines in parts.items():
            rows: list[Item] = [
                row((ElidedLabel(what), 1), Label(value, face=font(bold=True)))
                for what, value in lines
            ]
            items.append(column(heading(title), *rows or [Label("…", "muted")], gap=5))
        self._summary.fill(scrolling(Panel(*items, STRETCH, gap=12, margin=16)))

    def undo(self) -> None:
        step = self.draft.step
        self.draft.undo()
        if step == self.draft.step:
            self._refresh()
        else:
            self._show_page()

    def _go_to(self, step: int) -> None:
        self.setFocusProxy(self._next)
        self._next.setFocus()  # A die half typed is taken as the keyboard leaves its box.
        self.draft.go_to(min(step, len(self.pages()) - 1))
        self._show_page()

    def _leave_to_chance(self) -> None:
        self.page.at_random()[1]()
        self._refresh()

    def _forward(self) -> None:
        if self.draft.step < len(self.pages()) - 1:
            self._go_to(self.draft.step + 1)
        else:
            self.closed.emit(self.draft.finish().id)

    def _give_up(self) -> None:
        self.draft.abandon()
        self.closed.emit("")
