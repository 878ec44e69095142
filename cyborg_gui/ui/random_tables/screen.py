"""The random tables: their list, and the page or the editor of one."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.text import dotted
from cyborg_gui.play import table_edits
from cyborg_gui.play.shipped_tables import is_shipped
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.exchange import notes
from cyborg_gui.ui.kit.buttons import button, button_for, icon_button, pop_menu, with_menu
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import search_field
from cyborg_gui.ui.kit.labels import ElidedLabel
from cyborg_gui.ui.kit.layout import Panel, column, holder, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.missions.list_and_page import narrow
from cyborg_gui.ui.models.rows import on_enter
from cyborg_gui.ui.presenters.random_tables import TableListPresenter, about, origin_of
from cyborg_gui.ui.random_tables.editor import TableEditor
from cyborg_gui.ui.random_tables.page import TableRoller, TableRows
from cyborg_gui.ui.reference.tabs import reference_tabs
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.linked_text import ShortText
from cyborg_gui.ui.widgets.screen import Screen


class RandomTablesScreen(Screen):
    has_texts = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Random tables").upper())
        self.presenter = TableListPresenter(self.campaign, session.game)
        self._edited = ""
        """The id of the table that is being edited."""
        self.roller = TableRoller(session)
        self._make_commands()
        side = self._make_side()
        self._page = self._make_page()
        self.editor = TableEditor(session, button(_("Done"), self._edit.trigger, "primary"))
        self._none_found = empty_state(
            "search",
            _("No such table"),
            _("The search reads names, rows and notes."),
            button(_("Create it"), lambda: self._add(self.search.text().strip()), "primary"),
        )
        pages = (self._page, 3), (self.editor, 3), (self._none_found, 3)
        body = holder(row((side, 1), *pages, gap=10))
        self.lay_out(column(body), reference_tabs(session, ScreenId.RANDOM_TABLES))
        self.fill_after_first_paint(body)

    def _make_commands(self) -> None:
        self._roll = self.command(_("Roll"), self.roller.roll, "Ctrl+R")
        self._new = self.command(_("New table"), self._add, "Ctrl+N")
        self._edit = self.command(_("Edit"), self._switch_editing, "Ctrl+M")
        self._duplicate = self.command(_("Duplicate"), self._add_copy)
        self._delete = self.command(_("Delete"), self._remove)
        self._import = self.command(_("Import…"), partial(notes.import_file, self, self.session))
        self._export = self.command(_("Export your tables…"), self._ask_export)
        self.command(_("Search the tables"), self._start_search, "Ctrl+F")

    def _make_side(self) -> QWidget:
        self.search = search_field(_("Search the tables"))
        self.search.textChanged.connect(self._search)
        self.list = CardList(CardsModel(), _("Random tables"), height=48)
        self.list.chosen.connect(self._choose)
        self.list.menu_wanted.connect(self._open_menu)
        on_enter(self.list, lambda _index: self._roll.trigger())
        self.search.returnPressed.connect(self._roll.trigger)
        for key, step in ((Qt.Key.Key_Up, -1), (Qt.Key.Key_Down, 1)):
            shortcut = QShortcut(key, self.search, context=Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(partial(self.list.step, step))
        adding = row((button_for(self._new, role="outline"), 1), button_for(self._import), gap=6)
        return narrow(holder(column(self.search, (self.list, 1), adding, gap=6)), 220, 276)

    def _make_page(self) -> Panel:
        self._name = ElidedLabel(face=font(28, title=True))
        self._about = ElidedLabel(tone="muted", face=font(12))
        self._notes = ShortText(self.session, tallest=110, tone="muted")
        self._notes.text.setAccessibleName(_("Notes"))
        self.rows = TableRows(self.session)
        more = with_menu(icon_button("more", _("More actions"), role=""), self._fill_menu)
        names = column(self._name, self._about, gap=0)
        head = row((names, 1), self.roller, button_for(self._edit), more)
        return Panel(head, self.roller.refusal, self._notes, (self.rows, 1), margin=16)

    def open(self, destination: Destination) -> None:
        self.search.clear()
        self.presenter.selected = destination.record

    def turn_to(self, target: Target) -> bool:
        if target.kind == "table":
            self.search.clear()
            self._choose(target.id)
        return target.kind == "table"

    def refresh(self) -> None:
        presenter = self.presenter
        cards = presenter.cards(self.search.text(), kept=self._edited)
        presenter.selected = self.list.show_cards(cards, presenter.selected)
        table = presenter.table
        if presenter.selected != self._edited:
            self._edited = ""
        self._page.setVisible(table is not None and not self._edited)
        self.editor.setVisible(bool(self._edited))
        self._none_found.setVisible(table is None)
        self._roll.setEnabled(bool(table and table.rows))
        self._edit.setEnabled(table is not None)
        self._duplicate.setEnabled(table is not None)
        self._delete.setEnabled(self.campaign.find(RandomTable, presenter.selected) is not None)
        self._export.setEnabled(bool(self.campaign.count(RandomTable)))
        is_the_programs = is_shipped(presenter.selected)
        self._delete.setText(_("Restore the original") if is_the_programs else _("Delete"))
        if table:
            self._show_table(table)
        self.settle()

    def _show_table(self, table: RandomTable) -> None:
        self.roller.show_table(table)
        if self._edited:
            self.editor.show_table(table)
            return
        self._name.setText(local(table.name))
        self._about.setText(dotted(about(table), origin_of(self.campaign, table)))
        self._notes.show_text(table.notes, skip=Target("table", table.id))
        self.rows.show_table(table)

    def take_focus(self) -> None:
        (self.editor.rows if self._edited else self.search).setFocus()

    def _start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _search(self) -> None:
        self._edited = ""
        self.update_screen()

    def _choose(self, id_: str) -> None:
        self.presenter.selected = id_
        self.update_screen()

    def _fill_menu(self, menu: QMenu) -> None:
        menu.addActions([self._duplicate, self._delete, self._export])

    def _ask_export(self) -> None:
        notes.export_tables(self.search, self.session)

    def _open_menu(self, id_: str, at: QPoint) -> None:
        self._choose(id_)
        commands = [self._roll, self._edit, self._duplicate, self._delete]
        pop_menu(self, lambda menu: menu.addActions(commands), at)

    def _switch_editing(self) -> None:
        self._edited = "" if self._edited else self.presenter.selected
        self.update_screen()
        self.take_focus()

    def _add(self, name: str = "") -> None:
        self._begin_editing(table_edits.add_table(self.campaign, name))
        if name:
            self.editor.rows.setFocus()

    def _add_copy(self) -> None:
        if table := self.presenter.table:
            self._begin_editing(table_edits.duplicate_table(self.campaign, table))

    def _begin_editing(self, table: RandomTable) -> None:
        self.search.clear()
        self._edited = table.id
        self._choose(table.id)
        self.editor.name.setFocus()
        self.editor.name.selectAll()

    def _remove(self) -> None:
        if table := self.presenter.table:
            table_edits.delete_table(self.campaign, table)
