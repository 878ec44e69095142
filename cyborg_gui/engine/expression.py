"""Dice expressions such as ``3d6+2`` or ``d100``."""

import re
from typing import NamedTuple

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _

MOST_DICE = MOST_SIDES = 1000
_PART = r"(?:([0-9]{0,9})d([0-9]{1,9}|%)|([0-9]{1,9}))"

DICE_IN_WORDS = (
    r"(?<!\w)(?<!\w-)"
    # With no count, only the usual dice: “D920” is a road.
    r"(?:[0-9]{1,3}d(?:[0-9]{1,4}|%)|d(?:100|10|12|20|[3468%]))"
    r"(?: ?[-+] ?(?:[0-9]{0,3}d)?[0-9]{1,4}(?!\w))*(?!\w)"
)
"""The pattern of an expression that stands among ordinary words."""


class Addend(NamedTuple):
    """So many dice; with no sides, a plain number."""

    sign: int
    amount: int
    sides: int = 0


def parse(typed: str, most_sides: int = MOST_SIDES) -> list[Addend]:
    """What is to be added up. Raises ``UserError`` if it is no expression."""
    text = re.sub(r"\s*([-+d])\s*", r"\1", " ".join(typed.lower().replace("−", "-").split()))
    if len(text) > 200 or not re.fullmatch(rf"[-+]?{_PART}([-+]{_PART})*", text) or "d" not in text:
        raise UserError(_("Write dice as 3d6+2 or d100."))
    parts = []
    for sign, count, sides, plain in re.findall(rf"([-+]?){_PART}", text):
        amount = int(plain or count or 1)
        parts.append(
            Addend(-1 if sign == "-" else 1, amount, 100 if sides == "%" else int(sides or 0))
        )
        if sides and not (amount and 2 <= parts[-1].sides <= most_sides):
            raise UserError(_("Roll at least one die, of 2 to {n} sides.", n=most_sides))
    if sum(part.amount for part in parts if part.sides) > MOST_DICE:
        raise UserError(_("That is over {n} dice.", n=MOST_DICE))
    return parts
