"""A small form in which the GM finds an entry of the notebook."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.story.records import EntryKind, NotebookEntry
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.fields import search_field
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.notebook.picker import EntryPicker
from cyborg_gui.ui.session import Session


def pick_entry(
    session: Session,
    anchor: QWidget,
    chosen: Callable[[NotebookEntry], None],
    kinds: Sequence[EntryKind] = (),
) -> None:
    """One of these kinds, or of any. A name that is typed may also make a new entry."""
    picker = EntryPicker(session.campaign, session.game, kinds)
    ask_for_card(
        session,
        anchor,
        picker.cards,
        lambda card_id, query: chosen(picker.take(card_id, query)),
        title=_("Notebook"),
        hint=_("Search, or type a new name"),
        verb=_("Add"),
    )


def ask_for_card(
    session: Session,
    anchor: QWidget,
    cards_for: Callable[[str], list[Card]],
    chosen: Callable[[str, str], None],
    *,
    title: str,
    hint: str,
    verb: str,
) -> None:
    """A click or Enter calls ``chosen`` with the card's id and with what was typed."""
    search = search_field(hint)
    cards = CardList(CardsModel(), title, height=50, pictures=session.campaign.pictures.get)
    cards.setMinimumSize(px(340), px(300))
    for key, step in ((Qt.Key.Key_Up, -1), (Qt.Key.Key_Down, 1)):
        shortcut = QShortcut(key, search, context=Qt.ShortcutContext.WidgetShortcut)
        shortcut.activated.connect(partial(cards.step, step))

    def choose() -> None:
        if cards.selected:
            chosen(cards.selected, search.text())

    def show_cards() -> None:
        selected = cards.show_cards(cards_for(search.text()))
        popover.apply_button.setEnabled(bool(selected))

    popover = Popover(anchor, title, search, (cards, 1), verb=verb, command=choose)
    search.textChanged.connect(show_cards)
    cards.clicked.connect(popover.apply)
    show_cards()
