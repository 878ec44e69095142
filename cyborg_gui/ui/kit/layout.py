"""Rows, columns and panels in a line of code."""

from collections.abc import Sequence
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGraphicsOpacityEffect,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.theme import px

Item: TypeAlias = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or a layout, maybe with its stretch; ``STRETCH`` is empty room."""
STRETCH = None
_Box = TypeVar("_Box", bound=QBoxLayout)
_DEEPEST_TEXT = 10


def _filled(box: _Box, items: Sequence[Item], gap: int, margin: int) -> _Box:
    box.setSpacing(px(gap))
    box.setContentsMargins(*[px(margin)] * 4)
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part, stretch)
        else:
            box.addWidget(part, stretch)
    return box


def row(*items: Item, gap: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margin)


def grid(widgets: Sequence[QWidget], columns: int, gap: int = 8, down: bool = False) -> QGridLayout:
    """Equal columns, filled across, or down."""
    layout = QGridLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setHorizontalSpacing(px(max(gap, 12) if down else gap))
    layout.setVerticalSpacing(px(gap))
    rows = -(-len(widgets) // columns)
    for index, widget in enumerate(widgets):
        layout.addWidget(widget, *(divmod(index, rows)[::-1] if down else divmod(index, columns)))
    for each in range(columns):
        layout.setColumnStretch(each, 1)
    return layout


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


class Panel(QFrame):
    def __init__(self, *items: Item, role: str = "panel", gap: int = 8, margin: int = 12) -> None:
        super().__init__()
        self.setProperty("role", role)
        if items:
            self.setLayout(column(*items, gap=gap, margin=margin))


def titled(title: str, field: QWidget) -> QWidget:
    """A field under its caption, which is also its name for a screen reader."""
    field.setAccessibleName(title)
    grows = field.sizePolicy().verticalPolicy() == field.sizePolicy().Policy.Expanding
    return holder(column(caption(title), field, *(() if grows else (STRETCH,)), gap=2))


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    # Asked for a widget that Qt made, PySide first loads every class of widget, which is slow.
    area.setViewport(viewport := QWidget())
    area.setWidgetResizable(True)
    area.setFocusPolicy(area.focusPolicy().NoFocus)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    viewport.setAutoFillBackground(False)
    return area


def settle_layouts() -> None:
    """Before the next paint, which would else show texts over one another.

    A text knows its height only once it has its width, and that climbs one widget at each pass.
    """
    for _level in range(_DEEPEST_TEXT):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def ask_for_no_height(widget: QWidget) -> None:
    """It takes what is left, down to its minimum, and does not make the page round it scroll."""
    widget.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)


class Slot(QWidget):
    """A place whose content is made again whenever what it depends on changes."""

    def __init__(self) -> None:
        super().__init__()
        self._box = column()
        self.setLayout(self._box)
        self._content: QWidget | None = None
        self._key: object = self

    def is_stale(self, key: object) -> bool:
        """True once for each new key; the caller then fills the slot."""
        stale = key != self._key
        self._key = key
        return stale

    def fill(self, content: QWidget | QLayout) -> None:
        if self._content:
            self._box.removeWidget(self._content)
            self._content.hide()
            self._content.deleteLater()
        self._content = holder(content) if isinstance(content, QLayout) else content
        self._box.addWidget(self._content)
        self._content.show()


class Flow(QLayout):
    """Left to right, wrapping like words, each in the middle of its line’s height."""

    def __init__(self, *widgets: QWidget, gap: int = 5) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._sizes: list[tuple[QLayoutItem, QSize]] | None = None
        self._heights: dict[int, int] = {}
        self._gap = px(gap)
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        self._sizes = None
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = max(
                (rect.bottom() + 1 for _item, rect in self._places(width)), default=0
            )
        return self._heights[width]

    def invalidate(self) -> None:
        self._sizes = None
        self._heights = {}
        super().invalidate()

    def _shown(self) -> list[tuple[QLayoutItem, QSize]]:
        if self._sizes is None:
            self._sizes = [(item, item.sizeHint()) for item in self._items if not item.isEmpty()]
        return self._sizes

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        sizes = [size for _item, size in self._shown()] or [QSize(0, 0)]
        return QSize(max(size.width() for size in sizes), max(size.height() for size in sizes))

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        lines: list[list[tuple[QLayoutItem, QSize, int]]] = []
        x = 0
        for item, size in self._shown():
            if not lines or x + size.width() > width:
                lines.append([])
                x = 0
            lines[-1].append((item, size, x))
            x += size.width() + self._gap
        places = []
        y = 0
        for line in lines:
            tallest = max(size.height() for _item, size, _x in line)
            for item, size, x in line:
                places.append((item, QRect(QPoint(x, y + (tallest - size.height()) // 2), size)))
            y += tallest + self._gap
        return places


def stack(box: QBoxLayout, stacked: bool) -> None:
    """Turn a row into a column, or back."""
    direction = QBoxLayout.Direction
    box.setDirection(direction.TopToBottom if stacked else direction.LeftToRight)


class Abreast(QWidget):
    """Parts side by side, or one under another where they would be too narrow."""

    def __init__(self, *items: Item, gap: int = 8) -> None:
        super().__init__()
        self._box = row(*items, gap=gap)
        self._box.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._box)

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._least_widths(), default=0), super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            widths = self._least_widths()
            stack(self._box, sum(widths) + self._box.spacing() * (len(widths) - 1) > self.width())
        return super().event(event)

    def _least_widths(self) -> list[int]:
        items = map(self._box.itemAt, range(self._box.count()))
        return [item.minimumSize().width() for item in items if item and not item.isEmpty()]


class WithAside(QWidget):
    """A main part with narrow panels down its right, which go under it when room is short."""

    def __init__(self, main: QLayout, *panels: QWidget, width: int = 292) -> None:
        super().__init__()
        self._main = main
        self._width = px(width)
        self._each_panel = panels
        self._panels = column(*panels[:-1], (panels[-1], 1), gap=10)
        self._aside = holder(self._panels)
        self._aside.setFixedWidth(self._width)
        self._box = row((main, 1), self._aside, gap=10)
        self._box.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._box)

    def minimumSizeHint(self) -> QSize:
        width = max(self._main.minimumSize().width(), *self._least_widths())
        return QSize(width, super().minimumSizeHint().height())

    def _least_widths(self) -> list[int]:
        return [panel.minimumSizeHint().width() for panel in self._each_panel]

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.width() >= max(self._main.minimumSize().width(), px(600)) + self._width + px(
            10
        )
        stack(self._box, not roomy)
        abreast = len(self._each_panel) <= 2 and sum(self._least_widths()) + px(10) <= self.width()
        stack(self._panels, roomy or not abreast)
        self._aside.setFixedWidth(self._width if roomy else self.width())


def fade(widget: QWidget, faded: bool) -> None:
    """Disable it, and show that even on the parts that paint themselves."""
    widget.setEnabled(not faded)
    effect = QGraphicsOpacityEffect(widget, opacity=0.4)
    effect.setEnabled(faded)
    widget.setGraphicsEffect(effect)
