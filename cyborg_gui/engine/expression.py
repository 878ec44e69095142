"""Dice expressions such as ``3d6+2``, ``d100`` or ``2d6x10``."""

import re
from typing import NamedTuple

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _

MOST_DICE = MOST_SIDES = 1000
_LONGEST = 200
_PART = r"(?:([0-9]{0,9})d([0-9]{1,9}|%)|([0-9]{1,9}))"
_SUM = re.compile(rf"[-+]?{_PART}([-+]{_PART})*")
_MULTIPLIED = re.compile(
    r"(?:\((?P<enclosed>[^()]+)\)|(?P<bare>[^()]+?)) ?[x×*] ?"
    r"(?P<times>[1-9][0-9]{0,6}(?: ?000){0,2})(?P<bonus> ?[-+] ?[0-9]{1,9})?"
)

_SUM_IN_WORDS = (
    # With no count, only the usual dice: “D920” is a road.
    r"(?:[0-9]{1,3}d(?:[0-9]{1,4}|%)|d(?:100|10|12|20|[3468%]))"
    r"(?: ?[-+] ?(?:[0-9]{0,3}d)?[0-9]{1,4}(?:(?!\w)|(?=x[0-9])))*"
)
_TIMES_IN_WORDS = (
    # A star with a space on one side only is Markdown's.
    r"(?:[^\S\n]?[x×][^\S\n]?|\*| \* )[1-9][0-9]{0,6}(?:[^\S\n]000){0,2}(?![.,][0-9])"
    r"(?: ?[-+] ?[0-9]{1,6})?"
)
DICE_IN_WORDS = (
    r"(?<!\w)(?<!\w-)"
    rf"(?:\({_SUM_IN_WORDS}\){_TIMES_IN_WORDS}|{_SUM_IN_WORDS}(?:{_TIMES_IN_WORDS})?)(?!\w)"
)
"""The pattern of an expression that stands among ordinary words."""


class Addend(NamedTuple):
    """So many dice; with no sides, a plain number."""

    sign: int
    amount: int
    sides: int = 0
    times: int = 1

    def worth(self, value: int) -> int:
        """What it adds to the total, once its dice have given this."""
        return self.sign * self.times * value


def parse(typed: str, most_sides: int = MOST_SIDES) -> list[Addend]:
    """What is to be added up. Raises ``UserError`` if it is no expression.

    A multiplier bears on all that precedes it, as game books mean ``1d4+1 x 10``.
    """
    text = " ".join(typed.lower().replace("−", "-").split())
    found = _MULTIPLIED.fullmatch(text) if len(text) <= _LONGEST else None
    if found is None:
        return _addends(text, most_sides)
    times = int(found["times"].replace(" ", ""))
    parts = _addends((found["enclosed"] or found["bare"]).strip(), most_sides)
    parts = [part._replace(times=times) for part in parts]
    if found["bonus"] and (bonus := int(found["bonus"].replace(" ", ""))):
        parts.append(Addend(1 if bonus > 0 else -1, abs(bonus)))
    return parts


def _addends(written: str, most_sides: int) -> list[Addend]:
    text = re.sub(r" ?([-+d]) ?", r"\1", written)
    if len(text) > _LONGEST or "d" not in text or not _SUM.fullmatch(text):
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
