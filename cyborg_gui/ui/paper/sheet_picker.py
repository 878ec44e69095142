"""Which sheets to print, with what has changed on each since it last was."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised, first_few
from cyborg_gui.play.printed import changes_since_printed
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import CheckField
from cyborg_gui.ui.kit.labels import Label, shortened, tip
from cyborg_gui.ui.kit.layout import STRETCH, Item, Slot, column, row, scrolling
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.session import Session

_MOST_CHANGES, _AT_FIRST = 4, 20


class SheetPicker(QWidget):
    edited = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._slot = session, Slot()
        self.ticked: set[str] | None = None
        """``None`` is everyone in service, including those yet to come."""
        self.chosen: dict[str, str] = {}
        self._stale: set[str] = set()
        self._boxes: dict[str, CheckField] = {}
        self._only_stale = button("", lambda: self._tick_only(self._stale))
        everyone = button(_(session.game.words.whole_party), partial(self._tick_only, None))
        self._is_whole, self._more = False, button("", self._list_all)
        self.setLayout(
            column(row(everyone, self._only_stale, gap=4), (scrolling(self._slot), 1), self._more)
        )

    def refresh(self) -> None:
        campaign, game = self._session.campaign, self._session.game
        everyone = game.characters(campaign)
        changes = {c.id: changes_since_printed(campaign, game, c.id) for c in everyone}
        self._stale = {c.id for c in everyone if c.active and changes[c.id] != []}
        self._only_stale.setText(_("To reprint ({n})", n=len(self._stale)))
        self._only_stale.setEnabled(bool(self._stale))
        self.chosen = {
            c.id: c.name
            for c in everyone
            if (c.active if self.ticked is None else c.id in self.ticked)
        }
        self._is_whole |= any(c.id in (self.ticked or ()) for c in everyone[_AT_FIRST:])
        listed = everyone if self._is_whole else everyone[:_AT_FIRST]
        self._more.setText(_("Show all {n}", n=len(everyone)))
        self._more.setVisible(len(listed) < len(everyone))
        if self._slot.is_stale(([c.name for c in listed], changes)):
            self._boxes = {c.id: CheckField(shortened(c.name, 28)) for c in listed}
            self._slot.fill(
                column(*(self._line(id_, changes[id_]) for id_ in self._boxes), STRETCH)
            )
        for id_, box in self._boxes.items():
            box.show_value(id_ in self.chosen)

    def _list_all(self) -> None:
        self._is_whole = True
        self.refresh()

    def _line(self, id_: str, changes: list[str] | None) -> Item:
        self._boxes[id_].edited.connect(partial(self._tick, id_))
        if changes:
            said = first_few(changes, _MOST_CHANGES)
        else:
            said = _("never printed") if changes is None else _("up to date")
        label = Label(capitalised(said), "warning" if changes else "muted", font(12), wrap=True)
        label.setToolTip(tip(*changes or ()))
        label.setIndent(22)
        return column(self._boxes[id_], label, gap=0)

    def _tick(self, id_: str, ticked: bool) -> None:
        self._tick_only({*self.chosen, id_} if ticked else self.chosen.keys() - {id_})

    def _tick_only(self, ids: set[str] | None) -> None:
        self.ticked = ids
        self.edited.emit()
