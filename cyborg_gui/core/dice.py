"""The program's own dice, and reading the GM's."""

import re
from random import Random

from cyborg_gui.core.asking import Answer, Choice, Question, Roll
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _

AZERTY_DIGITS = str.maketrans("&é\"'(-§è_!çà", "123456678890")
"""The top row of a French keyboard (PC or Mac) without Shift."""


class Dice(Random):
    def answer(self, question: Question) -> Answer:
        if isinstance(question, Choice):
            return self.choice(question.options)
        return tuple(self.randint(1, question.sides) for _die in range(question.count))


def dice_name(roll: Roll) -> str:
    return f"{roll.count if roll.count > 1 else ''}D{roll.sides}"


def read_dice(typed: str, roll: Roll) -> tuple[int, ...]:
    """The dice that the GM typed, apart or, for small dice, run together."""
    words = re.split(r"[\s,;+]+", typed.translate(AZERTY_DIGITS).strip())
    total = int(words[0]) if len(words) == 1 and re.fullmatch("[0-9]{1,4}", words[0]) else 0
    if roll.summed and roll.count <= total <= roll.count * roll.sides:
        return tuple((total + index) // roll.count for index in range(roll.count))
    if len(words) == 1 and roll.count > 1 and roll.sides < 10:
        words = list(words[0])
    if len(words) != roll.count and roll.count > 1:
        raise UserError(_("Type {count} dice, with spaces between them.", count=roll.count))
    if len(words) != roll.count:
        raise _refusal(typed, roll.sides)
    return tuple(_read_die(word, roll.sides) for word in words)


def _read_die(word: str, sides: int) -> int:
    if not re.fullmatch(r"[0-9]{1,3}", word):
        raise _refusal(word, sides)
    # Ten-sided dice show their highest face as 0 or 00.
    die = sides if word in ("0", "00") and sides in (10, 100) else int(word)
    if not 1 <= die <= sides:
        raise _refusal(word, sides)
    return die


def _refusal(typed: str, sides: int) -> UserError:
    return UserError(
        _("“{typed}” is not on a D{sides}: type 1 to {sides}.", typed=typed[:12], sides=sides)
    )
