"""The notebook: the list of its entries, and the page of one."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent, QShortcut

from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.play.names import names_of
from cyborg_gui.story.records import EntryKind
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.exchange import notes
from cyborg_gui.ui.kit.buttons import Segments, button, button_for, pop_menu, separator
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import search_field
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.kit.layout import column, holder, row
from cyborg_gui.ui.kit.long_card_list import LongCardList
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.notebook.entry_pane import EntryPane
from cyborg_gui.ui.presenters.beside.page import home_of
from cyborg_gui.ui.presenters.notebook.browsing import KIND_FILTERS, NotebookPresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen


class NotebookScreen(Screen):
    has_texts = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Notebook").upper())
        self.presenter = NotebookPresenter(self.campaign, session.game)
        self.search = search_field(_("Search the notebook"))
        self.search.textChanged.connect(self._search)
        self.kinds = Segments({kind: _(text) for kind, text in KIND_FILTERS.items()}, "chip", True)
        self.kinds.edited.connect(self._keep_only)
        self.list = LongCardList(self.presenter.card, _("Notebook"), self.campaign.pictures.get)
        self.list.chosen.connect(self._choose)
        self.list.menu_wanted.connect(self._open_menu)
        self.search.returnPressed.connect(self.list.setFocus)
        for key, step in ((Qt.Key.Key_Up, -1), (Qt.Key.Key_Down, 1)):
            shortcut = QShortcut(key, self.search, context=Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(partial(self.list.step, step))
        self._side = holder(column(self.search, self.kinds, (self.list, 1), gap=5))

        new = self.command(_("New entry"), self._add, "Ctrl+N")
        invent = self.command(_("Invent someone"), self._invent, "Ctrl+R")
        self._another = self.command(_("Someone else"), self._draw_another, "Ctrl+Shift+R")
        self.command(_("Search the notebook"), self._start_search, "Ctrl+F")
        self._back = self.command(_("Back"), self._go_back, "Alt+Left")
        self._commands.append(separator(self))
        self.pane = EntryPane(session, self.presenter, self.command, self._go_to)
        self.pane.turned.connect(self.update_screen)
        self._commands.append(separator(self))
        folder = self.command(_("Import a folder…"), partial(notes.import_folder, self, session))
        archive = self.command(_("Import a zip…"), partial(notes.import_file, self, session))
        self._export = self.command(
            _("Export the notebook…"), partial(notes.export_notebook, self.search, session)
        )

        self._empty = empty_state(
            "notebook",
            _("Everyone and everywhere, in one place"),
            _(
                "Write people, places, groups and notes once: their names become links in every "
                "text.\nA folder of Obsidian notes comes in as it is."
            ),
            button_for(new, role="primary"),
            button_for(folder),
            button_for(archive),
        )
        self._none_found = empty_state(
            "search",
            _("No such entry"),
            _("Try other words, or another kind."),
            button(_("Create it"), self._add_sought, "primary"),
        )
        self._back_button = button_for(self._back)
        self._another_button = button_for(self._another)
        parts = (self.pane, 1), (self._empty, 1), (self._none_found, 1)
        body = holder(row(self._side, *parts, gap=10))
        self.lay_out(
            column(body),
            self._back_button,
            self._another_button,
            button_for(invent),
            button_for(new, role="outline"),
            dice=False,
        )
        self.fill_after_first_paint(body)

    def open(self, destination: Destination) -> None:
        if destination.record:
            self.presenter.open(destination.record)
        elif destination.search:
            self.presenter.search(destination.search)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window the list gives way, so that the page is not cut."""
        super().resizeEvent(event)
        self._side.setFixedWidth(px(316 if self.width() >= px(1100) else 220))

    def refresh(self) -> None:
        self._refresh_list()
        presenter = self.presenter
        is_empty = presenter.entry is None and not presenter.is_filtered
        self._side.setHidden(is_empty)
        self._empty.setVisible(is_empty)
        self._none_found.setVisible(presenter.entry is None and presenter.is_filtered)
        self._export.setEnabled(not is_empty)
        self._another.setEnabled(presenter.can_draw_another)
        self._another_button.setVisible(presenter.can_draw_another)
        self.pane.refresh()
        previous = presenter.previous
        self._back.setEnabled(bool(previous or self._sender()))
        self._back_button.setVisible(self._back.isEnabled())
        self._back_button.setToolTip(tip(local(previous.name) if previous else ""))
        self.settle()

    def _refresh_list(self) -> None:
        presenter = self.presenter
        presenter.update()
        if self.search.text() != presenter.query:
            self.search.setText(presenter.query)
        self.kinds.show_value(presenter.kind)
        self.subtitle.setText(presenter.count_in_words())
        self.list.show_cards(presenter.rows, presenter.entry.id if presenter.entry else "")

    def take_focus(self) -> None:
        if self.presenter.is_editing:
            self.pane.form.write_in("text")
        elif self._side.isHidden():
            self.setFocus()
        else:
            self.list.setFocus()

    def _start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _search(self, query: str) -> None:
        if query != self.presenter.query:
            self.presenter.search(query)
            self.update_screen()

    def _keep_only(self, kind: EntryKind | None) -> None:
        self.presenter.keep_only(kind)
        self.update_screen()

    def _choose(self, id_: str) -> None:
        self.presenter.choose(id_)
        self.update_screen()

    def _open_menu(self, at: QPoint) -> None:
        pop_menu(self, self.pane.fill_menu, at)

    def turn_to(self, target: Target) -> bool:
        if target.kind != "entry":
            return False
        self.presenter.follow(target.id)
        self.update_screen()
        return True

    def _go_to(self, target: Target) -> None:
        named = names_of(self.campaign, self.session.game).named(target)
        if named and not self.turn_to(target):
            self.session.visit(home_of(named))

    def _sender(self) -> ScreenId | None:
        sender = self.session.sent_from
        return None if sender == ScreenId.NOTEBOOK else sender

    def _go_back(self) -> None:
        if self.presenter.previous:
            self.presenter.go_back()
            self.update_screen()
        elif sender := self._sender():
            self.session.go(sender)

    def _add(self, name: str = "") -> None:
        self.presenter.add(name)
        self.update_screen()
        self.pane.form.write_in("text" if name else "name")
        self.pane.form.name.selectAll()

    def _add_sought(self) -> None:
        self._add(self.presenter.query.strip())

    def _draw_another(self) -> None:
        self.presenter.draw_another(self.session.dice)
        self.update_screen()

    def _invent(self) -> None:
        self.presenter.invent(self.session.dice)
        self.update_screen()
