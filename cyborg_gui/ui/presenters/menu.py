"""A menu as a presenter describes it. ``ui.kit.menus`` turns one into a Qt menu."""

from collections.abc import Callable, Sequence
from typing import Generic, Never, TypeAlias, TypeVar

from msgspec import Struct

F_co = TypeVar("F_co", covariant=True)


class MenuEntry(Struct, frozen=True):
    text: str
    run: Callable[[], object]
    ticked: bool | None = None
    """``None`` for an entry that has no box to tick."""
    enabled: bool = True


class FormEntry(Struct, Generic[F_co], frozen=True):
    """It needs the view: ``form`` is the presenter of a form to open, or a place to go."""

    text: str
    form: F_co
    enabled: bool = True


class Submenu(Struct, Generic[F_co], frozen=True):
    """Greyed out while it has no items."""

    text: str
    items: "Menu[F_co]"


class Separator(Struct, frozen=True):
    pass


SEPARATOR = Separator()
MenuItem: TypeAlias = MenuEntry | FormEntry[F_co] | Submenu[F_co] | Separator
Menu: TypeAlias = Sequence[MenuItem[F_co]]
"""Generic over the forms that its entries may ask the view to open."""
PlainMenu: TypeAlias = Menu[Never]
