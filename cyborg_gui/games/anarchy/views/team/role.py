"""Keywords, behaviours, cues and contacts. They read as text, and a click edits one in place."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyleOptionViewItem, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.presenters.figure.role import TEXT_COLUMN, RolePresenter
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.kit.buttons import pop_menu
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.grid import CellDelegate, GridView, face_of
from cyborg_gui.ui.kit.labels import LEFT
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.models.rows import Index

_ROW_HEIGHT = 20
_ABOVE_A_HEADING = 6
_EDITOR_HEIGHT = 28


class _TextDelegate(CellDelegate):
    """A text has no box until the pointer or the keyboard is on it."""

    _view: "RoleView"

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self._view
        cell = view.grid.cell(index)
        if view.is_heading(index.row()):
            option.rect = option.rect.adjusted(0, px(_ABOVE_A_HEADING), 0, 0)
        if not cell.input:
            super().paint(painter, option, index)
            return
        focused = view.hasFocus() and view.currentIndex() == index
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if focused or view.hovered == index:
            painter.setPen(colour("accent" if focused else "card"))
            painter.setBrush(colour("card"))
            painter.drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), px(4), px(4))
        is_heading = view.is_heading(index.row())
        painter.setFont(font(15, title=True) if is_heading else face_of(cell))
        painter.setPen(colour(cell.tone))
        words = option.rect.adjusted(px(4), 0, -px(4), 0)
        painter.drawText(words, LEFT | Qt.TextFlag.TextWordWrap, cell.text)
        painter.restore()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = super().createEditor(parent, option, index)
        if isinstance(editor, LineField):
            editor.setPlaceholderText(editor.accessibleName())
        return editor

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        """As wide as the row, and whole even on the first and the last."""
        room = self._view.viewport().rect()
        height = max(px(_EDITOR_HEIGHT), option.rect.height())
        top = min(option.rect.center().y() - height // 2, room.height() - height)
        editor.setGeometry(QRect(0, max(0, top), room.width(), height))


class RoleView(GridView):
    edited = Signal(object)

    def __init__(self, campaign: Campaign, in_play: bool = True) -> None:
        self._role = RolePresenter(campaign, lambda runner: self.edited.emit(runner), in_play)
        super().__init__(self._role, _("Role"), _ROW_HEIGHT, whole=True)
        self.setItemDelegate(_TextDelegate(self))
        self.pressed_cell.connect(self._open)

    def show_value(self, value: Runner) -> None:
        self._role.show(value)
        self.refresh()

    def is_heading(self, row: int) -> bool:
        return self._role.is_heading(row)

    def _height_needed(self, row: int, column: int) -> int:
        if self.is_heading(row):
            return px(_ROW_HEIGHT + _ABOVE_A_HEADING)
        return super()._height_needed(row, column)

    def _open(self, row: int, column: int) -> None:
        if self.is_heading(row):
            index = self.grid.index(row, TEXT_COLUMN)
            self.setCurrentIndex(index)
            self.edit(index)
        elif items := self._role.menu_at(row, column):
            corner = self.visualRect(self.grid.index(row, column)).bottomLeft()
            pop_menu(self, lambda menu: fill_menu(menu, items), self.viewport().mapToGlobal(corner))
