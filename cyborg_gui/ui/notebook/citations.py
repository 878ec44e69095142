"""Where an entry is named or used, beside its page."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.notebook.page import EntryPresenter

_MENTIONS_AT_FIRST = 15
"""Each takes a parsing, and thousands of texts may name a city."""
_MORE = "more"


class Citations(Panel):
    def __init__(self, go_to: Callable[[Target], object], mission_button: QWidget) -> None:
        super().__init__()
        self._go_to = go_to
        self._presenter: EntryPresenter
        self._subject: Target | None = None
        self._most = _MENTIONS_AT_FIRST
        self._targets: dict[str, Target] = {}
        title = _("Mentioned in")
        self.list = CardList(CardsModel(), title, height=50)
        self.list.setMinimumHeight(px(100))
        self.list.on_click(self._follow)
        self._advice = caption(
            _("Nowhere yet. Write its name in a scene or on another page: it becomes a link."),
            wrap=True,
        )
        parts = (heading(title), self._advice, (self.list, 1000), STRETCH)
        self.setLayout(column(*parts, mission_button, margin=12))

    def show_entry(self, presenter: EntryPresenter) -> None:
        if presenter.target != self._subject:
            self._subject = presenter.target
            self._most = _MENTIONS_AT_FIRST
            self.list.scrollToTop()
        self._presenter = presenter
        citations, has_more = presenter.citations(self._most)
        self._targets = {each.card.id: each.target for each in citations}
        cards = [each.card for each in citations]
        if has_more:
            cards.append(Card(_MORE, _("More"), is_fold=True))
        self.list.cards.set_rows(cards)
        self.list.clearSelection()
        self.list.setVisible(bool(citations))
        self._advice.setHidden(bool(citations))

    def _follow(self, card_id: str) -> None:
        if card_id == _MORE:
            self._most *= 4
            self.show_entry(self._presenter)
        else:
            self._go_to(self._targets[card_id])
