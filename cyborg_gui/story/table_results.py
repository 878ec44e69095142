"""What a roll on a random table gave, as the log keeps it."""

import re
from typing import Literal, TypeAlias

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import Text, number
from cyborg_gui.engine.records import Fact, Value
from cyborg_gui.engine.telling import Account, Step, tell

TABLE_DIE = "table"
RESULT_DIE = "table result"
"""The purposes of a table's die, and of the dice that a result holds."""

MOST_DEPTH = 10
"""How many tables may call one another in a chain."""
MOST_ROLLS = 100
"""How many tables and dice one roll may bring, however they fan out."""

_MARKUP = frozenset("[*_`~#>|%=&\\")

Stop: TypeAlias = Literal["", "deep", "wide"]


class Draw(Value, frozen=True):
    """One table's own die."""

    table: str
    name: Text
    die: str
    result: int
    trouble: Literal["", "gap", "empty", "die"] = ""
    """Why it gave nothing: no row for that result, no row at all, or a die that is no die."""


class TableRolled(Fact, frozen=True, tag="table_rolled"):
    TOPIC = "table"
    table: str
    name: Text
    text: Text = ""
    """Markdown, with its dice and its tables rolled. It is empty if the roll gave no row."""
    draws: tuple[Draw, ...] = ()
    """The table's, then those of the tables that it called."""
    stopped: Stop = ""

    @property
    def starts_secret(self) -> bool:
        return True


def troubles_of(fact: TableRolled) -> list[str]:
    """Why a result is not whole, in sentences."""
    sentences = [_trouble_of(draw) for draw in fact.draws if draw.trouble]
    if fact.stopped == "deep":
        sentences.append(_("Stopped at a depth of {n} tables: one calls itself.", n=MOST_DEPTH))
    if fact.stopped == "wide":
        sentences.append(_("Stopped: this result calls too many tables and dice."))
    return list(dict.fromkeys(sentences))[-3:]


def _trouble_of(draw: Draw) -> str:
    name = local(draw.name)
    if draw.trouble == "gap":
        return _("“{name}” has a gap: no row for {result}.", result=number(draw.result), name=name)
    if draw.trouble == "empty":
        return _("“{name}” has no row.", name=name)
    return _("The die of “{name}” cannot be rolled.", name=name)


def in_plain_words(text: Text) -> str:
    """A result on one line, without its Markdown."""
    if _MARKUP.isdisjoint(words := local(text)):  # The start may tell one, and loads no parser.
        return " ".join(words.split())
    from cyborg_gui.core.markdown.model import plain_text
    from cyborg_gui.core.markdown.parse import parse

    return " ".join(plain_text(parse(words)).split())


def _dice_of(draw: Draw) -> tuple[str, ...]:
    """One purpose for each roll that it asked for: “D6+D4” took two, and “D1” none."""
    return (TABLE_DIE,) * len(re.findall(r"D(?!1\b)[0-9]", draw.die, re.IGNORECASE))


@tell.register
def _rolled(fact: TableRolled) -> Account:
    troubles = troubles_of(fact)
    told = " ".join(filter(None, (in_plain_words(fact.text), *troubles)))
    steps = tuple(
        Step(local(draw.name), number(draw.result), detail=draw.die, dice=_dice_of(draw))
        for draw in fact.draws
        if draw.die
    )
    return Account(
        labelled(local(fact.name), told), "warning" if troubles else "plain", steps=steps
    )
