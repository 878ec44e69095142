"""The roster: the list of characters, a sheet or another page, and the wizard."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton

from cyborg_gui.core.language import N_, _, ngettext
from cyborg_gui.engine.dice import Dice
from cyborg_gui.play.character_draft import CharacterDraft
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.kit.buttons import Segments, button_for, entry, icon_button, pop_menu, with_menu
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import NumberField, TextField, search_field
from cyborg_gui.ui.kit.layout import Slot, column, holder, row, scrolling, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.roster.sheet_parts import RollPanel
from cyborg_gui.ui.roster.wizard import WizardFrame
from cyborg_gui.ui.session import OwnUndo, Session
from cyborg_gui.ui.widgets.screen import Screen


class RosterFrame(Screen):
    """A game's subclass gives the wizard, the pages and the cards."""

    DRAFT: ClassVar[type[CharacterDraft[Any]]]
    WORDS = {
        "new": N_("New character"),
        "random": N_("Random character"),
        "several": N_("Several at random…"),
        "how_many": N_("How many"),
        "empty": N_("The story is waiting for its heroes"),
    }

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.selected, self._roster = "", session.game.rules.roster
        self.wizard: WizardFrame[Any] | None = None
        self._given_up: tuple[CharacterDraft[Any], int] | None = None
        """A draft that Ctrl+Z brings back, until the campaign's next step."""
        self._ways = ways = [
            self.command(_(self.WORDS["new"]), self.begin, "Ctrl+N"),
            self.command(_(self.WORDS["random"]), partial(self._enlist_random, 1), "Ctrl+R"),
            self.command(_(self.WORDS["several"]), self._ask_squad, "Ctrl+Shift+R"),
            *self.more_ways(),
        ]
        self.search = search_field(_("Search the characters"))
        self.search.textChanged.connect(self.refresh)
        self.command(_("Search the characters"), self.search.setFocus, "Ctrl+F")
        self.list = CardList(CardsModel(), _(session.game.words.party))
        self.list.chosen.connect(self._choose)
        self.list.menu_wanted.connect(self._pop_menu)
        print_ = self.command(
            _("Print this sheet"), lambda: session.go(ScreenId.PRINT, self.selected), "Ctrl+P"
        )
        more = with_menu(
            icon_button("more", _("Duplicate, retire, delete"), role=""), self._fill_menu
        )
        self._rolls, pages = self.make_pages(button_for(print_, _("Print")), more)
        self.view = Segments({key: label for key, (label, _page) in pages.items()})
        self.view.edited.connect(self.refresh)
        self._side = holder(column(self.view, self.search, (self.list, 1), (self._rolls, 1)))
        self.view.setHidden(len(pages) < 2)
        self._side.setFixedWidth(px(276))
        self._wizard_slot, self._sheet = Slot(), pages["sheet"][1]
        advice = _("Make one step by step with its player, or let the program do it.")
        self._pages: dict[str, Any] = {key: page for key, (_label, page) in pages.items()} | {
            "sheet": scrolling(self._sheet),
            "empty": empty_state(
                "squad",
                _(self.WORDS["empty"]),
                advice,
                button_for(ways[0], role="primary"),
                *map(button_for, ways[1:]),
            ),
            "wizard": self._wizard_slot,
        }
        other = with_menu(
            icon_button("more", _("Other ways to add characters"), role=""),
            lambda menu: menu.addActions(ways[2:]),
        )
        self._tools = holder(
            row(button_for(ways[1]), button_for(ways[0], role="outline"), other, gap=5)
        )
        self.lay_out(
            row(self._side, *((page, 1) for page in self._pages.values()), gap=10), self._tools
        )
        self._show_wizard(self.DRAFT.resume(self.campaign, session.dice))

    def make_wizard(self, draft: Any) -> WizardFrame[Any]:
        raise NotImplementedError

    def make_pages(self, *tools: QPushButton) -> tuple[RollPanel, dict[str, tuple[str, Any]]]:
        """Labelled pages, each with ``refresh``; but the ``sheet``, with ``show_character``."""
        raise NotImplementedError

    def card(self, character: Any) -> Card:
        raise NotImplementedError

    def more_ways(self) -> list[QAction]:
        return []

    def _card(self, character: Any) -> Card:
        card = self.card(character)
        retired = ((_("retired"), "muted"),) * character.retired
        return (
            card
            if character.in_service
            else replace(card, tone="muted", badges=retired + card.badges)
        )

    def open(self, destination: Destination) -> None:
        """A wizard steps aside; “New character” brings it back as it was."""
        self._show_wizard(None)
        self.selected = destination.record
        self.search.clear()
        self.view.show_value("sheet")

    def refresh(self) -> None:
        everyone = self._roster.everyone(self.campaign)
        self.title.setText(
            _(self.WORDS["new"] if self.wizard else self.session.game.words.party).upper()
        )
        serving = sum(character.in_service for character in everyone)
        self.subtitle.setText(
            "" if self.wizard else ngettext("{n} in service", "{n} in service", serving)
        )
        cards = [self._card(character) for character in everyone]
        self.selected = (
            self.list.show_cards(cards, self.selected, self.search.text()) or self.selected
        )
        character = self.campaign.find(self._roster.kind, self.selected) or next(
            iter(everyone), None
        )
        page = "wizard" if self.wizard else self.view.value() if character else "empty"
        for name, widget in self._pages.items():
            widget.setVisible(name == page)
        for beside in (self._side, self._tools):
            beside.setVisible(page not in ("wizard", "empty"))
        for way in self._ways:
            way.setEnabled(not self.wizard)
        self.selected = character.id if character else ""
        if page == "sheet":
            self._sheet.show_character(character)
        elif page not in ("wizard", "empty"):
            self._pages[page].refresh()
        if not self.isVisible():
            self._rolls.start_afresh()
        self._rolls.refresh()

    def take_focus(self) -> None:
        (
            self.wizard or (self._rolls.dice if self.session.referee.waiting else self.list)
        ).setFocus()

    def _choose(self, id_: str) -> None:
        self.selected = id_
        self.view.show_value("sheet")
        self.refresh()

    def begin(self, how: Callable[[Campaign, Dice], CharacterDraft[Any]] | None = None) -> None:
        self._show_wizard(
            self.DRAFT.resume(self.campaign, self.session.dice)
            or (how or self.DRAFT.begin)(self.campaign, self.session.dice)
        )
        self.update_screen()
        self.take_focus()

    def _show_wizard(self, draft: CharacterDraft[Any] | None) -> None:
        self.wizard = self.make_wizard(draft) if draft else None
        self._wizard_slot.fill(self.wizard or column())
        if self.wizard:
            self.wizard.closed.connect(self._wizard_closed)
            self.wizard.changed.connect(self.update_screen)

    def _wizard_closed(self, id_: str) -> None:
        if self.wizard and not id_:
            self._given_up = self.wizard.draft, self.campaign.history.next_id()
        self.open(Destination(ScreenId.SQUAD, id_ or self.selected))
        self.update_screen()
        self.take_focus()

    def own_undo(self) -> OwnUndo | None:
        if self.wizard:
            return OwnUndo(
                _("the last change to this character") if self.wizard.draft.earlier else "",
                self.wizard.undo,
            )
        if self._given_up and self._given_up[1] == self.campaign.history.next_id():
            return OwnUndo(_("Give up"), self._bring_back)
        return None

    def _bring_back(self) -> None:
        if self._given_up:
            self._given_up[0].restore()
            self._given_up = None
            self.begin()

    def _enlist_random(self, count: int, names: tuple[str, ...] = (), missions: int = 0) -> None:
        squad = self._roster.random_squad(self.campaign, self.session.dice, count, names, missions)
        self.open(Destination(ScreenId.SQUAD, squad[0].id))
        self._roster.enlist(self.campaign, squad)

    def _ask_squad(self) -> None:
        count, names = (
            NumberField(1, 20),
            TextField(_("One a line. The others are suggested."), lines=4),
        )
        count.setValue(4)
        missions = NumberField(0, self.session.game.rules.most_missions)

        def enlist() -> None:
            given = tuple(name.strip() for name in names.value().splitlines() if name.strip())
            self._enlist_random(max(count.value(), len(given)), given, missions.value())

        fields = (
            row(
                titled(_(self.WORDS["how_many"]), count),
                titled(_("Missions behind them"), missions),
            ),
            titled(_("Names, if you have any"), names),
        )
        anchor = self._tools if self._tools.isVisible() else self.title
        Popover(anchor, _("Random characters"), *fields, verb=_("Create them"), command=enlist)

    def _pop_menu(self, id_: str, at: QPoint) -> None:
        self._choose(id_)
        pop_menu(self, self._fill_menu, at)

    def _fill_menu(self, menu: QMenu) -> None:
        campaign, character = self.campaign, self.campaign.get(self._roster.kind, self.selected)
        entry(
            menu,
            _("Duplicate"),
            lambda: self._choose(self._roster.duplicate(campaign, character).id),
        )
        retire = _("Recall to service") if character.retired else _("Retire")
        entry(
            menu,
            retire,
            lambda: self._roster.set_retired(campaign, character, not character.retired),
        )
        entry(menu, _("Delete"), lambda: self._roster.delete(campaign, character))
