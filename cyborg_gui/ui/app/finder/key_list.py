"""The shortcuts of the screen in view, and then those that work everywhere."""

from collections.abc import Sequence

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar

from cyborg_gui.core.language import _
from cyborg_gui.ui.app.finder.actions import label, walk
from cyborg_gui.ui.kit.buttons import keys_of
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Item, column, holder, scrolling
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters import shortcuts as keyboard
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
    if not keyboard.ON_MACOS:  # There, the second keys are the ones listed.
        pairs = [_both_keys(a) for actions in groups.values() for a in actions if _has_second(a)]
        parts += [heading(_("Second keys"), "accent"), caption("      ".join(pairs), wrap=True)]
    content = holder(column(*parts, STRETCH, gap=6))
    window = menus.window()
    body = scrolling(content)
    body.setFixedSize(
        min(px(1120), window.width() - px(60)),
        min(content.sizeHint().height(), window.height() - px(150)),
    )
    Popover(menus, _("Shortcuts"), body, verb=_("Close"))


def _has_second(action: QAction) -> bool:
    return action.shortcut().toString() in keyboard.SECOND_KEYS


def _both_keys(action: QAction) -> str:
    second = action.shortcuts()[1].toString(QKeySequence.SequenceFormat.NativeText)
    return f"{keys_of(action)}\u00a0→\u00a0{second}"
