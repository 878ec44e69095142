"""Reading tests and dice in ordinary writing, in French and in English."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple
from unicodedata import normalize

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.markdown.links import CheckButton, DiceButton
from cyborg_gui.core.text import Text, every_form, fold
from cyborg_gui.engine import expression
from cyborg_gui.play.game_checks import B, C, Checks, ability_of
from cyborg_gui.play.material import named

_DICE = re.compile(expression.DICE_IN_WORDS)
_WHOLE = r"(?![0-9]|[.,][0-9]|[^\W\d])"
_LEAD = r"(?:(?:a|at|:|difficulte|difficulty) *)?"
_SIGNED = rf"{_LEAD}(?P<sign>[-+]) *(?P<n>[0-9]{{1,3}})"
_POINTS = rf"{_WHOLE}(?: ?%)?"
_SO_MANY_DICE = r" ?(?:d6|dice|die|d)(?![\w'’])"
_FRENCH_DICE = re.compile(r" des?\b")
_AGAINST = r"(?:contre|against|vs\.?|difficulte|difficulty) *"
_OF_DICE = r" ?(?:d6|des|dice|d)\b"
_SECRET = r"(?:en |in )?secret\b"
_PLUS = re.compile(r" *\+ *")
_OPENING = re.compile(r" *(\()? *,? *")
_CLOSING = re.compile(r" *\)")
_MOST_TERMS = 4
_MOST_OPPOSING_DICE = 30
_SHORT = 3
"""A name of so few letters counts only with a capital: “for +2” is not FOR +2."""


class Phrase(NamedTuple):
    start: int
    end: int
    button: CheckButton | DiceButton


class _Folding(dict[int, str]):
    """``fold`` for one character at a time, so that a match can be found again in the text."""

    def __missing__(self, code: int) -> str:
        self[code] = re.sub("[‐-—]", "-", fold(chr(code)))
        return self[code]


_FOLDING = _Folding()


def _words_of(name: str) -> tuple[str, ...]:
    """Without hyphens or plurals: “Armes à feu” is “Arme à feu”."""
    words = re.split(r"[\s-]+", name.translate(_FOLDING).strip())
    return tuple(word.removesuffix("s") if len(word) > _SHORT else word for word in words)


def _any_of(names: Iterable[tuple[str, ...]]) -> str:
    """A pattern that takes the longest of these names."""

    def pattern(word: str) -> str:
        return re.escape(word) + ("s?" if len(word) >= _SHORT else "")

    longest_first = sorted(names, key=lambda words: -len(" ".join(words)))
    return "(?:" + "|".join("[ -]+".join(map(pattern, words)) for words in longest_first) + ")"


class CheckPhrases:
    """Finds one game's tests, made of these names."""

    def __init__(self, checks: Checks[B, C], names: Mapping[str, Text]) -> None:
        self.names = names
        self._is_test = checks.is_test
        self._limits = checks.modifiers
        self._keys: dict[tuple[str, ...], str] = {}
        for key, name in (*names.items(), *checks.short_names().items()):
            for form in every_form(name):
                # Either half of “Dodge/Parry” names it.
                for part in filter(str.strip, (form, *form.split("/"))):
                    self._keys.setdefault(_words_of(part), key)
        self._name = re.compile(rf"(?<!\w){_any_of(self._keys)}(?!\w)")
        words = {"modifier": checks.named_modifiers, "against": checks.named_opposition}
        self._difficulties = {
            _words_of(form): (field, value)
            for field, named_values in words.items()
            for value, word in named_values.items()
            for form in every_form(named(word))
        }
        self._has_pools = bool(checks.opposing_dice)
        unit = f"(?:{_SO_MANY_DICE}|{_POINTS})" if self._has_pools else _POINTS
        details = [_SIGNED + unit, f"(?P<secret>{_SECRET})"]
        if self._difficulties:
            details.append(rf"(?P<word>{_any_of(self._difficulties)})(?:ne|e)?\b")
        if checks.opposing_dice:
            count = "[0-9]{1,2}"
            details.append(rf"{_AGAINST}(?P<against>{count})(?:{_OF_DICE}|{_WHOLE})")
            details.append(rf"(?P<dice>{count}) ?(?:des|dice|d)\b")
        self._detail = re.compile("|".join(details))
        # Screens show the same paragraphs again after every change.
        self.found_in = lru_cache(maxsize=2000)(self._found_in)

    def _found_in(self, text: str, bare: bool = False) -> Sequence[Phrase]:
        """In order, and none overlap. ``bare``: a name alone is a test too."""
        reading = _Reading(text)
        found = list(self._checks(reading, bare))
        found += [
            dice
            for dice in _dice(reading.folded)
            if not any(dice.start < check.end and check.start < dice.end for check in found)
        ]
        found.sort(key=lambda phrase: phrase.start)
        return [reading.in_the_text(phrase) for phrase in found]

    def _checks(self, reading: "_Reading", bare: bool) -> Iterator[Phrase]:
        position = 0
        while first := self._name.search(reading.folded, position):
            phrase = self._check_from(first, reading, bare)
            position = phrase.end if phrase else first.end()
            if phrase:
                yield phrase

    def _check_from(self, first: re.Match[str], reading: "_Reading", bare: bool) -> Phrase | None:
        folded = reading.folded
        terms = [first]
        while len(terms) < _MOST_TERMS and (plus := _PLUS.match(folded, terms[-1].end())):
            if not (following := self._name.match(folded, plus.end())):
                break
            terms.append(following)
        keys = [self._keys.get(_words_of(term[0]), "") for term in terms]
        if not (all(keys) and self._is_test(keys)):
            return None
        is_deliberate = bare or len(terms) > 1 or reading.has_capital_at(first.start())
        if len(first[0]) <= _SHORT and not is_deliberate:
            return None
        check, end = self._details(reading, terms[-1].end(), ability_of(keys), is_deliberate)
        is_a_name_alone = len(terms) == 1 and end == first.end()
        return None if is_a_name_alone and not bare else Phrase(first.start(), end, check)

    def _details(
        self, reading: "_Reading", end: int, ability: str, is_deliberate: bool
    ) -> tuple[CheckButton, int]:
        """The test with the modifier, the opposition and the secrecy that follow, and their end."""
        folded = reading.folded
        values: dict[str, int] = {}
        is_in_brackets = False
        while opening := _OPENING.match(folded, end):
            detail = self._detail.match(folded, opening.end())
            meaning = self._meaning(detail) if detail else None
            if not (detail and meaning) or meaning[0] in values:
                break
            # In “la force – 3 gardes” or “une conduite difficile”, nobody rolls.
            reads_as_prose = detail[0].startswith("- ") or detail.lastgroup != "n"
            if reads_as_prose and not (is_deliberate or values):
                break
            # Nor in “Camouflage secret”: secrecy alone takes brackets.
            if meaning[0] == "secret" and not (values or opening[1]):
                break
            values[meaning[0]] = meaning[1]
            end = detail.end()
            if self._has_pools and detail.lastgroup == "n":
                end = reading.past_the_dice(end)
            is_in_brackets = is_in_brackets or bool(opening[1])
            if is_in_brackets and (closing := _CLOSING.match(folded, end)):
                is_in_brackets = False
                end = closing.end()
        modifier = values.get("modifier", 0)
        return CheckButton(ability, modifier, values.get("against", 0), "secret" in values), end

    def _meaning(self, detail: re.Match[str]) -> tuple[str, int] | None:
        """Which field it sets, and to what. ``None`` for a figure that is out of range."""
        match detail.lastgroup:
            case "secret":
                return "secret", 1
            case "word":
                return self._difficulties[_words_of(detail["word"])]
            case "against" | "dice" as group:
                dice = int(detail[group])
                return ("against", dice) if 0 < dice <= _MOST_OPPOSING_DICE else None
        modifier = int(detail["sign"] + detail["n"])
        lowest, highest = self._limits
        return ("modifier", modifier) if lowest <= modifier <= highest else None


def _dice(folded: str) -> Iterator[Phrase]:
    for found in _DICE.finditer(folded):
        written = found[0].replace(" ", "")
        try:
            expression.parse(written)
        except UserError:  # “0d6”, or a thousand dice: words, and no button.
            continue
        yield Phrase(*found.span(), DiceButton(written))


class _Reading:
    """A text and its folded form, which is longer for an “œ” and shorter for a lone accent."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.folded = text.translate(_FOLDING)
        self._ends: list[int] = []

    def _ends_of_characters(self) -> list[int]:
        """Where each character of the text ends, once folded."""
        if not self._ends:
            lengths = map(len, map(_FOLDING.__getitem__, map(ord, self._text)))
            self._ends = list(accumulate(lengths))
        return self._ends

    def has_capital_at(self, position: int) -> bool:
        return self._text[bisect_right(self._ends_of_characters(), position)].isupper()

    def past_the_dice(self, position: int) -> int:
        """Only its accent tells “-1 dé” from “-1 de nuit”."""
        word = _FRENCH_DICE.match(self.folded, position)
        start = bisect_right(self._ends_of_characters(), position)
        is_dice = normalize("NFC", self._text[start + 1 : start + 4]).lower().startswith("dé")
        return word.end() if word and is_dice else position

    def in_the_text(self, phrase: Phrase) -> Phrase:
        ends = self._ends_of_characters()
        start = bisect_right(ends, phrase.start)
        last = bisect_left(ends, phrase.end)
        return Phrase(start, bisect_right(ends, ends[last]), phrase.button)
