"""A line of names, each with a way to take it out, and a button that adds one."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.ui.kit.buttons import button, icon_button
from cyborg_gui.ui.kit.labels import caption, shortened, tip
from cyborg_gui.ui.kit.layout import Flow, Panel, Slot, row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.missions.arrangement import Piece

_LONGEST_NAME = 30


def labelled_row(title: str, add: QWidget, content: QWidget) -> QWidget:
    """A caption and its “+”, in a column that such rows share, then their content."""
    label = caption(title, wrap=True)
    label.setFixedWidth(px(130))
    head = QWidget()
    head.setLayout(row(label, add, gap=0))
    made = QWidget()
    made.setLayout(line := row(head, (content, 1), gap=6))
    line.setAlignment(head, Qt.AlignmentFlag.AlignTop)
    return made


class PieceRow(QWidget):
    def __init__(
        self,
        title: str,
        add_words: str,
        *,
        add: Callable[[QWidget], object],
        open_: Callable[[Target], object],
        remove: Callable[[str], object],
    ) -> None:
        """``add`` gets the button under which to open; ``remove`` the id of a piece."""
        super().__init__()
        self._open = open_
        self._remove = remove
        self._pieces = Slot()
        self.add = icon_button("plus", add_words, lambda: add(self.add))
        self.setLayout(row(labelled_row(title, self.add, self._pieces)))

    def show_pieces(self, pieces: Sequence[Piece]) -> None:
        if self._pieces.is_stale(pieces):
            self._pieces.fill(Flow(*map(self._chip, pieces)))

    def _chip(self, piece: Piece) -> QWidget:
        opener = partial(self._open, piece.target)
        name = button(shortened(piece.name, _LONGEST_NAME), opener, "quiet")
        why = "" if piece.was_put else _("In the scene’s text, or in one of its fights")
        name.setToolTip(tip(piece.name, why))
        parts = [name]
        if piece.was_put:
            words = _("Remove {name}", name=piece.name)
            parts.append(icon_button("close", words, partial(self._remove, piece.target.id)))
            parts[-1].setIconSize(QSize(px(11), px(11)))
        return Panel(row(*parts, gap=0), role="piece", margin=0)
