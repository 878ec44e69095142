"""Measuring a screen: what scrolls, what is cut and what overlaps."""

from itertools import combinations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QCheckBox,
    QLabel,
    QPushButton,
    QScrollArea,
    QToolButton,
    QWidget,
)

from cyborg_gui.ui.kit.labels import ElidedLabel
from cyborg_gui.ui.settings import Settings
from tests.support.gm import shown_in


def start_at(gm, game, size, text_size=100):
    """The demo in French, which is the longer language."""
    Settings().set(text_size=text_size)
    gm.start(demo=True, game=game, language="fr").window.resize(*size)
    gm.settle()
    assert (gm.window.width(), gm.window.height()) == size


def _name(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return f"{type(widget).__name__} {text or widget.accessibleName()!r}"


def _shown(root, kind=QWidget):
    return [each for each in shown_in(root, kind) if not each.isWindow()]


def scrolling_parts(root, kind=QAbstractScrollArea):
    areas = _shown(root, kind)
    return [
        f"{_name(area)} by {bar.maximum()}"
        for area in areas
        for bar in (area.verticalScrollBar(), area.horizontalScrollBar())
        if bar.maximum()
    ]


def _is_cut(widget):
    if isinstance(widget, ElidedLabel):  # It gives way on purpose, and has a tooltip.
        return widget.height() < widget.fontMetrics().height()
    if isinstance(widget, QLabel) and widget.wordWrap():
        return bool(widget.text()) and widget.heightForWidth(widget.width()) > widget.height() + 1
    if isinstance(widget, QToolButton) and widget.text():
        metrics = widget.fontMetrics()
        shows_text = widget.toolButtonStyle() != Qt.ToolButtonStyle.ToolButtonIconOnly
        widest = max(map(metrics.horizontalAdvance, widget.text().split("\n")))
        too_narrow = shows_text and widest > widget.width() - 2
        return too_narrow or widget.height() < widget.sizeHint().height() - 1
    if isinstance(widget, QLabel | QPushButton | QCheckBox) and widget.text():
        wanted = widget.sizeHint()
        return wanted.width() > widget.width() + 1 or wanted.height() > widget.height() + 1
    return False


def _sticks_out(widget):
    parent = widget.parentWidget()
    if isinstance(parent.parentWidget(), QAbstractScrollArea):
        return False
    return not parent.rect().adjusted(-1, -1, 1, 1).contains(widget.geometry())


def is_in_view(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def _is_qts_own(widget):
    return widget.objectName().startswith("qt_") or widget.inherits("QHeaderView")


def faults(root, sideways=False):
    """Text that is wider than its widget, widgets out of their parent or over one another.

    With ``sideways``, a part may scroll from side to side.
    """
    widgets = [each for each in _shown(root) if not _is_qts_own(each) and not each.size().isEmpty()]
    found = [f"cut: {_name(each)}" for each in widgets if _is_cut(each)]
    found += [f"sticks out: {_name(each)}" for each in widgets if _sticks_out(each)]
    for area in _shown(root, QScrollArea):
        if not sideways and (excess := area.horizontalScrollBar().maximum()):
            found.append(f"too wide by {excess}: {_name(area.widget())}")
    for one, other in combinations(widgets, 2):
        if one.parentWidget() is other.parentWidget():
            common = one.geometry().intersected(other.geometry())
            if min(common.width(), common.height()) > 1:
                found.append(f"overlap: {_name(one)} and {_name(other)}")
    return found
