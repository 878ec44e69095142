"""A tile for each character of a test, with a field for each of their dice."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QMenu, QPushButton, QSizePolicy, QWidget

from cyborg_gui.core.text import dotted
from cyborg_gui.ui.kit.buttons import with_menu
from cyborg_gui.ui.kit.die_field import DieField
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.keys import ENTER_KEYS
from cyborg_gui.ui.kit.labels import CENTRE, draw_text, text_width, tip
from cyborg_gui.ui.kit.layout import Panel, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.in_place.board import Die, RollTile

_NARROWEST = 150
_ROOMY = 210
"""A tile is little wider than this, or its die would stand far from its name."""
_LINE = 16
_CAPTION = 13
_FIELD = 30


def rolls_the_rest(event: QKeyEvent) -> bool:
    """Alt+Enter, as in a fight."""
    return event.key() in ENTER_KEYS and bool(event.modifiers() & Qt.KeyboardModifier.AltModifier)


class TileField(DieField):
    """Enter gives what was typed. Leaving it puts back the die that had fallen."""

    def __init__(self) -> None:
        super().__init__(44, _FIELD)
        self.setFont(font(20, title=True))
        self.setAcceptDrops(False)
        self.die = Die("", "")

    def show_die(self, die: Die, can_change: bool) -> None:
        if (die.key, die.face) != (self.die.key, self.die.face):
            self.setText(die.face)
        self.die = die
        self.setAccessibleName(die.name)
        self.setToolTip(tip(die.name))
        self.setEnabled(can_change)
        first, each_other = (38, 18) if die.caption else (44, 26)
        self.setFixedWidth(px(first + each_other * (min(die.handful, 7) - 1)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if rolls_the_rest(event):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.die.face:  # Later, as the click itself would deselect.
            QTimer.singleShot(0, self, self.selectAll)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.die.face:
            self.setText(self.die.face)


class _Words(QPushButton):
    """The name, the chance and the result. It opens the character's menu."""

    def __init__(self) -> None:
        super().__init__()
        self.tile = RollTile("", "")
        self.covered = 0
        """How much of its width the fields take."""
        self.is_above = False
        """Whether the fields are under it, which leaves it two lines."""
        self.setAutoDefault(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_tile(self, tile: RollTile) -> None:
        if tile != self.tile:
            self.tile = tile
            self.setAccessibleName(tile.name)
            self.setAccessibleDescription(dotted(tile.line, tile.detail))
            self.setToolTip(tip(dotted(tile.name, tile.line, tile.detail), tile.terms))
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        if self.is_above:
            return QSize(0, 2 * px(_LINE))
        return QSize(0, px(_LINE) * (1 + bool(self.tile.line) + bool(self.tile.detail)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        tile = self.tile
        name = QRect(0, 0, self.width() - px(12), px(_LINE))
        line = QRect(0, px(_LINE), self.width() - self.covered, px(_LINE))
        detail = line.translated(0, px(_LINE))
        if self.is_above:
            detail = line
            width = min(text_width(tile.line, font(12)) + px(2), self.width() * 2 // 3)
            line = QRect(self.width() - width, 0, width, px(_LINE))
            name.setWidth(name.width() - width)
        elif not tile.detail:
            name.setWidth(name.width() - self.covered)
        tone = "plain" if tile.takes_part else "muted"
        if self.isEnabled() and (self.hasFocus() or self.underMouse()):
            tone = "accent"
        with QPainter(self) as painter:
            used = draw_text(painter, name, tile.name, font(13, bold=True), tone)
            if self.isEnabled():
                chevron = QRect(used + px(2), px(3), px(11), px(11))
                icon("chevron", "muted").paint(painter, chevron)
            draw_text(painter, line, tile.line, font(12), tile.tone)
            draw_text(painter, detail, tile.detail, font(12), "muted")


class _Tile(Panel):
    """One field lies in its corner. Several have captions and a row, where none moves another."""

    def __init__(self, entered: Callable[[TileField], None]) -> None:
        super().__init__(role="tile")
        self._entered = entered
        self.words = _Words()
        self.fields: list[TileField] = []
        self._row = row(gap=3)
        # The fields lie over the corner of the words, so that a long name can run above them.
        self._cell = cell = QGridLayout(self)
        cell.setContentsMargins(px(8), px(4), px(4), px(4))
        cell.addWidget(self.words, 0, 0)
        cell.addLayout(self._row, 0, 0)

    def show_tile(self, tile: RollTile, awaited: str, can_change: bool, has_menu: bool) -> None:
        self.words.show_tile(tile)
        self.words.setEnabled(has_menu)
        dice = tile.dice
        while len(self.fields) < len(dice):
            self._add_field()
        for field, die in zip(self.fields, dice, strict=False):
            field.show_die(die, can_change)
        for place, field in enumerate(self.fields):
            field.setVisible(place < len(dice))
        is_lit = any(die.key == awaited for die in dice)
        if is_lit != self.property("lit"):
            self.setProperty("lit", is_lit)
            self.style().polish(self)
        self.update()

    def place_fields(self, have_captions: bool) -> None:
        words = self.words
        fields = self.fields[: len(words.tile.dice)]
        words.is_above = have_captions
        words.covered = 0 if have_captions else sum(field.width() + px(3) for field in fields)
        words.updateGeometry()
        to = Qt.AlignmentFlag
        side = to.AlignLeft if have_captions else to.AlignRight
        self._cell.setAlignment(self._row, side | to.AlignBottom)
        self._cell.setAlignment(words, to.AlignTop if have_captions else to.AlignVCenter)
        self._cell.setRowMinimumHeight(0, px(2 * _LINE + _CAPTION + _FIELD) * have_captions)

    def least_width(self) -> int:
        """At which the result is read whole."""
        return text_width(self.words.tile.line, font(12)) + self.words.covered + px(16)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            for field in self.fields[: len(self.words.tile.dice)]:
                above = QRect(field.x(), field.y() - px(_CAPTION), field.width(), px(_CAPTION))
                above.adjust(-px(2), 0, px(2), 0)
                draw_text(painter, above, field.die.caption, font(10), "muted", CENTRE)

    def _add_field(self) -> None:
        field = TileField()
        field.returnPressed.connect(lambda: self._entered(field))
        self._row.addWidget(field)
        self.setTabOrder(self.fields[-1] if self.fields else self.words, field)
        self.fields.append(field)


class RollTiles(QWidget):
    """In rows of equal length. The tiles are kept, so that a field keeps the keyboard."""

    entered = Signal(object)
    """With the field in which Enter was pressed."""

    def __init__(self, fill_menu: Callable[[QMenu, str], None]) -> None:
        super().__init__()
        self._fill_menu = fill_menu
        self._tiles: list[_Tile] = []
        self._count = 0
        self._arranged = (0, 0)
        self._least_width = px(_NARROWEST)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(px(6))

    def show_tiles(
        self, tiles: Sequence[RollTile], awaited: str, can_change: bool, has_menus: bool
    ) -> None:
        while len(self._tiles) < len(tiles):
            self._add_tile()
        have_captions = any(die.caption for tile in tiles for die in tile.dice)
        for widget, tile in zip(self._tiles, tiles, strict=False):
            widget.show_tile(tile, awaited, can_change, has_menus)
            widget.place_fields(have_captions)
        self._count = len(tiles)
        self._arrange()
        self.setVisible(bool(tiles))

    def field_of(self, key: str) -> TileField | None:
        fields = (field for tile in self._tiles[: self._count] for field in tile.fields)
        return next((f for f in fields if key and f.die.key == key and not f.isHidden()), None)

    def keep_room_for(self, tiles: int) -> None:
        """On one row."""
        self._least_width = tiles * (px(_NARROWEST) + px(6)) - px(6)
        self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        return QSize(self._least_width, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _add_tile(self) -> None:
        tile = _Tile(self.entered.emit)
        tile.setParent(self)
        with_menu(tile.words, lambda menu: self._fill_menu(menu, tile.words.tile.id))
        self._tiles.append(tile)

    def _arrange(self) -> None:
        shown = self._tiles[: self._count]
        narrowest = max([px(_NARROWEST), *(tile.least_width() for tile in shown)])
        most = max(1, (self.width() + px(6)) // (narrowest + px(6)))
        rows = max(1, ceil(self._count / most))
        columns = max(ceil(self._count / rows), min(most, self.width() // px(_ROOMY)))
        if (self._count, columns) == self._arranged:
            return
        self._arranged = (self._count, columns)
        for place, tile in enumerate(self._tiles):
            self._grid.removeWidget(tile)
            if place < self._count:
                self._grid.addWidget(tile, *divmod(place, columns))
            tile.setVisible(place < self._count)
        for column in range(max(columns, self._grid.columnCount())):
            self._grid.setColumnStretch(column, int(column < columns))
