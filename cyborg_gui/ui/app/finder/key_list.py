"""The shortcuts of the screen in view, and then those that work everywhere."""

from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenuBar, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.app.finder.actions import label, walk
from cyborg_gui.ui.kit.buttons import keys_of
from cyborg_gui.ui.kit.labels import ElidedLabel, heading
from cyborg_gui.ui.kit.layout import STRETCH, Item, column, grid, holder, row, scrolling
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import font, px


def show_keys(menus: QMenuBar, title: str, own: Sequence[QAction]) -> None:
    groups = {
        title: list(own),
        _("Everywhere"): [each for _path, each in walk(menus) if each not in own],
    }
    parts: list[Item] = []
    for name, actions in groups.items():
        if lines := [_line(each) for each in actions if keys_of(each)]:
            parts += [heading(name, "accent"), grid(lines, 3, 3, down=True)]
    content, window = holder(column(*parts, STRETCH, gap=6)), menus.window()
    body = scrolling(content)
    body.setFixedSize(
        min(px(1120), window.width() - px(60)),
        min(content.sizeHint().height(), window.height() - px(150)),
    )
    Popover(menus, _("Shortcuts"), body, verb=_("Close"))


def _line(action: QAction) -> QWidget:
    stroke = ElidedLabel(keys_of(action), face=font(12, bold=True))
    stroke.setFixedWidth(px(112))
    return holder(
        row(
            stroke,
            (ElidedLabel(label(action), "plain" if action.isEnabled() else "muted", font(12)), 1),
            gap=4,
        )
    )
