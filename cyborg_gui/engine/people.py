"""What the shell knows of anyone in a story. Each game adds its own scores.

The three bases store nothing. Each names the fields that a game's record must declare, and mypy
refuses a record that lacks one. The game keeps their order, which is that of its exports.
"""

from abc import abstractmethod
from typing import Literal, Self, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.text import Gender, Text
from cyborg_gui.engine.records import Fact, HealthLeft, Record, Who

Visibility: TypeAlias = Literal["hidden", "disguised", "revealed"]


class Person(Record, frozen=True, kw_only=True):
    """Any figure: a character, an entry of the bestiary or a foe in play."""

    name: Text
    gender: Gender = ""

    @property
    @abstractmethod
    def notes(self) -> Text: ...

    @property
    def who(self) -> Who:
        return Who(self.id, self.name, gender=self.gender)

    @property
    def in_service(self) -> bool:
        """Of a player's character: neither retired nor dead."""
        return False

    @property
    def follows_someone(self) -> bool:
        """Whether it goes from fight to fight with another figure, and so outlives each."""
        return False

    def with_health(self, left: HealthLeft) -> Self:
        """As a card previews it while a roll waits."""
        return self


class BaseCharacter(Person, frozen=True, kw_only=True):
    """A player's character."""

    @property
    @abstractmethod
    def player(self) -> str: ...

    @property
    @abstractmethod
    def portrait(self) -> str:
        """The id of a picture of the campaign, if it has one."""

    @property
    @abstractmethod
    def equipment(self) -> Text: ...

    @property
    @abstractmethod
    def secrets(self) -> Text: ...

    @property
    @abstractmethod
    def former_names(self) -> tuple[Text, ...]:
        """Texts that use one of them still link to it."""

    @property
    @abstractmethod
    def retired(self) -> bool: ...

    @abstractmethod
    def healed(self) -> Self:
        """After a long convalescence."""

    @property
    @abstractmethod
    def dead(self) -> bool: ...

    @property
    def who(self) -> Who:
        return Who(self.id, self.name, player=True, gender=self.gender)

    @property
    def in_service(self) -> bool:
        return not (self.retired or self.dead)


class BaseFoe(Person, frozen=True, kw_only=True):
    """An entry of the bestiary."""

    KIND = "foe"

    @property
    @abstractmethod
    def cover(self) -> Text:
        """What the players take it for while it is disguised."""

    @property
    @abstractmethod
    def shipped(self) -> bool:
        """Whether it came with the program."""

    @property
    @abstractmethod
    def is_armed(self) -> bool: ...

    def under_id(self, id_: str) -> Self:
        """The same foe, as another entry."""
        return replace(self, id=id_)

    def revealed_as(self) -> Text:
        """What the players see when its disguise falls, in a game that describes it."""
        return ""

    @property
    def passes_for_human(self) -> bool:
        """Whether the person that it seems to be is itself a disguise."""
        return False


class BaseOpponent(BaseFoe, frozen=True, kw_only=True):
    """A copy of a foe, in play."""

    @property
    @abstractmethod
    def source(self) -> str:
        """The id of the foe that it was copied from."""

    @property
    @abstractmethod
    def visibility(self) -> Visibility: ...

    @property
    @abstractmethod
    def unique(self) -> bool:
        """Whether it is a person of the notebook: never copied, and outliving each fight."""

    @abstractmethod
    def healed(self) -> Self:
        """After a long convalescence. A lost limb stays lost."""

    @abstractmethod
    def fresh(self) -> Self:
        """As if it had never fought. Its scores stay as the GM set them."""

    @property
    def who(self) -> Who:
        if self.visibility == "disguised":
            return Who(self.id, self.name, cover=self.cover, stranger=not self.cover)
        return Who(self.id, self.name, hidden=self.visibility == "hidden", gender=self.gender)


class Mustered(Fact, frozen=True, tag="muster"):
    """Characters joined the roster or left it."""

    TOPIC = "squad"
    event: Literal["enlisted", "retired", "recalled", "deleted"]
    people: tuple[Who, ...]
