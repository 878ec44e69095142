"""An editor of Markdown source: styled as it is typed, with the keys that a writer expects."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import QEvent, QRect, QSignalBlocker, Qt
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent, QKeySequence, QTextCursor

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown import editing
from cyborg_gui.core.markdown.editing import Edit
from cyborg_gui.core.markdown.source_styles import Vocabulary
from cyborg_gui.core.text import Text
from cyborg_gui.ui.kit.focus import is_passing
from cyborg_gui.ui.kit.growing_text import GrowingTextField
from cyborg_gui.ui.kit.keys import ENTER_KEYS, writes
from cyborg_gui.ui.kit.markdown_highlighter import MarkdownHighlighter, document_to_style
from cyborg_gui.ui.kit.source_line import SourceLine, selected_lines, units_in
from cyborg_gui.ui.kit.suggestions import Suggestions
from cyborg_gui.ui.kit.theme import font

BOLD_KEY = "Ctrl+B"
ITALIC_KEY = "Ctrl+I"
_KEY_EVENTS = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)


class MarkdownEditor(GrowingTextField):
    """Its ``commands`` take their keys from the window only while it has the keyboard."""

    def __init__(self, vocabulary: Vocabulary, hint: str = "", lines: int = 3) -> None:
        super().__init__(document_to_style(), hint, lines)
        self._vocabulary = vocabulary
        self._is_suggesting = False
        self.commands: dict[str, Callable[[], object]] = {
            BOLD_KEY: partial(self._toggle, "**"),
            ITALIC_KEY: partial(self._toggle, "*"),
        }
        self.setFont(font(14))
        self.setAccessibleName(hint)
        self._highlighter = MarkdownHighlighter(self, vocabulary)
        # Left to Qt, this first pass would come later, pass for typing and save an empty text.
        with QSignalBlocker(self):
            self._highlighter.rehighlight()
        self.cursorPositionChanged.connect(self._follow_cursor)

    def show_value(self, value: Text) -> None:
        """An undo that brings another text leaves the cursor about where it was."""
        position = self.textCursor().position()
        super().show_value(value)
        if self.hasFocus() and self.textCursor().position() != position:
            self.put_cursor(position)

    def put_cursor(self, position: int) -> None:
        cursor = self.textCursor()
        cursor.setPosition(min(position, self.document().characterCount() - 1))
        self.setTextCursor(cursor)

    def put_cursor_after(self, shown: str, line: int) -> None:
        """After the source of these formatted words, which begin on that line."""
        document = self.document()
        cursor = QTextCursor(document.findBlockByNumber(min(line, document.blockCount() - 1)))
        start = cursor.position()
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        source = cursor.selectedText()
        self.put_cursor(start + units_in(source[: editing.end_of_shown(shown, source)]))

    def begin_link(self) -> None:
        """The selected words become the start of the name."""
        self.insertPlainText(f"[[{self.textCursor().selectedText()}")
        self._suggest()

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in _KEY_EVENTS and isinstance(event, QKeyEvent):
            command = self._command_for(event)
            if command:
                if kind == QEvent.Type.KeyPress:
                    command()
                event.accept()
                return True
        return super().event(event)

    def settle(self) -> None:
        self._end_undo_step()
        super().settle()

    def _end_undo_step(self) -> None:
        """Qt joins typing to its last step for as long as the document counts as modified."""
        self.document().setModified(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._end_undo_step()
        super().keyPressEvent(event)
        if writes(event) or event.key() == Qt.Key.Key_Backspace:
            self._suggest()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """Some keyboards give their brackets and accents in this way."""
        super().inputMethodEvent(event)
        if event.commitString():
            self._suggest()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._stop_suggesting()
        super().focusOutEvent(event)
        if not is_passing(event):
            self.document().clearUndoRedoStacks()

    def _command_for(self, event: QKeyEvent) -> Callable[[], object] | None:
        if self._is_suggesting and self._suggestions.takes(event):
            return partial(self._suggestions.press, event)
        if writes(event):
            return None
        # The campaign's undo would take back at once all that was typed in this field.
        if event.matches(QKeySequence.StandardKey.Undo):
            return self._undo_command()
        if event.matches(QKeySequence.StandardKey.Redo) and self.document().isRedoAvailable():
            return partial(self._step_in_history, self.redo)
        keys = QKeySequence(event.keyCombination()).toString()
        return self.commands.get(keys) or self._list_command(event, keys)

    def _undo_command(self) -> Callable[[], object] | None:
        """``None`` leaves the key to the window."""
        if self.document().isUndoAvailable():
            return partial(self._step_in_history, self.undo)
        return None

    def _step_in_history(self, step: Callable[[], None]) -> None:
        step()
        self.settle()

    def _list_command(self, event: QKeyEvent, keys: str) -> Callable[[], object] | None:
        is_tab = event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
        if "Ctrl" in keys or "Alt" in keys or not (is_tab or event.key() in ENTER_KEYS):
            return None
        line = SourceLine(self.textCursor())
        is_backwards = "Shift" in keys or event.key() == Qt.Key.Key_Backtab
        if self.textCursor().hasSelection():
            edit = None
        elif not is_tab:
            edit = None if is_backwards else editing.on_enter(line.text, line.end, line.above())
        elif editing.starts_an_item(line.text, line.end):
            move = editing.outdented if is_backwards else editing.indented
            edit = move(line.text, line.above())
        else:
            edit = None
        if edit:
            return partial(self._apply, line, edit)
        # Qt's own Shift+Enter writes U+2028, which the highlighter would not take for a new line.
        return None if is_tab else partial(self.insertPlainText, "\n")

    def _apply(self, line: SourceLine, edit: Edit) -> None:
        self.setTextCursor(line.apply(edit))

    def _toggle(self, mark: str) -> None:
        """Each selected line gets its own marks, as they do not reach from one item to the next."""
        cursor = self.textCursor()
        lines = selected_lines(cursor)
        marked = [editing.has_mark(line.text, line.start, line.end, mark) for line in lines]
        selections = []
        cursor.beginEditBlock()
        for line, is_marked in zip(lines, marked, strict=True):
            if all(marked):
                edit = editing.without_mark(line.text, line.start, line.end, mark)
            elif is_marked:
                edit = Edit(line.text, line.start, line.end)
            else:
                edit = editing.with_mark(line.text, line.start, line.end, mark)
            selections.append(line.apply(edit))
        cursor.endEditBlock()
        cursor.setPosition(selections[0].anchor())
        cursor.setPosition(selections[-1].position(), QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(cursor)

    @cached_property
    def _suggestions(self) -> Suggestions:
        made = Suggestions(self, _("Names to link"))
        made.chosen.connect(self._complete)
        return made

    def _suggest(self) -> None:
        line = SourceLine(self.textCursor())
        typed = editing.name_being_typed(line.text, line.end)
        if typed is None:
            self._stop_suggesting()
            return
        self._is_suggesting = True
        start = self.textCursor()
        start.movePosition(QTextCursor.MoveOperation.Left, n=len(typed) + 2)
        corner = self.cursorRect()
        corner.moveLeft(min(corner.left(), self.cursorRect(start).left()))
        place = QRect(self.viewport().mapTo(self.window(), corner.topLeft()), corner.size())
        self._suggestions.offer(self._vocabulary.starting_with(typed.lstrip()), place)

    def show_cursor(self) -> None:
        super().show_cursor()
        self._follow_cursor()

    def _follow_cursor(self) -> None:
        if self._is_suggesting and self._suggestions.isVisible():
            self._suggest()

    def _stop_suggesting(self) -> None:
        if self._is_suggesting:
            self._is_suggesting = False
            self._suggestions.hide()

    def _complete(self, name: str) -> None:
        line = SourceLine(self.textCursor())
        self._apply(line, editing.with_name(line.text, line.end, name))
