"""A menu as a presenter describes it. ``ui.kit.menus`` turns one into a Qt menu."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import Generic, Never, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled
from cyborg_gui.core.text import sort_key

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

MOST_LINES = 15


def tidied(menu: Menu[F_co]) -> Menu[F_co]:
    """A submenu of one line gives way to that line, and a long one goes on in another."""
    items: list[MenuItem[F_co]] = []
    for item in menu:
        if isinstance(item, Submenu):
            items.append(_tidied_submenu(item))
        elif not isinstance(item, Separator) or (items and items[-1] != SEPARATOR):
            items.append(item)
    return items[:-1] if items[-1:] == [SEPARATOR] else items


def _tidied_submenu(submenu: Submenu[F_co]) -> MenuItem[F_co]:
    items = tidied(submenu.items)
    lines = [index for index, item in enumerate(items) if not isinstance(item, Separator)]
    if len(lines) == 1 and not isinstance(only := items[0], Separator):
        return replace(only, text=labelled(submenu.text, only.text))
    if len(lines) > MOST_LINES:
        cut = lines[MOST_LINES - 1]
        items = [*items[:cut], _tidied_submenu(Submenu(_("More"), items[cut:]))]
    return Submenu(submenu.text, items)


def by_name(named: Iterable[tuple[str, Menu[F_co]]]) -> Menu[F_co]:
    """The lines of each name, in alphabetical order. Too many are shared among even submenus."""
    listed = sorted((pair for pair in named if pair[1]), key=lambda pair: sort_key(pair[0]))
    total = sum(len(lines) for _name, lines in listed)
    if total <= MOST_LINES:
        return [line for _name, lines in listed for line in lines]
    # A name's lines stay together, so each submenu leaves room for those that overrun.
    room = max(1, MOST_LINES + 1 - max(len(lines) for _name, lines in listed))
    count = ceil(total / room)
    ranges: dict[int, list[tuple[str, Menu[F_co]]]] = {}
    place = 0
    for name, lines in listed:
        ranges.setdefault(place * count // total, []).append((name, lines))
        place += len(lines)
    return [
        Submenu(f"{part[0][0]} – {part[-1][0]}", [line for _name, lines in part for line in lines])
        for part in ranges.values()
    ]


def catalogue(own: MenuItem[F_co], *groups: Menu[F_co]) -> Menu[F_co]:
    """The line for something of the GM's own comes first, where a long list cannot hide it."""
    return [own, *(item for group in groups for item in (SEPARATOR, *group))]


def other_settings(items: Menu[F_co]) -> Menu[F_co]:
    """The line of a shortened menu that holds what the campaign's setting leaves out, if any."""
    return [Submenu(_("Other settings"), items)] if items else []
