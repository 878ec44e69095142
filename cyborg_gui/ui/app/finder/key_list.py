"""The shortcuts of the screen in view, and then those that work everywhere."""

from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenuBar

from cyborg_gui.core.language import _
from cyborg_gui.ui.app.finder.actions import label, walk
from cyborg_gui.ui.kit.buttons import keys_of
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import STRETCH, Item, column, holder, scrolling
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.shortcuts import Shortcut, ShortcutGrid


def show_keys(menus: QMenuBar, screen: str, commands: Sequence[QAction]) -> None:
    groups = {
        screen: commands,
        _("Everywhere"): [each for _path, each in walk(menus) if each not in commands],
    }
    parts: list[Item] = []
    for title, actions in groups.items():
        shortcuts = ShortcutGrid([Shortcut(keys_of(a), label(a), a.isEnabled()) for a in actions])
        if shortcuts.row_count():
            view = GridView(shortcuts, title, row_height=18, whole=True)
            view.refresh()
            parts += [heading(title, "accent"), view]
    content = holder(column(*parts, STRETCH, gap=6))
    window = menus.window()
    body = scrolling(content)
    body.setFixedSize(
        min(px(1120), window.width() - px(60)),
        min(content.sizeHint().height(), window.height() - px(150)),
    )
    Popover(menus, _("Shortcuts"), body, verb=_("Close"))
