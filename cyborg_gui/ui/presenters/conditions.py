"""Conditions that the GM names: the draft of a new one, and the entries that end the others."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import Text
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.fields import ShortText, Tick
from cyborg_gui.ui.presenters.menu import MenuEntry


class NewCondition(Struct, frozen=True):
    """In a game whose conditions have no more to them than this."""

    name: Text = ""
    modifier: int = 0
    secret: bool = False


class NamedCondition(Protocol):
    @property
    def name(self) -> Text: ...

    @property
    def secret(self) -> bool: ...


C = TypeVar("C", bound=NamedCondition)
NAME = ShortText[BaseBook, Struct]("name", N_("Name"))
SECRET = Tick[BaseBook, Struct]("secret", N_("Secret: the players are not told"))


def condition_entries(
    conditions: Sequence[C], keep: Callable[[tuple[C, ...]], object]
) -> list[MenuEntry]:
    """To lift each, and to reveal each secret one. ``keep`` saves those that remain."""
    entries = []
    for index, condition in enumerate(conditions):
        name = local(condition.name)
        before = conditions[:index]
        after = conditions[index + 1 :]
        entries.append(MenuEntry(_("Lift “{name}”", name=name), partial(keep, (*before, *after))))
        if condition.secret and isinstance(condition, Struct):
            revealed = (*before, replace(condition, secret=False), *after)
            entries.append(MenuEntry(_("Reveal “{name}”", name=name), partial(keep, revealed)))
    return entries
