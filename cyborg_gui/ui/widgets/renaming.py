"""Asking for another name, beside what bears it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, as_typed
from cyborg_gui.core.text import Text
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.popover import Popover


def ask_new_name(anchor: QWidget, name: Text, rename: Callable[[str], object]) -> None:
    """Left empty or as it was, the name stays."""
    field = LineField(_("Name"), draft=True)
    field.show_value(name)

    def apply() -> None:
        typed = field.text().strip()
        if typed not in ("", as_typed(name)):
            rename(typed)

    Popover(anchor, _("New name"), field, verb=_("Rename"), command=apply)
    field.selectAll()
