"""The creation wizard: its steps, moving between them, and the character so far."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from msgspec import Struct

from cyborg_gui.core.language import N_, _, local, ngettext
from cyborg_gui.core.text import number
from cyborg_gui.play.character_draft import C, CharacterDraft

T = TypeVar("T")
CHOOSE_FOR_ME = N_("Choose for me")


class SummaryPart(Struct, frozen=True):
    """A part of the sheet so far: names with their values. It has none until they are known."""

    title: str
    lines: Sequence[tuple[str, str]] = ()


class Remark(Struct, frozen=True):
    text: str
    tone: str


class Score(Struct, frozen=True):
    """A number that is picked among a few. ``total`` is what it comes to, if that differs."""

    name: str
    options: Mapping[int, str]
    value: int
    choose: Callable[[int], object]
    total: str = ""


def verdict(departures: str, fine: str = "") -> Remark:
    """A character that departs from the rules is reported, never refused."""
    if departures:
        return Remark(f"{departures} {_('You may finish all the same.')}", "warning")
    return Remark(fine or _("This character follows the rules."), "good")


def budget(left: int) -> tuple[Remark, str]:
    """The number of points left to spend, or spent too many, and the words that follow it."""
    if left < 0:
        return Remark(number(-left), "bad"), ngettext("point too many", "points too many", left)
    tone = "accent" if left else "good"
    return Remark(number(left), tone), ngettext("point left", "points left", left)


def in_columns(items: Sequence[T], column: int, columns: int) -> Sequence[T]:
    """What stands in one column, when a list runs down several."""
    height = -(-len(items) // columns)
    return items[column * height : (column + 1) * height]


class WizardStep(Generic[C]):
    """What one page shows and does. Its texts are not yet translated."""

    TITLE: ClassVar[str]
    ADVICE: ClassVar[str]
    CHANCE: ClassVar[str] = ""
    """The button that leaves the page to chance, if it has one."""

    def __init__(self, draft: CharacterDraft[C]) -> None:
        self.draft = draft

    @property
    def character(self) -> C:
        return self.draft.character

    @property
    def awaits_dice(self) -> bool:
        """Whether its page is the roll panel."""
        return False

    def leave_to_chance(self) -> None:
        raise NotImplementedError


class IdentityStep(WizardStep[C]):
    TITLE = N_("Identity")
    ADVICE = N_("Only the name is needed, and all of it can be changed later.")


class WizardPresenter(Generic[C]):
    """A game's subclass lists the steps, and sums up the character."""

    def __init__(self, draft: CharacterDraft[C]) -> None:
        self.draft = draft

    def steps(self) -> Sequence[WizardStep[C]]:
        raise NotImplementedError

    def summary(self) -> Sequence[SummaryPart]:
        """Always the same number of parts."""
        raise NotImplementedError

    @property
    def step(self) -> WizardStep[C]:
        return self.steps()[self.draft.step]

    @property
    def on_last_step(self) -> bool:
        return self.draft.step == len(self.steps()) - 1

    def step_titles(self) -> dict[int, str]:
        return {index: f"{index + 1}. {_(step.TITLE)}" for index, step in enumerate(self.steps())}

    def name(self) -> str:
        return local(self.draft.character.name) or "…"

    def go_to(self, index: int) -> str:
        """It returns what the GM must be told, if anything was decided on the way."""
        # The step that was clicked may be gone, if what was being typed took it away.
        self.draft.go_to(min(index, len(self.steps()) - 1))
        if not (self.draft.unread and self.on_last_step):
            return ""
        return _(
            "“{typed}” was not understood. If you finish now, it goes into the sheet’s notes.",
            typed=self.draft.unread,
        )
