"""The editor of a campaign's long texts: it knows the names, and takes pastes and pictures."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QPoint
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QGuiApplication,
    QKeyEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QMenu

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.core.markdown import editing
from cyborg_gui.core.markdown.parse import LONGEST_TEXT
from cyborg_gui.core.markdown.pasting import Paste
from cyborg_gui.ui.kit.buttons import Command, entry_with_key, pop_menu
from cyborg_gui.ui.kit.drops import TakesPictures
from cyborg_gui.ui.kit.focus import is_passing
from cyborg_gui.ui.kit.keys import ENTER_KEYS, writes
from cyborg_gui.ui.kit.markdown_editor import BOLD_KEY, ITALIC_KEY, MarkdownEditor
from cyborg_gui.ui.presenters.writing import WritingPresenter, refusal_to_grow
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets import file_dialogs
from cyborg_gui.ui.widgets.copied_pictures import pictures_in

PLAIN_PASTE_KEY = "Ctrl+Shift+V"
_MOST_BYTES_A_CHARACTER = 3
"""In UTF-8, for a character as Qt counts them."""


class MarkdownField(MarkdownEditor, TakesPictures):
    takes_several = True

    def __init__(self, session: Session, hint: str = "", lines: int = 3) -> None:
        presenter = WritingPresenter(session.campaign, session.game)
        super().__init__(presenter.vocabulary, hint, lines)
        self.presenter = presenter
        self._session = session
        self._is_saving = False
        self._floor = 0
        """The campaign's last step when it took the keyboard or saved. Ctrl+Z stops there."""
        self.commands[PLAIN_PASTE_KEY] = self.paste_plain
        session.changed.connect(self._after_other_change)

    def settle(self) -> None:
        if not self.is_unsaved:  # Its pause may end after its campaign has closed.
            return
        before = self._last_step()
        self._is_saving = True
        try:
            super().settle()
        finally:
            self._is_saving = False
        if self._last_step() != before:
            self._floor = self._last_step()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if not is_passing(event):
            self._floor = self._last_step()

    def _last_step(self) -> int:
        step = self._session.campaign.history.to_undo()
        return step.id if step else 0

    def _undo_command(self) -> Callable[[], object] | None:
        command = super()._undo_command()
        if command or self._last_step() > self._floor:
            return command
        return self._say_undo_stops

    def _say_undo_stops(self) -> None:
        self._session.noticed.emit(
            _("Nothing more to undo in this text. For the rest, leave it or use the Undo button.")
        )

    def _after_other_change(self) -> None:
        """Ctrl+Z is for the last thing that was done, and a button leaves the keyboard here."""
        if not self._is_saving:
            self.document().clearUndoRedoStacks()
            self.presenter.forget_names()
            if self.hasFocus():
                self._floor = min(self._floor, self._last_step())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_typing = writes(event) or event.key() in ENTER_KEYS
        if not (is_typing and self._refuses(event.text())):
            super().keyPressEvent(event)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or source.hasHtml() or source.hasImage() or source.hasUrls()

    def createMimeDataFromSelection(self) -> QMimeData:
        """Only the source, with its no-break spaces."""
        copied = QMimeData()
        copied.setText(self._selected())
        return copied

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.settle()
        try:
            if not self._refuses(source.text()):
                self._paste(source)
        except UserError as refusal:
            self._session.warned.emit(str(refusal))

    def _paste(self, source: QMimeData) -> None:
        paste = Paste(source.text(), source.html())
        if pictures := pictures_in(source, paste.has_words):
            for picture in pictures:
                self.take_picture(picture)
            return
        markdown, notice = self.presenter.pasted(paste)
        if markdown == source.text() or editing.is_inline(markdown):
            is_in = self._insert(markdown)
        else:
            is_in = self._insert_blocks(markdown)
        if is_in and notice:
            self._session.warned.emit(notice)

    def paste_plain(self) -> None:
        self._insert(QGuiApplication.clipboard().text())

    def aim_at(self, point: QPoint) -> None:
        cursor = self.cursorForPosition(self.viewport().mapFromGlobal(point))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        self.setTextCursor(cursor)

    def take_picture(self, picture: Path | bytes) -> None:
        self._insert_blocks(self.presenter.picture(picture))

    def choose_picture(self) -> None:
        if path := file_dialogs.picture_to_open(self):
            self.take_picture(path)

    def _insert_blocks(self, markdown: str) -> bool:
        before = self.textCursor()
        before.setPosition(before.selectionStart())
        before.movePosition(QTextCursor.MoveOperation.Start, QTextCursor.MoveMode.KeepAnchor)
        after = self.textCursor()
        after.setPosition(after.selectionEnd())
        after.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        return self._insert(editing.set_apart(markdown, _text_of(before), _text_of(after)))

    def _insert(self, text: str) -> bool:
        """Says whether it did. It is saved at once, and is one step of the editor's undo."""
        if not text or self._refuses(text):
            return False
        cursor = self.textCursor()
        cursor.beginEditBlock()
        cursor.insertText(text)
        cursor.endEditBlock()
        self.setTextCursor(cursor)
        self.settle()
        return True

    def _refuses(self, added: str) -> bool:
        characters = self.document().characterCount() + 2 * len(added)
        if characters * _MOST_BYTES_A_CHARACTER <= LONGEST_TEXT:
            return False
        if refusal := refusal_to_grow(self.value(), self._selected(), added):
            self._session.warned.emit(refusal)
        return bool(refusal)

    def _selected(self) -> str:
        return _text_of(self.textCursor())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        pop_menu(self, self.fill_menu, event.globalPos())

    def fill_menu(self, menu: QMenu) -> None:
        add = partial(entry_with_key, menu)
        has_selection = self.textCursor().hasSelection()
        add(_("Cut"), self.cut, "Ctrl+X", has_selection)
        add(_("Copy"), self.copy, "Ctrl+C", has_selection)
        add(_("Paste"), self.paste, "Ctrl+V", self.canPaste())
        add(_("Paste as plain text"), self.paste_plain, PLAIN_PASTE_KEY, self.canPaste())
        add(_("Select all"), self.selectAll, "Ctrl+A")
        menu.addSeparator()
        for name, command, key in self.tools():
            add(name, command, key)

    def tools(self) -> list[tuple[str, Command, str]]:
        """Each with its name and its key."""
        return [
            (_("Bold"), self.commands[BOLD_KEY], BOLD_KEY),
            (_("Italics"), self.commands[ITALIC_KEY], ITALIC_KEY),
            (_("Link to a name"), self.begin_link, ""),
            (_("A picture…"), self.choose_picture, ""),
        ]


def _text_of(cursor: QTextCursor) -> str:
    return cursor.selectedText().replace("\u2029", "\n")
