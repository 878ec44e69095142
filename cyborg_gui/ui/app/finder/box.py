"""The box itself: type, move with the arrows, press Enter."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenuBar

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.core.text import dotted
from cyborg_gui.ui.app.finder.findings import Finding, Index
from cyborg_gui.ui.app.workspace import Workspace
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.fields import search_field
from cyborg_gui.ui.kit.labels import Label, caption
from cyborg_gui.ui.kit.layout import Panel
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.session import Session


class Finder(Panel):
    def __init__(self, session: Session, workspace: Workspace, menus: QMenuBar) -> None:
        self._index = Index(session, workspace, menus)
        self._found: list[Finding] = []
        self.query = search_field(_("An action, a name, a table, a word of the log, or 3d6+2"))
        self.query.setFont(font(17))
        self.refusal = Label("", "bad", wrap=True)
        self.list = CardList(CardsModel(), _("Results"), height=48)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        super().__init__(
            self.query,
            self.refusal,
            (self.list, 1),
            caption(_("↑ ↓ to choose · Enter to go · Esc to close")),
            role="popover",
            margin=12,
        )
        self.query.textChanged.connect(self._search)
        self.list.on_click(self._choose)
        window = workspace.window()
        self.setParent(window, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(min(px(660), window.width()), min(px(500), window.height() - px(70)))
        self.move(window.mapToGlobal(QPoint((window.width() - self.width()) // 2, px(56))))
        self._search("")
        self.show()
        self.query.setFocus()

    def _search(self, query: str) -> None:
        self._found, refusal = self._index.find(query), ""
        try:
            self._found[:0] = filter(None, [self._index.roll(query)])
        except UserError as error:
            self._found, refusal = [], str(error)
        self.refusal.say(refusal or ("" if self._found else _("Nothing matches.")))
        self.refusal.set_tone("bad" if refusal else "muted")
        self.list.show_cards(
            [
                Card(str(n), each.title, dotted(each.kind, each.detail), figure=each.keys)
                for n, each in enumerate(self._found)
            ]
        )

    def _choose(self, id_: str) -> None:
        if id_:
            self.close()
            self._found[int(id_)].run()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {
            Qt.Key.Key_Up: -1,
            Qt.Key.Key_Down: 1,
            Qt.Key.Key_PageUp: -8,
            Qt.Key.Key_PageDown: 8,
        }
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(self.list.id_at(self.list.currentIndex()))
        elif event.key() in steps and self._found:
            wanted = self.list.currentIndex().row() + steps[event.key()]
            self.list.setCurrentIndex(
                self.list.cards.index(max(0, min(wanted, len(self._found) - 1)))
            )
        else:
            super().keyPressEvent(event)
