"""Where an entry is named or used, beside its page."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, pgettext
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.notebook.page import Citation


class Citations(Panel):
    def __init__(self, go_to: Callable[[Target], object], mission_button: QWidget) -> None:
        super().__init__()
        self._targets: dict[str, Target] = {}
        title = pgettext("an entry", "Mentioned in")
        self.list = CardList(CardsModel(), title, height=50)
        self.list.setMinimumHeight(px(100))
        self.list.on_click(lambda id_: go_to(self._targets[id_]))
        self._advice = caption(
            _("Nowhere yet. Write its name in a scene or on another page: it becomes a link."),
            wrap=True,
        )
        parts = (heading(title), self._advice, (self.list, 1000), STRETCH)
        self.setLayout(column(*parts, mission_button, margin=12))

    def show_citations(self, citations: list[Citation]) -> None:
        self._targets = {each.card.id: each.target for each in citations}
        self.list.cards.set_rows([each.card for each in citations])
        self.list.clearSelection()
        self.list.setVisible(bool(citations))
        self._advice.setHidden(bool(citations))
