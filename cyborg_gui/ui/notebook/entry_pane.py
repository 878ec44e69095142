"""The open entry, read or edited, with what stands beside it and the commands that act on it."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.ui.kit.buttons import Command, button_for, icon_button, keys_of, with_menu
from cyborg_gui.ui.kit.labels import literal, tip
from cyborg_gui.ui.kit.layout import Slot, WithAside, column, scrolling
from cyborg_gui.ui.notebook.citations import Citations
from cyborg_gui.ui.notebook.entry_picker import ask_for_card
from cyborg_gui.ui.notebook.figures_panel import FiguresPanel
from cyborg_gui.ui.notebook.into_fight import offer_fight
from cyborg_gui.ui.notebook.page import EntryPage
from cyborg_gui.ui.notebook.showing import show_to_players
from cyborg_gui.ui.presenters.notebook.browsing import NotebookPresenter
from cyborg_gui.ui.presenters.notebook.page import EntryPresenter
from cyborg_gui.ui.presenters.shortcuts import for_this_keyboard
from cyborg_gui.ui.session import Session

if TYPE_CHECKING:
    from cyborg_gui.ui.notebook.form import EntryForm


class AddCommand(Protocol):
    def __call__(self, text: str, run: Command, keys: str = "") -> QAction: ...


class EntryPane(QWidget):
    turned = Signal()
    """From reading to editing, or back."""

    def __init__(
        self,
        session: Session,
        notebook: NotebookPresenter,
        command: AddCommand,
        go_to: Callable[[Target], object],
    ) -> None:
        super().__init__()
        self._session = session
        self._notebook = notebook
        self._presenter: EntryPresenter
        self._shown_id = ""
        self._edit = command(_("Edit"), self._toggle_editing, "Ctrl+M")
        self._show = command(_("Show to the players"), self._show_to_players, "Ctrl+Shift+S")
        self._fight = command(_("Bring into a fight"), self._offer_fight, "Ctrl+G")
        self._use = command(_("Add to the mission"), self._toggle_in_mission, "Ctrl+L")
        self._merge = command(_("Merge with…"), self._ask_what_to_merge)
        self._delete = command(_("Delete"), self._delete_entry)
        self._commands = (self._edit, self._show, self._fight, self._use, self._merge, self._delete)
        self._fight_button = button_for(self._fight)
        self._use_button = button_for(self._use)
        self._namesake_button = button_for(self._merge, _("Merge with its namesake…"), "chip")
        self._more = with_menu(icon_button("more", _("More"), role=""), self._fill_more)
        self.page = EntryPage(
            session,
            button_for(self._edit),
            button_for(self._show),
            self._fight_button,
            self._more,
            self._namesake_button,
        )
        self.page.edit_wanted.connect(self.edit)
        self.figures = FiguresPanel(session)
        self.citations = Citations(go_to, self._use_button)
        beside = WithAside(column(self.page), self.figures, self.citations, width=280)
        self._reading = scrolling(beside)
        self._reading.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # So that the arrows scroll it.
        self._reading.setAccessibleName(_("The entry’s page"))
        self._editing = Slot()
        self.setLayout(column(self._reading, self._editing))

    @cached_property
    def form(self) -> "EntryForm":
        """Made when it is first needed, as its editors are slow to load."""
        from cyborg_gui.ui.notebook.form import EntryForm

        form = EntryForm(self._session, button_for(self._edit, _("Done"), "primary"))
        self._editing.fill(scrolling(form))
        return form

    def refresh(self) -> None:
        """While the GM types, what is out of sight is not worked out."""
        entry = self._notebook.entry
        self.setVisible(entry is not None)
        if entry is None:
            for command in self._commands:
                command.setEnabled(False)
            return
        session = self._session
        self._presenter = presenter = EntryPresenter(session.campaign, session.game, entry)
        self._offer_commands()
        self._editing.setVisible(self._notebook.is_editing)
        self._reading.setHidden(self._notebook.is_editing)
        if self._notebook.is_editing:
            self.form.show_entry(presenter)
            return
        self._namesake_button.setVisible(bool(presenter.namesakes()))
        self.page.show_entry(presenter)
        self.figures.show_entry(entry)
        self.citations.show_entry(presenter)
        if entry.id != self._shown_id:
            self._shown_id = entry.id
            self._reading.verticalScrollBar().setValue(0)

    def _offer_commands(self) -> None:
        presenter = self._presenter
        for command in (self._edit, self._show, self._merge, self._delete):
            command.setEnabled(True)
        self._fight.setEnabled(presenter.entry.kind == "person")
        self._fight_button.setVisible(self._fight.isEnabled())
        use = presenter.mission_words()
        self._use.setEnabled(bool(use))
        self._use_button.setVisible(bool(use))
        self._use.setText(literal(use or _("Add to the mission")))
        self._use_button.setText(literal(use))
        self._use_button.setToolTip(tip(f"{use}  {keys_of(self._use)}"))

    def fill_menu(self, menu: QMenu) -> None:
        menu.addActions([command for command in self._commands if command.isEnabled()])

    def _fill_more(self, menu: QMenu) -> None:
        menu.addActions([self._merge, self._delete])

    def edit(self, field: str) -> None:
        self._notebook.set_editing(True)
        self.turned.emit()
        self.form.write_in(field)

    def _toggle_editing(self) -> None:
        self._notebook.set_editing(not self._notebook.is_editing)
        self.turned.emit()
        if self._notebook.is_editing:
            self.form.write_in("text")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._notebook.is_editing:
            self._edit.trigger()
        else:
            super().keyPressEvent(event)

    def _anchor(self, button: QWidget) -> QWidget:
        return button if button.isVisible() else self.form.name

    def _show_to_players(self) -> None:
        show_to_players(self._session, self, self._presenter.entry)

    def _offer_fight(self) -> None:
        offer_fight(self._session, self._anchor(self._fight_button), self._presenter.entry)

    def _toggle_in_mission(self) -> None:
        self._presenter.toggle_in_mission()

    def _ask_what_to_merge(self) -> None:
        presenter = self._presenter

        def merge(other_id: str, _query: str) -> None:
            if notice := presenter.absorb(other_id):
                self._session.noticed.emit(notice)

        ask_for_card(
            self._session,
            self._anchor(self.page.name),
            presenter.merge_cards,
            merge,
            title=_("Merge into this page"),
            hint=_("Search the notebook"),
            verb=_("Merge"),
        )

    def _delete_entry(self) -> None:
        name = local(self._presenter.entry.name)
        self._notebook.delete()
        self._session.noticed.emit(
            for_this_keyboard(_("“{name}” is deleted. Ctrl+Z brings it back.", name=name))
        )
