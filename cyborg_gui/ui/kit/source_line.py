"""A line of an editor, between Qt, which counts an emoji as two, and Python, which counts one."""

from PySide6.QtGui import QTextBlock, QTextCursor

from cyborg_gui.core.markdown.editing import Edit

_SELECTING = QTextCursor.MoveMode.KeepAnchor


def units_in(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


class SourceLine:
    """``start`` and ``end`` are the part of the cursor's selection that lies in it."""

    def __init__(self, cursor: QTextCursor, block: QTextBlock | None = None) -> None:
        self._block = block or cursor.block()
        self.text = self._block.text()
        self.start = self._index_of(cursor.selectionStart())
        self.end = self._index_of(cursor.selectionEnd())

    def _index_of(self, position: int) -> int:
        units = max(0, position - self._block.position())
        before = self.text.encode("utf-16-le", "surrogatepass")[: 2 * units]
        return len(before.decode("utf-16-le", "surrogatepass"))

    def above(self) -> list[str]:
        """The lines before it, nearest first, as far as an empty one."""
        lines = []
        block = self._block.previous()
        while block.isValid() and block.text().strip():
            lines.append(block.text())
            block = block.previous()
        return lines

    def apply(self, edit: Edit) -> QTextCursor:
        """Gives the selection that the edit asks for."""
        origin = self._block.position()
        cursor = QTextCursor(self._block)
        if edit.text != self.text:
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, _SELECTING)
            cursor.insertText(edit.text)
        cursor.setPosition(origin + units_in(edit.text[: edit.start]))
        cursor.setPosition(origin + units_in(edit.text[: edit.end]), _SELECTING)
        return cursor


def selected_lines(cursor: QTextCursor) -> list[SourceLine]:
    lines = []
    block = cursor.document().findBlock(cursor.selectionStart())
    while block.isValid() and block.position() <= cursor.selectionEnd():
        lines.append(SourceLine(cursor, block))
        block = block.next()
    return [line for line in lines if line.text[line.start : line.end].strip()] or lines[:1]
