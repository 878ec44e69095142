"""Menus of what a character may buy with what it has earned."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from cyborg_gui.core.language import _
from cyborg_gui.core.text import dotted
from cyborg_gui.ui.presenters.menu import MenuEntry
from cyborg_gui.ui.presenters.wizard import Remark


class Priced(Struct, frozen=True):
    text: str
    price: int
    buy: Callable[[], object]
    objection: str = ""
    """What speaks against it, other than its price."""


class Purse(Struct, frozen=True):
    """What is left to spend. ``amount`` words a number of points, with their unit."""

    left: int
    amount: Callable[[int], str]

    def warning(self, price: int) -> str:
        return _("{n} too many", n=price - self.left) if price > self.left else ""

    def priced(self, text: str, price: int, objection: str = "") -> str:
        return dotted(text, self.amount(price), objection or self.warning(price))

    def quote(self, price: int, objection: str = "") -> Remark:
        """For a form: the price, and what paying it leaves."""
        if price > self.left:
            after = _("that leaves a debt of {n}", n=price - self.left)
        else:
            after = _("that leaves {n}", n=self.left - price)
        tone = "warning" if objection or price > self.left else "accent"
        return Remark(dotted(self.amount(price), after, objection), tone)

    def entries(self, offers: Iterable[Priced]) -> list[MenuEntry]:
        """What is refused comes last, and says why: the GM decides."""
        ordered = sorted(offers, key=lambda each: bool(each.objection) or each.price > self.left)
        return [
            MenuEntry(self.priced(each.text, each.price, each.objection), each.buy)
            for each in ordered
        ]
