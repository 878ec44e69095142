"""What a game says of the party's tests: how a text names them, and who can take them."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from cyborg_gui.core.markdown.links import CheckButton
from cyborg_gui.core.text import Text, every_form, fold
from cyborg_gui.engine.book import BaseBook, CatalogueEntry
from cyborg_gui.engine.people import BaseCharacter
from cyborg_gui.play.party_check import PartyCheck

B = TypeVar("B", bound=BaseBook)
C = TypeVar("C", bound=BaseCharacter)
E = TypeVar("E", bound=CatalogueEntry)


class Checks(Struct, Generic[B, C], frozen=True, kw_only=True):
    """An ability is one key, such as a skill's, or several that are added up."""

    action: type[PartyCheck]
    names: Callable[[B, Sequence[C]], Mapping[str, Text]]
    """By key, all that a test can be made of, with what these characters have invented."""
    short_names: Callable[[], Mapping[str, Text]] = dict
    left_out: Callable[[B, Sequence[C]], Collection[str]] = lambda _book, _party: ()
    """The keys that the campaign's setting does not offer: they are found only by typing."""
    is_test: Callable[[Sequence[str]], bool]
    """Whether these keys make an ability."""
    can_act: Callable[[B, C], bool]
    is_trained: Callable[[B, C, Sequence[str]], bool]
    """Whether the character has the skill among these keys. True if there is none."""
    modifiers: tuple[int, int]
    """The lowest and the highest."""
    named_modifiers: Mapping[int, str] = {}
    """The book's words for some of them, not yet translated."""
    opposing_dice: Sequence[int] = ()
    """What the GM may roll against a test."""
    named_opposition: Mapping[int, str] = {}
    """The words for some of those, not yet translated."""
    usual_opposition: int = 0
    remark: Callable[[CheckButton], str] = lambda _check: ""
    """On a modifier that could be misread."""
    examples: str
    """Of how tests are written, not yet translated."""


def keys_of(check: CheckButton) -> list[str]:
    return check.ability.split("+")


def ability_of(keys: Iterable[str]) -> str:
    return "+".join(keys)


def key_of(of_the_book: Mapping[str, E], skill: E) -> str:
    """The one that ``skills_by_key`` gives it."""
    if skill.id in of_the_book:
        return skill.id
    return next(iter(skills_by_key({}, [skill])), skill.id)


def skills_by_key(of_the_book: Mapping[str, E], of_sheets: Iterable[E]) -> dict[str, E]:
    """A skill that is on sheets alone goes by its name, as two players may each invent it."""
    own = {
        fold(every_form(skill.name)[0]).replace("+", " "): skill
        for skill in of_sheets
        if skill.id not in of_the_book and skill.name
    }
    return dict(of_the_book) | {f"own {name}": skill for name, skill in own.items()}
