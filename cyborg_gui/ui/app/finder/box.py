"""The box itself: type, move with the arrows, press Enter."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenuBar

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.ui.app.finder.commands import window_commands
from cyborg_gui.ui.app.workspace import Workspace
from cyborg_gui.ui.destinations import Destination
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.fields import search_field
from cyborg_gui.ui.kit.labels import Label, caption
from cyborg_gui.ui.kit.layout import Panel
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.finder import FinderPresenter
from cyborg_gui.ui.session import Session

_STEPS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_PageUp: -8,
    Qt.Key.Key_PageDown: 8,
}


class Finder(Panel):
    def __init__(self, session: Session, workspace: Workspace, menus: QMenuBar) -> None:
        self._session = session
        commands = window_commands(session, workspace, menus)
        self._presenter = FinderPresenter(session.campaign, session.game, session.referee, commands)
        self.query = search_field(_("A name, a word of a text, an action, or 3d6+2"))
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
        self._presenter.search(query)
        self.refusal.say(self._presenter.message())
        self.refusal.set_tone("bad" if self._presenter.refusal else "muted")
        self.list.show_cards(self._presenter.cards())

    def _choose(self, id_: str) -> None:
        if not id_:
            return
        self.close()
        target = self._presenter.found[int(id_)].target
        if isinstance(target, Destination):
            self._session.visit(target)
        elif isinstance(target, Target):
            self._session.beside_wanted.emit(target)
        else:
            target()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(self.list.selected)
        elif event.key() in _STEPS:
            self.list.step(_STEPS[event.key()])
        else:
            super().keyPressEvent(event)
