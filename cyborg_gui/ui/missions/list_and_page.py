"""How the tabs of a mission are laid out: a narrow list, and a wide page beside it."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.ui.kit.layout import Panel, column, holder, row, scrolling
from cyborg_gui.ui.kit.theme import px


def narrow(widget: QWidget, least: int, most: int) -> QWidget:
    widget.setMinimumWidth(px(least))
    widget.setMaximumWidth(px(most))
    return widget


def page_panel(page: QWidget) -> Panel:
    """It scrolls, with its bar at the panel's edge."""
    inside = holder(column(page))
    inside.setContentsMargins(px(16), px(8), px(14), px(10))
    return Panel(scrolling(inside), margin=2)


def list_and_page(add: QWidget, cards: QWidget, page: QWidget) -> QWidget:
    side = narrow(holder(column((cards, 1), add, gap=6)), 170, 250)
    return holder(row((side, 1), (page_panel(page), 3)))
