"""A character in the making. Each change is kept at once, so the wizard reopens where it was."""

from collections.abc import Callable
from typing import ClassVar, Generic, Self, TypeVar

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.people import BaseCharacter
from cyborg_gui.engine.records import Value
from cyborg_gui.play.roster import Roster
from cyborg_gui.store.campaign import Campaign

C = TypeVar("C", bound=BaseCharacter)


class SavedDraft(Value, Generic[C], frozen=True):
    """What the campaign keeps of a draft."""

    character: C
    step: int = 0
    from_paper: bool = False
    """Its figures are typed as a sheet gives them, with no budget."""
    missions: int = 0
    """Those that a veteran has behind it."""
    unread: str = ""
    """What was typed of a paper sheet's skills, and not understood."""


class CharacterDraft(Generic[C]):
    """A game's subclass names its roster, the key under which it is kept, and the type kept."""

    ROSTER: Roster[C]
    KEY: ClassVar[str]
    SAVED: type[SavedDraft[C]]

    def __init__(self, campaign: Campaign, dice: Dice, saved: SavedDraft[C]) -> None:
        self.campaign = campaign
        self.dice = dice
        self.on_change: Callable[[], object] = lambda: None
        self._earlier: list[SavedDraft[C]] = []
        self._keep(saved)

    @classmethod
    def blank(cls, campaign: Campaign, name: str) -> C:
        raise NotImplementedError

    @classmethod
    def begin(cls, campaign: Campaign, dice: Dice) -> Self:
        name = cls.ROSTER.suggest_name(campaign, dice, cls.ROSTER.names_taken(campaign))
        gender = cls.ROSTER.gender_of(campaign, name)
        return cls(campaign, dice, cls.SAVED(replace(cls.blank(campaign, name), gender=gender)))

    @classmethod
    def on_paper(cls, campaign: Campaign, dice: Dice) -> Self:
        return cls(campaign, dice, cls.SAVED(cls.blank_sheet(campaign), from_paper=True))

    @classmethod
    def blank_sheet(cls, campaign: Campaign) -> C:
        """What a paper sheet is copied onto."""
        return cls.blank(campaign, "")

    @classmethod
    def resume(cls, campaign: Campaign, dice: Dice) -> Self | None:
        saved = campaign.drafts.get(cls.KEY, cls.SAVED)
        return cls(campaign, dice, saved) if saved else None

    @property
    def character(self) -> C:
        return self._saved.character

    @property
    def step(self) -> int:
        return self._saved.step

    @property
    def from_paper(self) -> bool:
        return self._saved.from_paper

    @property
    def missions(self) -> int:
        return self._saved.missions

    def set_missions(self, missions: int) -> None:
        self._change(replace(self._saved, missions=missions))

    @property
    def unread(self) -> str:
        return self._saved.unread

    def take_line(self, character: C, unread: str) -> None:
        """The character with the skills of a typed line, and what is left of that line."""
        saved = replace(self._saved, character=character, unread=unread)
        if saved != self._saved:
            self._change(saved)

    def past_in_words(self) -> str:
        """What a veteran's missions will bring, in a game whose wizard has no step for them."""
        return ""

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo_title(self) -> str:
        return _("the last change to this character") if self.can_undo else ""

    def go_to(self, step: int) -> None:
        self._change(replace(self._saved, step=step))

    def become(self, character: C) -> None:
        self._change(replace(self._saved, character=self._with_gender_of_its_name(character)))

    def _with_gender_of_its_name(self, character: C) -> C:
        """A gender that only came with the name changes with it. One that the GM chose stays."""
        before = self.character
        if character.name == before.name:
            return character
        if before.gender != self.ROSTER.gender_of(self.campaign, local(before.name)):
            return character
        return replace(
            character, gender=self.ROSTER.gender_of(self.campaign, local(character.name))
        )

    def suggest_name(self) -> None:
        taken = self.ROSTER.names_taken(self.campaign) | {local(self.character.name)}
        name = self.ROSTER.suggest_name(self.campaign, self.dice, taken)
        self.become(replace(self.character, name=name))

    def finished(self) -> C:
        """The character as it would be enlisted."""
        return self.character

    def finish(self) -> C:
        """The draft's id is the character's, so finishing twice makes one."""
        character = self.finished()
        if not local(character.name).strip():
            taken = self.ROSTER.names_taken(self.campaign)
            name = self.ROSTER.suggest_name(self.campaign, self.dice, taken)
            character = replace(character, name=name)
        if self.unread:
            left = _("Still to copy from the paper sheet: {typed}", typed=self.unread)
            character = replace(character, notes=f"{local(character.notes)}\n\n{left}".strip())
        if self.campaign.find(self.ROSTER.kind, character.id) is None:
            self.ROSTER.enlist(self.campaign, [character], self.KEY)
        return character

    def undo(self) -> None:
        if self._earlier:
            self._keep(self._earlier.pop())
            self.on_change()

    def abandon(self) -> None:
        self.campaign.drafts.keep(self.KEY, None)

    def restore(self) -> None:
        """After ``abandon``."""
        self.campaign.drafts.keep(self.KEY, self._saved)

    def _change(self, saved: SavedDraft[C]) -> None:
        before = self._saved
        try:
            self._keep(saved)
            self._earlier.append(before)
        finally:
            # If the disk refused the change, the wizard goes back to showing what is kept.
            self.on_change()

    def _keep(self, saved: SavedDraft[C]) -> None:
        self.campaign.drafts.keep(self.KEY, saved)
        self._saved = saved
