"""The list of every test, with a field in which one can also be written."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import CheckButton, DiceButton
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.fields import search_field
from cyborg_gui.ui.kit.keys import ENTER_KEYS
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import Panel
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.in_place.other_test import OtherTestPresenter

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class OtherTest(Panel):
    def __init__(
        self,
        presenter: OtherTestPresenter,
        over: QWidget,
        chosen: Callable[[CheckButton | DiceButton], None],
    ) -> None:
        """It opens above ``over``, or in the middle of the window if that is hidden."""
        self._presenter = presenter
        self._chosen = chosen
        self.query = search_field(presenter.hint)
        self.query.setAccessibleName(_("Which test"))
        self.list = CardList(CardsModel(), _("Tests"), height=34)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._advice = caption(wrap=True)
        super().__init__(
            heading(_("Test the party")), self.query, (self.list, 1), self._advice, role="popover"
        )
        self.query.textChanged.connect(self._search)
        self.list.on_click(self._choose)
        window = over.window()
        self.setParent(window, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(min(px(420), window.width()), min(px(400), window.height()))
        if over.isVisible():
            corner = over.mapTo(window, over.rect().topRight()) - self.rect().bottomRight()
        else:
            corner = window.rect().center() - self.rect().center()
        self.move(window.mapToGlobal(QPoint(max(0, corner.x()), max(0, corner.y() - px(4)))))
        self._search("")
        self.show()
        self.query.setFocus()

    def _search(self, query: str) -> None:
        cards = self._presenter.search(query)
        self.list.show_cards(cards, cards[0].id if cards else "")
        if cards:
            self._advice.setText(_("Beside each test, the best chance in the party."))
        else:
            self._advice.setText(_("No such test. Try {examples}.", examples=self._presenter.hint))

    def _choose(self, id_: str) -> None:
        if id_:
            self.close()
            self._chosen(self._presenter.found[int(id_)])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._choose(self.list.selected)
        elif event.key() in _STEPS:
            self.list.step(_STEPS[event.key()])
        else:
            super().keyPressEvent(event)
