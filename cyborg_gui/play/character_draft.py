"""A character in the making. Each change is kept at once, so the wizard reopens where it was."""

from typing import Any, ClassVar, Generic, Self, TypeVar

from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.people import BaseCharacter
from cyborg_gui.engine.records import Value, edited
from cyborg_gui.play.roster import Roster
from cyborg_gui.store.campaign import Campaign

C = TypeVar("C", bound=BaseCharacter)


class Draft(Value, Generic[C], frozen=True):
    character: C
    step: int = 0


class CharacterDraft(Generic[C]):
    """A game's ``Recruit`` names its roster, the draft's key and its type."""

    ROSTER: ClassVar[Roster[BaseCharacter]]
    KEY: ClassVar[str]
    DRAFT: ClassVar[Any]

    def __init__(self, campaign: Campaign, dice: Dice, draft: Draft[C]) -> None:
        self.campaign, self.dice, self._draft = campaign, dice, draft
        self.earlier: list[Draft[C]] = []
        self._keep(draft)
        self.earlier.clear()

    @classmethod
    def blank(cls, campaign: Campaign, name: str) -> C:
        raise NotImplementedError

    @classmethod
    def begin(cls, campaign: Campaign, dice: Dice) -> Self:
        name = cls.ROSTER.suggest_name(dice, cls.ROSTER.names_taken(campaign))
        return cls(campaign, dice, cls.DRAFT(cls.blank(campaign, name)))

    @classmethod
    def resume(cls, campaign: Campaign, dice: Dice) -> Self | None:
        draft = campaign.drafts.get(cls.KEY, cls.DRAFT)
        return cls(campaign, dice, draft) if draft else None

    @property
    def character(self) -> C:
        return self._draft.character

    @property
    def step(self) -> int:
        return self._draft.step

    def go_to(self, step: int) -> None:
        self._keep(replace(self._draft, step=step))

    def become(self, character: C) -> None:
        self._keep(replace(self._draft, character=character))

    def edit(self, **changes: object) -> None:
        self.become(edited(self._draft.character, **changes))

    def suggest_name(self) -> None:
        taken = self.ROSTER.names_taken(self.campaign) | {local(self.character.name)}
        self.edit(name=self.ROSTER.suggest_name(self.dice, taken))

    def finished(self) -> C:
        return self.character

    def finish(self) -> C:
        """The draft's id is the character's, so finishing twice makes one."""
        character, roster = self.finished(), self.ROSTER
        if not local(character.name).strip():
            name = roster.suggest_name(self.dice, roster.names_taken(self.campaign))
            character = replace(character, name=name)
        if self.campaign.find(roster.kind, character.id) is None:
            roster.enlist(self.campaign, [character], self.KEY)
        return character

    def undo(self) -> None:
        if self.earlier:
            self._keep(self.earlier.pop())
            self.earlier.pop()

    def abandon(self) -> None:
        self.campaign.drafts.keep(self.KEY, None)

    def restore(self) -> None:
        """After ``abandon``."""
        self.campaign.drafts.keep(self.KEY, self._draft)

    def _keep(self, draft: Draft[C]) -> None:
        self.campaign.drafts.keep(self.KEY, draft)
        self.earlier.append(self._draft)
        self._draft = draft
