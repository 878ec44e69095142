"""The program's own dice, and reading the GM's."""

import re
from random import Random

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, enumerated, ngettext
from cyborg_gui.core.nouns import in_letters
from cyborg_gui.core.text import number, signed
from cyborg_gui.engine.asking import Answer, Choice, Question, Roll, adding_up_to, counting

AZERTY_DIGITS = str.maketrans("&é\"'(-§è_!çà", "123456678890")
"""The top row of a French keyboard (PC or Mac) without Shift."""


class DoubtfulDice(UserError):
    """What was typed looks like a total, and can only be taken as faces.

    ``reading`` is those faces, as “1+4”: put in the field, it lets a second Enter accept them.
    """

    def __init__(self, question: str, reading: str) -> None:
        super().__init__(question)
        self.reading = reading


class Dice(Random):
    """Answers any question by chance."""

    def answer(self, question: Question) -> Answer:
        if isinstance(question, Choice):
            return self.choice(question.options)
        return tuple(self.randint(1, question.sides) for _die in range(question.count))


def dice_name(roll: Roll) -> str:
    if roll.by_digits:
        return "D" + str(roll.sides) * roll.count
    return f"{roll.count if roll.count > 1 else ''}D{roll.sides}"


def read_dice(typed: str, roll: Roll) -> tuple[int, ...]:
    """The dice that the GM typed, apart or, for small dice, run together."""
    words = _words(typed)
    if roll.hit_on:
        return _read_hits(words, roll)
    if total := _total_typed(words, roll):
        return adding_up_to(total, roll)
    if len(words) == 1 and not roll.by_digits:
        _question_a_total(words[0], roll)
    if len(words) == 1 and roll.count > 1 and roll.sides < 10:
        words = list(words[0])
    if len(words) != roll.count and roll.count > 1 and roll.sides < 10:
        example = "".join(str(rank % roll.sides + 1) for rank in range(roll.count))
        refusal = _("Type each of the {count} dice, such as {example}.")
        raise UserError(refusal.format(count=roll.count, example=example))
    if len(words) != roll.count and roll.count > 1:
        raise UserError(_("Type {count} dice, with spaces between them.", count=roll.count))
    if len(words) != roll.count:
        raise _refusal(typed, roll.sides)
    return tuple(_read_die(word, roll.sides) for word in words)


def _question_a_total(word: str, roll: Roll) -> None:
    """Raises unless this one word, which is no total that the roll takes, is plainly its faces."""
    faces = "123456789"[: roll.sides] if roll.sides < 10 else ""
    could_be_faces = len(word) == roll.count and all(digit in faces for digit in word)
    if roll.summed and not could_be_faces:
        limits = {"low": roll.count, "high": roll.count * roll.sides}
        refusal = _("Type the total, from {low} to {high}.", **limits)
        raise UserError(f"{refusal} {_as_a_final_score(word, roll)}".strip())
    longest_total = 4 if roll.summed else 2
    if could_be_faces and 1 < len(word) <= longest_total:
        question = _(
            "{typed} on {dice}? Enter reads it as {faces}, which make {total}.",
            typed=word,
            dice=dice_name(roll),
            faces=enumerated(word),
            total=sum(map(int, word)),
        )
        raise DoubtfulDice(f"{question} {_as_a_final_score(word, roll)}".strip(), "+".join(word))


def _as_a_final_score(word: str, roll: Roll) -> str:
    """What to type instead, if the GM may have added the bonus that the program adds."""
    if not (roll.summed and roll.cost and re.fullmatch("[0-9]{1,4}", word)):
        return ""
    dice = int(word) - roll.cost
    if not roll.count <= dice <= roll.count * roll.sides:
        return ""
    words = _("If {typed} already counts the {bonus}, type {dice}.")
    return words.format(typed=word, bonus=signed(roll.cost), dice=dice)


def is_a_count(typed: str, roll: Roll) -> bool:
    """Whether the GM typed a total or a number of hits, and not each face."""
    return bool(roll.hit_on or _total_typed(_words(typed), roll))


def _words(typed: str) -> list[str]:
    return re.split(r"[\s,;+]+", typed.translate(AZERTY_DIGITS).strip())


def _total_typed(words: list[str], roll: Roll) -> int:
    """0 if these words are no total that the roll can give."""
    if not (roll.summed and len(words) == 1 and re.fullmatch("[0-9]{1,4}", words[0])):
        return 0
    total = int(words[0])
    return total if roll.count <= total <= roll.count * roll.sides else 0


def _read_hits(words: list[str], roll: Roll) -> tuple[int, ...]:
    if len(words) > 1 + roll.ones or not all(re.fullmatch("[0-9]{1,4}", word) for word in words):
        raise UserError(how_to_count(roll))
    hits, ones = map(int, [*words, "0"][:2])
    if hits + ones > roll.count:
        raise UserError(
            ngettext(
                "That is more than the {n} die rolled.",
                "That is more than the {n} dice rolled.",
                roll.count,
            )
        )
    return counting(hits, ones, roll)


def face_of(dice: tuple[int, ...], roll: Roll) -> str:
    """What they came to, as short as it can be said."""
    if roll.hit_on:
        return str(sum(die >= roll.hit_on for die in dice))
    if roll.summed:
        return str(sum(dice))
    return ("" if roll.by_digits else " ").join(map(str, dice))


def hits_and_ones(hits: int, ones: int = 0) -> str:
    """“4 successes, four 1s”. The 1s are counted in letters, to keep two numbers apart."""
    words = ngettext("{n} success", "{n} successes", hits) if hits else _("no success")
    if ones > 10:
        return words + ", " + _("{n} dice showing 1", n=ones)
    if ones > 1:
        return words + ", " + _("{count} 1s", count=in_letters(ones))
    return words + ", " + _("one 1") if ones else words


def dice_in_words(dice: tuple[int, ...], roll: Roll) -> str:
    """With the 1s, where they matter."""
    if not roll.hit_on:
        return face_of(dice, roll)
    hits = sum(die >= roll.hit_on for die in dice)
    return hits_and_ones(hits, dice.count(1) if roll.ones else 0)


def how_to_count(roll: Roll) -> str:
    """What to type for a roll of which only the hits matter."""
    if roll.ones:
        words = _("Type the successes ({n} or more), a space, then the 1s.")
        return words.format(n=roll.hit_on)
    return _("Type how many dice show {n} or more.", n=roll.hit_on)


def what_to_type(roll: Roll) -> str:
    """The dice and their goal, such as “D100 ≤ 55”; for a pool, “9 dice”."""
    if roll.hit_on:
        return ngettext("{n} die", "{n} dice", roll.count)
    return dice_name(roll) + ("" if roll.against is None else f" ≤ {number(roll.against)}")


def _read_die(word: str, sides: int) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", word):
        raise _refusal(word, sides)
    # Ten-sided dice show their highest face as 0 or 00.
    shows_zeros = (word in ("0", "00") and sides in (10, 100)) or (word, sides) == ("000", 1000)
    die = sides if shows_zeros else int(word)
    if not 1 <= die <= sides:
        raise _refusal(word, sides)
    return die


def _refusal(typed: str, sides: int) -> UserError:
    return UserError(
        _("“{typed}” is not on a D{sides}: type 1 to {sides}.", typed=typed[:12], sides=sides)
    )
