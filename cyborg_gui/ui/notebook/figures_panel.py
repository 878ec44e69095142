"""A person's figures, on their page."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.story.records import NotebookEntry
from cyborg_gui.ui.kit.buttons import button, entry, icon_button, with_menu
from cyborg_gui.ui.kit.cards import TALL, CardList, CardsModel
from cyborg_gui.ui.kit.labels import Label, heading, tip
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, holder, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.notebook.entry_picker import ask_for_card
from cyborg_gui.ui.presenters.cards import Card, CardSearch
from cyborg_gui.ui.presenters.notebook.figures import FiguresPresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import foe_cards


class FiguresPanel(Panel):
    """It hides itself for an entry that is no person."""

    _presenter: FiguresPresenter

    def __init__(self, session: Session, margin: int = 12) -> None:
        self._session = session
        self._card = CardList(CardsModel(), _("In play"))
        self._card.setSelectionMode(CardList.SelectionMode.NoSelection)
        self._card.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._card.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._card.setFixedHeight(px(TALL))
        self._card.clicked.connect(self._open_sheet)
        self._state = Label(tone="warning", face=font(13), wrap=True)
        self._troubles = Label(tone="bad", face=font(13), wrap=True)
        self._attacks = Label(face=font(13), wrap=True)
        self._heal = button(_("Heal"), lambda: self._presenter.heal(), "chip")
        self._heal.setToolTip(tip(_("Back to full health. A lost limb stays lost.")))
        self._more = with_menu(icon_button("more", _("Other figures, or none")), self._fill_menu)
        tools = row(
            button(_("Their sheet"), self._open_sheet, "chip"),
            self._heal,
            STRETCH,
            self._more,
            gap=5,
        )
        lines = column(self._card, self._state, self._troubles, self._attacks, gap=3)
        self._with_figures = holder(column(lines, tools, gap=6))
        self._give = button(_("Give figures…"), lambda: self._ask_for_foe(self._give), "chip")
        self._give.setToolTip(tip(_("Wounds and ammunition then go from fight to fight.")))
        title = row(heading(_("In play")), STRETCH, self._give)
        super().__init__(title, self._with_figures, gap=6, margin=margin)

    def show_entry(self, entry: NotebookEntry) -> None:
        self.setHidden(entry.kind != "person")
        self._presenter = FiguresPresenter(self._session.campaign, self._session.game, entry)
        shown = self._presenter.shown()
        self._give.setVisible(shown is None)
        self._with_figures.setVisible(shown is not None)
        if shown is None:
            return
        self._card.show_cards([shown.card])
        self._heal.setVisible(shown.may_heal)
        texts = {
            self._state: shown.state,
            self._troubles: shown.troubles,
            self._attacks: shown.attacks,
        }
        for label, text in texts.items():
            label.setText(text)
            label.setVisible(bool(text))

    def _open_sheet(self) -> None:
        self._session.visit(self._presenter.sheet())

    def _fill_menu(self, menu: QMenu) -> None:
        entry(menu, _("Give other figures…"), lambda: self._ask_for_foe(self._more))
        entry(menu, _("Take the figures away"), self._presenter.take_away)

    def _ask_for_foe(self, anchor: QWidget) -> None:
        offered = foe_cards(self._session, whole=False)
        cards = foe_cards(self._session)

        def found(query: str) -> list[Card]:
            return list(filter(CardSearch(query).finds, cards)) if query else offered

        ask_for_card(
            self._session,
            anchor,
            found,
            lambda foe_id, _query: self._presenter.give(foe_id),
            title=_("The figures of…"),
            hint=_("Search the bestiary"),
            verb=_("Give"),
        )
