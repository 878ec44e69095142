"""A page at the right of the workspace. It leaves the keyboard, and a waiting roll, alone."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.records import NotebookEntry
from cyborg_gui.ui.clocks.editor import edit_clock
from cyborg_gui.ui.clocks.list import ClockList
from cyborg_gui.ui.kit.buttons import button, icon_button, repeatable
from cyborg_gui.ui.kit.card_painting import ROOMY
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.labels import heading, tip
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, Slot, column, holder, row, scrolling
from cyborg_gui.ui.kit.markdown_document import BlockAction
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.notebook.figures_panel import FiguresPanel
from cyborg_gui.ui.notebook.into_fight import offer_fight
from cyborg_gui.ui.notebook.showing import show_to_players
from cyborg_gui.ui.presenters.beside.page import Offer, Page, Passage
from cyborg_gui.ui.presenters.beside.panel import OFFER_LABELS, BesidePresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.handout import give_handout
from cyborg_gui.ui.widgets.link_card import PageHead
from cyborg_gui.ui.widgets.linked_text import LinkedText
from cyborg_gui.ui.widgets.writing import Writing

_WIDTH = 340
_MOST_PASSAGES = 3
_BACK = QKeySequence("Alt+Left")


class _PassageView(QWidget):
    def __init__(self, session: Session, reveal: BlockAction) -> None:
        super().__init__()
        self._reveal = reveal
        self._may_reveal = False
        self._title = heading("")
        self._text = LinkedText(session)
        self.setLayout(column(self._title, self._text, gap=2))

    def show_passage(self, passage: Passage, page: Page) -> None:
        self._title.setText(passage.title.upper())
        self._title.set_tone("warning" if passage.is_secret else "muted")
        self._text.setAccessibleName(passage.title)
        may_reveal = passage.is_secret and page.named.target.kind == "entry"
        if may_reveal != self._may_reveal:
            self._may_reveal = may_reveal
            self._text.offer(self._reveal if may_reveal else None)
        self._text.show_text(passage.text, page.named.mission, page.named.target)


def _list(name: str) -> CardList:
    cards = CardList(CardsModel(), name, height=ROOMY)
    cards.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    cards.setSelectionMode(CardList.SelectionMode.NoSelection)
    cards.want_room_for_cards()
    return cards


class BesidePanel(QWidget):
    def __init__(self, session: Session, workspace: QWidget) -> None:
        super().__init__(workspace)
        self._session = session
        self._presenter = BesidePresenter(session.campaign, session.game)
        self._head = PageHead(session.campaign.pictures.get)
        self._buttons = {offer: self._button_for(offer) for offer in OFFER_LABELS}
        self._offers = holder(Flow(*self._buttons.values()))
        self._figures = FiguresPanel(session, margin=0)
        reveal = BlockAction(_("Reveal to the players"), "eye", self._presenter.reveal)
        self._passages = [_PassageView(session, reveal) for _place in range(_MOST_PASSAGES)]
        self._clock = ClockList(session, self._edit_clock)
        self._table = Slot()
        self._lines = _list(_("In play"))
        self._text = Writing(session, _("Write here, for the players…"))
        self._text.edited.connect(partial(self._presenter.write, "text"))
        self._secrets = Writing(session, _("Write here, for the GM alone…"))
        self._secrets.edited.connect(partial(self._presenter.write, "secrets"))
        public = column(heading(_("What the players may know")), self._text, gap=2)
        secret = column(heading(_("For the GM alone"), "warning"), self._secrets, gap=2)
        self._blank = holder(column(public, secret, gap=12))
        self._mentions = _list(_("Mentioned in"))
        self._mentions.on_click(lambda id_: self.open(self._presenter.source_of(id_)))
        self._mentions_part = holder(column(heading(_("Mentioned in")), self._mentions, gap=4))
        body = column(
            self._head,
            self._offers,
            self._clock,
            self._table,
            self._lines,
            self._figures,
            *self._passages,
            self._blank,
            self._mentions_part,
            (QWidget(), 1),
            gap=12,
        )
        body.setContentsMargins(0, 0, px(4), 0)
        self._scrolled = scrolling(holder(body))
        self.setLayout(page := column(Panel(self._tools(), (self._scrolled, 1), gap=6)))
        page.setContentsMargins(0, px(6), px(12), px(10))
        self.setFixedWidth(px(_WIDTH))
        QShortcut(QKeySequence("Esc"), self, self.dismiss, autoRepeat=False)
        QShortcut(QKeySequence("Alt+Right"), self, self._back.setFocus, autoRepeat=False)
        workspace.installEventFilter(self)
        session.changed.connect(self._refresh)

    def _tools(self) -> QWidget:
        self._back = repeatable(button(_("Back"), self._go_back, "quiet", "back"))
        self._back.setToolTip(tip(_BACK.toString(QKeySequence.SequenceFormat.NativeText)))
        home = button(_("Open its page"), self._go_home, "quiet", "edit")
        close = icon_button("close", _("Close the panel"), self.dismiss)
        return holder(row(self._back, STRETCH, home, close, gap=4))

    def open(self, target: Target) -> None:
        self._finish_writing()
        self._presenter.open(target)
        self._turn()

    def dismiss(self) -> None:
        self._finish_writing()
        self._presenter.close()
        self._refresh()

    def _go_back(self) -> None:
        self._finish_writing()
        self._presenter.go_back()
        self._turn()

    def _finish_writing(self) -> None:
        self._text.finish()
        self._secrets.finish()

    def _turn(self) -> None:
        self._refresh()
        self._scrolled.verticalScrollBar().setValue(0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Back is not a shortcut: the fight has that key too, and Qt would then obey neither."""
        if event.type() != QEvent.Type.ShortcutOverride or not self.isVisible():
            return False
        assert isinstance(event, QKeyEvent)
        if QKeySequence(event.keyCombination()) != _BACK:
            return False
        if not event.isAutoRepeat():
            self._go_back()
        event.accept()
        return True

    def _refresh(self) -> None:
        page = self._presenter.page()
        if page:
            self._show(page)
        self.setVisible(page is not None)

    def _show(self, page: Page) -> None:
        self._head.show_page(replace(page, state="") if page.has_figures or page.clock else page)
        self._clock.show_clocks([page.clock] if page.clock else [])
        self._clock.setVisible(page.clock is not None)
        self._show_table(page)
        if page.has_figures:
            self._figures.show_entry(self._entry())
        else:
            self._figures.hide()
        for offer, each in self._buttons.items():
            each.setVisible(offer in page.offers)
        self._offers.setVisible(bool(page.offers))
        is_new = self._presenter.is_new
        passages = [] if is_new else page.passages
        for place, view in enumerate(self._passages):
            view.setVisible(place < len(passages))
        for view, passage in zip(self._passages, passages, strict=False):
            view.show_passage(passage, page)
        self._lines.show_cards(page.lines)
        self._lines.setVisible(bool(page.lines))
        self._blank.setVisible(is_new)
        if is_new:
            fields = (self._text, self._secrets)
            for field, text in zip(fields, self._presenter.texts(), strict=True):
                field.mission = page.named.mission
                field.show_value(text)
        mentions = self._presenter.mention_cards()
        self._mentions.show_cards(mentions)
        self._mentions_part.setVisible(bool(mentions))

    def _show_table(self, page: Page) -> None:
        if page.table and self._table.is_stale(True):
            from cyborg_gui.ui.random_tables.page import TableBeside

            self._table_page = TableBeside(self._session)
            self._table.fill(self._table_page)
        if page.table:
            self._table_page.show_table(page.table)
        self._table.setVisible(page.table is not None)

    def _button_for(self, offer: Offer) -> QWidget:
        commands: dict[Offer, Callable[[QWidget], object]] = {
            "show": self._show_entry,
            "enter_fight": lambda anchor: offer_fight(self._session, anchor, self._entry()),
            "give_clue": lambda _anchor: self._give_clue(),
            "give_handout": self._give_handout,
            "play": lambda _anchor: self._play(self._presenter.play_scene),
            "start": lambda _anchor: self._play(self._presenter.start_fight),
        }
        made = button(_(OFFER_LABELS[offer]), lambda: commands[offer](made))
        return made

    def _edit_clock(self, clock: Clock) -> None:
        edit_clock(self._session, self._clock, clock, self._session.campaign.info.mission)

    def _entry(self) -> NotebookEntry:
        return self._session.campaign.get(NotebookEntry, self._presenter.target.id)

    def _show_entry(self, anchor: QWidget) -> None:
        show_to_players(self._session, anchor, self._entry())

    def _give_clue(self) -> None:
        """To those who have just passed a test, if any."""
        self._presenter.give_clue(self._session.rolls_in_place().succeeded)

    def _give_handout(self, anchor: QWidget) -> None:
        give_handout(self._session, anchor, self._presenter.target.id)

    def _play(self, begin: Callable[[], None]) -> None:
        begin()
        self._go_home()

    def _go_home(self) -> None:
        if page := self._presenter.page():
            self.dismiss()
            self._session.visit(page.home)
