"""The party screen: the list of characters, beside a sheet or another page; or else the wizard."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic

from msgspec import Struct
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.engine.dice import Dice
from cyborg_gui.play.character_draft import C, CharacterDraft
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.kit.buttons import Segments, button_for, icon_button, pop_menu, with_menu
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import LineField, TextField, search_field
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import STRETCH, Slot, column, holder, row, scrolling, titled
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.roster import GRID, MEMORIAL, SHEET, RosterPresenter
from cyborg_gui.ui.roster.ready_made import ReadyMade
from cyborg_gui.ui.roster.sheet_parts import SheetRollPanel
from cyborg_gui.ui.session import OwnUndo, Session
from cyborg_gui.ui.widgets.ready_offer import ready_button
from cyborg_gui.ui.widgets.screen import Screen
from cyborg_gui.ui.widgets.setting import SettingChoice

if TYPE_CHECKING:
    from cyborg_gui.ui.roster.skill_grid import SkillGridPage
    from cyborg_gui.ui.roster.wizard import WizardFrame

_USUAL_MISSIONS = 5


class RosterParts(Struct, Generic[C], frozen=True):
    """What a game puts on the screen."""

    rolls: SheetRollPanel
    sheet: QWidget
    show_character: Callable[[C], object]


class RosterFrame(Screen, Generic[C]):
    """A game's subclass makes the parts and the wizard."""

    def __init__(self, session: Session, presenter: RosterPresenter[C]) -> None:
        super().__init__(session)
        self.presenter = presenter
        self.wizard: WizardFrame[C] | None = None
        words = presenter.WORDS
        new = self.command(_(words.new), self.begin, "Ctrl+N")
        random = self.command(_(words.random), self._enlist_random, "Ctrl+R")
        several = self.command(_(words.several), self._ask_for_several, "Ctrl+Shift+R")
        veteran = self.command(_("Random veteran…"), self._ask_for_veteran)
        from_paper = self.command(_("Type one in from paper"), self._begin_on_paper)
        others = [several, veteran, from_paper]
        self._ways_to_add = [new, random, *others]
        self.search = search_field(_("Search the characters"))
        self.search.textChanged.connect(self.refresh)
        self._find = self.command(_("Search the characters"), self.search.setFocus, "Ctrl+F")
        self.list = CardList(CardsModel(), _(session.game.words.party))
        self.list.chosen.connect(self._choose)
        self.list.menu_wanted.connect(self._pop_menu)
        self._parts = parts = self.make_parts(*self._sheet_tools())
        self.view = Segments({SHEET: _("Sheet"), GRID: _("Skills"), MEMORIAL: _("Memorial")})
        self.view.edited.connect(self._turn_to)
        self._side_column = column(self.view, self.search, (self.list, 1), parts.rolls)
        self._side = holder(self._side_column)
        self._side.setFixedWidth(px(276))
        self._ready_made = ReadyMade(words.ready_made, presenter.ready_made, self._enlist_ready)
        switch = session.game.rules.setting_switch
        self._setting = SettingChoice(self.campaign, switch) if switch else None
        self._grid_slot = Slot()
        self._memorial_slot = Slot()
        self._pages: dict[str, QWidget] = {
            SHEET: scrolling(parts.sheet),
            GRID: self._grid_slot,
            MEMORIAL: self._memorial_slot,
        }
        soon = Label(_("Playing tonight?"), "muted")
        self._tonight = holder(row(STRETCH, soon, ready_button(session), STRETCH, margin=10))
        self._empty = empty_state(
            "squad",
            _(words.empty),
            _("Make one step by step with its player, or let the program do it."),
            button_for(new, role="primary"),
            *map(button_for, (random, several, from_paper)),
            under=[self._ready_made, *([self._setting] if self._setting else []), self._tonight],
        )
        self._wizard_slot = Slot()
        more = with_menu(
            icon_button("more", _("Other ways to add characters"), role=""),
            lambda menu: menu.addActions(others),
        )
        ways = self._ready_made.button, button_for(random), button_for(new, role="outline")
        self._tools = holder(row(*ways, more, gap=5))
        main = (*self._pages.values(), self._empty, self._wizard_slot)
        self.lay_out(row(self._side, *((widget, 1) for widget in main), gap=10), self._tools)
        self._follow_draft()

    def make_parts(self, *tools: QPushButton) -> RosterParts[C]:
        """The tools go at the head of the sheet."""
        raise NotImplementedError

    def make_wizard(self, draft: CharacterDraft[C]) -> "WizardFrame[C]":
        """It imports the wizard, which the start can do without."""
        raise NotImplementedError

    def make_grid(self) -> "SkillGridPage[Any, C]":
        """It imports the grid, likewise."""
        raise NotImplementedError

    def tests_button(self) -> QPushButton:
        """For a game that has a screen of tests."""
        return icon_button("more", _("Set up any test"), lambda: self._take_to(ScreenId.TESTS))

    def _sheet_tools(self) -> tuple[QPushButton, QPushButton]:
        self._print = self.command(
            _("Print this sheet"), lambda: self._take_to(ScreenId.PRINT), "Ctrl+P"
        )
        more = icon_button("more", _("Duplicate, retire, delete"), role="")
        return button_for(self._print, _("Print")), with_menu(more, self._fill_menu)

    def _take_to(self, screen: ScreenId) -> None:
        self.session.go(screen, self.presenter.selected)

    def open(self, destination: Destination) -> None:
        self.presenter.show_sheet(destination.record)
        self._follow_draft()
        self.search.clear()

    def refresh(self) -> None:
        presenter = self.presenter
        title = presenter.WORDS.new if self.wizard else self.session.game.words.party
        self.title.setText(_(title).upper())
        listing = presenter.listing()
        self.subtitle.setText(listing.subtitle)
        found = self.list.show_cards(listing.cards, presenter.selected, self.search.text())
        character = presenter.settle_on(found)
        listed = character is not None and not self.wizard
        for key, widget in self._pages.items():
            widget.setVisible(listed and key == presenter.page)
        self._empty.setVisible(not (character or self.wizard))
        self._tonight.setVisible(not self.campaign.count(Mission))
        if self._setting:
            self._setting.refresh()
        self._wizard_slot.setVisible(bool(self.wizard))
        self._side.setVisible(listed)
        self._tools.setVisible(listed)
        self.view.show_value(presenter.page)
        for way in self._ways_to_add:
            way.setEnabled(not self.wizard)
        self._find.setEnabled(listed)
        self._print.setEnabled(listed)
        if character and listed:
            self._refresh_page(character)
        if not self.isVisible():
            self._parts.rolls.start_afresh()
        self._parts.rolls.refresh()
        self._side_column.setStretchFactor(self._parts.rolls, int(self._parts.rolls.is_in_use))

    def _refresh_page(self, character: C) -> None:
        if self.presenter.page == SHEET:
            self._parts.show_character(character)
        elif self.presenter.page == GRID:
            if self._grid_slot.is_stale(GRID):
                self.grid = self.make_grid()
                self._grid_slot.fill(self.grid)
            self.grid.refresh()
        else:
            if self._memorial_slot.is_stale(MEMORIAL):
                self._make_memorial()
            self.memorial.refresh()

    def _make_memorial(self) -> None:
        """When it is first shown, which spares the start."""
        from cyborg_gui.ui.presenters.memorial import MemorialPresenter
        from cyborg_gui.ui.roster.memorial import Memorial

        roster = self.presenter.DRAFT.ROSTER
        dead = MemorialPresenter(self.campaign, self.session.game, roster, self.presenter.career)
        self.memorial = Memorial(self.session, dead)
        self._memorial_slot.fill(self.memorial)

    def take_focus(self) -> None:
        if self.wizard:
            self.wizard.setFocus()
        elif self.session.referee.in_progress and not self.session.sent_from:
            # One who was sent to a sheet came to type a figure there, and not a die.
            self._parts.rolls.dice.setFocus()
        else:
            self.list.setFocus()

    def _choose(self, id_: str) -> None:
        self.presenter.show_sheet(id_)
        self.refresh()

    def _turn_to(self, page: str) -> None:
        self.presenter.page = page
        self.refresh()

    def begin(self, how: Callable[[Campaign, Dice], CharacterDraft[C]] | None = None) -> None:
        self.presenter.begin(how)
        self._open_or_close_wizard()

    def _begin_on_paper(self) -> None:
        self.begin(self.presenter.DRAFT.on_paper)

    def _finish(self) -> None:
        self.presenter.finish()
        self._open_or_close_wizard()

    def _give_up(self) -> None:
        self.presenter.give_up()
        self._open_or_close_wizard()

    def _open_or_close_wizard(self) -> None:
        self._follow_draft()
        self.search.clear()
        self.update_screen()
        self.take_focus()

    def _follow_draft(self) -> None:
        """There is a wizard while the presenter has a draft open."""
        draft = self.presenter.draft
        self.wizard = self.make_wizard(draft) if draft else None
        self._wizard_slot.fill(self.wizard or column())
        if self.wizard:
            self.wizard.finished.connect(self._finish)
            self.wizard.given_up.connect(self._give_up)
            self.wizard.changed.connect(self.update_screen)

    def own_undo(self) -> OwnUndo | None:
        title = self.presenter.undo_title()
        return None if title is None else OwnUndo(title, self._undo_draft)

    def _undo_draft(self) -> None:
        self.presenter.undo()
        if not self.wizard:
            self._open_or_close_wizard()

    def _enlist_random(self, count: int = 1, names: str = "", missions: int = 0) -> None:
        self.search.clear()
        self.presenter.enlist_random(count, names, missions)

    def _enlist_ready(self, id_: str) -> None:
        self.search.clear()
        self.presenter.enlist_ready_made(id_)

    def _ask_for_several(self) -> None:
        count = NumberField(1, 20)
        count.setValue(4)
        missions = NumberField(0, self.session.game.rules.most_missions)
        names = TextField(_("One a line. The others are suggested."), lines=4)
        Popover(
            self._tools if self._tools.isVisible() else self.title,
            _("Random characters"),
            row(
                titled(_(self.presenter.WORDS.how_many), count),
                titled(_("Missions behind them"), missions),
            ),
            titled(_("Names, if you have any"), names),
            verb=_("Create them"),
            command=lambda: self._enlist_random(count.value(), names.value(), missions.value()),
        )

    def _ask_for_veteran(self) -> None:
        missions = NumberField(1, self.session.game.rules.most_missions)
        missions.setValue(_USUAL_MISSIONS)
        name = LineField(_("Leave it empty for a suggestion"), draft=True)
        Popover(
            self._tools if self._tools.isVisible() else self.title,
            _("Random veteran"),
            row(titled(_("Missions played"), missions), (titled(_("Name"), name), 1)),
            verb=_("Create"),
            command=lambda: self._enlist_random(1, name.text(), missions.value()),
        )

    def _pop_menu(self, id_: str, at: QPoint) -> None:
        self._choose(id_)
        pop_menu(self, self._fill_menu, at)

    def _fill_menu(self, menu: QMenu) -> None:
        fill_menu(menu, self.presenter.menu())
