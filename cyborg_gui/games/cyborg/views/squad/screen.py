"""The squad: the roster, a sheet or the grid of skills, and the wizard."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu

from cyborg_gui.core.language import _, ngettext
from cyborg_gui.games.cyborg.models.catalogue import roster_cards
from cyborg_gui.games.cyborg.play import roster
from cyborg_gui.games.cyborg.play.recruit import Recruit
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.rules.sheet import LAST_MISSION
from cyborg_gui.games.cyborg.views.squad.check_panel import CheckPanel
from cyborg_gui.games.cyborg.views.squad.grid_view import GridView
from cyborg_gui.games.cyborg.views.squad.memorial import Memorial
from cyborg_gui.games.cyborg.views.squad.sheet_view import SheetView
from cyborg_gui.games.cyborg.views.wizard.wizard import Wizard
from cyborg_gui.ui.kit.buttons import Segments, button_for, entry, icon_button, pop_menu, with_menu
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import NumberField, TextField, search_field, settle_fields
from cyborg_gui.ui.kit.layout import Slot, column, holder, row, scrolling, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.screen import Screen
from cyborg_gui.ui.session import OwnUndo, Session


class SquadScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._selected = ""
        self.wizard: Wizard | None = None
        self._given_up: tuple[Recruit, int] | None = None
        """A draft that Ctrl+Z brings back, until the campaign's next step."""
        self._ways = ways = [
            self.command(_("New cyborg"), partial(self._begin, False), "Ctrl+N"),
            self.command(_("Random cyborg"), partial(self._enlist_random, 1), "Ctrl+R"),
            self.command(_("Whole squad…"), self._ask_squad, "Ctrl+Shift+R"),
            self.command(_("Type one in from paper"), partial(self._begin, True)),
        ]
        self.search = search_field(_("Search the squad"))
        self.search.textChanged.connect(self.refresh)
        self.command(_("Search the squad"), self.search.setFocus, "Ctrl+F")
        self.list = CardList(CardsModel(), _("Squad"))
        self.list.chosen.connect(self._choose)
        self.list.menu_wanted.connect(self._pop_menu)
        self.view = Segments({"sheet": _("Sheet"), "grid": _("Skills"), "memorial": _("Memorial")})
        self.view.edited.connect(self.refresh)
        self.checks = CheckPanel(session)
        print_ = self.command(
            _("Print this sheet"), lambda: session.go("print", self._selected), "Ctrl+P"
        )
        more = with_menu(
            icon_button("more", _("Duplicate, retire, delete"), role=""), self._fill_menu
        )
        self.sheet = SheetView(session, button_for(print_, _("Print")), more)
        self.sheet.tested.connect(lambda what: self.checks.test([self._selected], what))
        self.grid = GridView(session)
        self.grid.tested.connect(self.checks.test)
        self.memorial = Memorial(session)
        self._sheet_area = scrolling(self.sheet)
        self._side = holder(column(self.view, self.search, (self.list, 1), (self.checks, 1)))
        self._side.setFixedWidth(px(276))
        self._wizard_slot = Slot()
        self._empty = empty_state(
            "squad",
            _("The Kommando is waiting for its cyborgs"),
            _("Roll one step by step with its player, or let the program do it."),
            button_for(ways[0], role="primary"),
            *map(button_for, ways[1:]),
        )
        other = with_menu(
            icon_button("more", _("Other ways to add cyborgs"), role=""),
            lambda menu: menu.addActions(ways[2:]),
        )
        self._tools = holder(
            row(button_for(ways[1]), button_for(ways[0], role="outline"), other, gap=5)
        )
        body = row(
            self._side,
            *(
                (page, 1)
                for page in (
                    self._sheet_area,
                    self.grid,
                    self.memorial,
                    self._empty,
                    self._wizard_slot,
                )
            ),
            gap=10,
        )
        self.lay_out(body, self._tools)
        self._show_wizard(Recruit.resume(self.campaign, session.dice))

    def open(self, subject: str) -> None:
        """A wizard steps aside; “New cyborg” brings it back as it was."""
        self._show_wizard(None)
        self._selected = subject
        self.search.clear()
        self.view.show_value("sheet")

    def refresh(self) -> None:
        everyone = self.campaign.all(Cyborg)
        self.title.setText((_("New cyborg") if self.wizard else _("Squad")).upper())
        serving = sum(cyborg.in_service for cyborg in everyone)
        self.subtitle.setText(
            "" if self.wizard else ngettext("{n} in service", "{n} in service", serving)
        )
        self._selected = (
            self.list.show_cards(roster_cards(self.campaign), self._selected, self.search.text())
            or self._selected
        )
        cyborg = self.campaign.find(Cyborg, self._selected) or next(iter(everyone), None)
        page = "wizard" if self.wizard else self.view.value() if cyborg else "empty"
        for name, widget in (
            ("sheet", self._sheet_area),
            ("grid", self.grid),
            ("memorial", self.memorial),
            ("empty", self._empty),
            ("wizard", self._wizard_slot),
        ):
            widget.setVisible(name == page)
        for beside in (self._side, self._tools):
            beside.setVisible(page not in ("wizard", "empty"))
        for way in self._ways:
            way.setEnabled(not self.wizard)
        self._selected = cyborg.id if cyborg else ""
        if cyborg and page == "sheet":
            self.sheet.show_cyborg(cyborg)
        elif page == "grid":
            self.grid.refresh()
        elif page == "memorial":
            self.memorial.refresh()
        if not self.isVisible():
            self.checks.start_afresh()
        self.checks.refresh()

    def take_focus(self) -> None:
        (
            self.wizard or (self.checks.dice if self.session.referee.waiting else self.list)
        ).setFocus()

    def _choose(self, id_: str) -> None:
        settle_fields()
        self._selected = id_
        self.view.show_value("sheet")
        self.refresh()

    def _begin(self, from_paper: bool) -> None:
        settle_fields()
        self._show_wizard(
            Recruit.resume(self.campaign, self.session.dice)
            or Recruit.begin(self.campaign, self.session.dice, from_paper)
        )
        self.update_screen()
        self.take_focus()

    def _show_wizard(self, recruit: Recruit | None) -> None:
        self.wizard = Wizard(self.session, recruit) if recruit else None
        self._wizard_slot.fill(self.wizard or column())
        if self.wizard:
            self.wizard.closed.connect(self._wizard_closed)
            self.wizard.changed.connect(self.update_screen)

    def _wizard_closed(self, id_: str) -> None:
        if self.wizard and not id_:
            self._given_up = self.wizard.recruit, self.campaign.history.next_id()
        self.open(id_ or self._selected)
        self.update_screen()
        self.take_focus()

    def own_undo(self) -> OwnUndo | None:
        if self.wizard:
            return OwnUndo(
                _("the last change to this cyborg") if self.wizard.recruit.earlier else "",
                self.wizard.undo,
            )
        if self._given_up and self._given_up[1] == self.campaign.history.next_id():
            return OwnUndo(_("Give up"), self._bring_back)
        return None

    def _bring_back(self) -> None:
        if self._given_up:
            self._given_up[0].restore()
            self._given_up = None
            self._begin(from_paper=False)

    def _enlist_random(self, count: int, names: tuple[str, ...] = (), missions: int = 0) -> None:
        settle_fields()
        squad = roster.random_squad(self.campaign, self.session.dice, count, names, missions)
        self.open(squad[0].id)
        roster.enlist(self.campaign, squad)

    def _ask_squad(self) -> None:
        count, names = (
            NumberField(1, 20),
            TextField(_("One a line. The others are suggested."), lines=4),
        )
        count.setValue(4)
        missions = NumberField(0, LAST_MISSION)

        def enlist() -> None:
            given = tuple(name.strip() for name in names.value().splitlines() if name.strip())
            self._enlist_random(max(count.value(), len(given)), given, missions.value())

        fields = (
            row(titled(_("How many cyborgs"), count), titled(_("Missions behind them"), missions)),
            titled(_("Names, if you have any"), names),
        )
        anchor = self._tools if self._tools.isVisible() else self.title
        Popover(anchor, _("Random squad"), *fields, verb=_("Create the squad"), command=enlist)

    def _pop_menu(self, id_: str, at: QPoint) -> None:
        self._choose(id_)
        pop_menu(self, self._fill_menu, at)

    def _fill_menu(self, menu: QMenu) -> None:
        settle_fields()
        campaign, cyborg = self.campaign, self.campaign.get(Cyborg, self._selected)
        entry(menu, _("Duplicate"), lambda: self._choose(roster.duplicate(campaign, cyborg).id))
        retire = _("Recall to service") if cyborg.retired else _("Retire")
        entry(menu, retire, lambda: roster.set_retired(campaign, cyborg, not cyborg.retired))
        entry(menu, _("Delete"), lambda: roster.delete(campaign, cyborg))
