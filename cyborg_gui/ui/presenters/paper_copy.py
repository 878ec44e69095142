"""Copying a character from a paper sheet: its figures as they stand, with no budget."""

import re
from collections.abc import Mapping
from typing import ClassVar

from cyborg_gui.core.language import N_, _, enumerated
from cyborg_gui.core.text import fold, matches, number
from cyborg_gui.engine.dice import AZERTY_DIGITS
from cyborg_gui.play.character_draft import C
from cyborg_gui.ui.presenters.wizard import WizardStep

_NAME_AND_RANK = re.compile(r"(.+?)\s*([-−+]?\d{1,3})")
_MOST_CANDIDATES = 4


class FiguresStep(WizardStep[C]):
    """A game's subclass names the skills, and gives one its rank."""

    TITLE = N_("Figures")
    ADVICE = N_("Copy the figures as the sheet has them, in any order. No budget applies.")
    LINE: ClassVar[str]
    """The label of the line that takes the skills."""
    EXAMPLE: ClassVar[str]

    def skills(self) -> Mapping[str, str]:
        raise NotImplementedError

    def ranks(self) -> range | tuple[int, ...]:
        """Those that a skill may have."""
        raise NotImplementedError

    def with_rank(self, character: C, skill: str, rank: int) -> C:
        raise NotImplementedError

    def type_skills(self, line: str) -> tuple[str, str]:
        """Take a line such as “fire 5, steal 3”, as one change.

        It returns what is left of the line, which the draft keeps, and its ``problems``.
        """
        character = self.character
        refused = []
        for part in _parts(line):
            try:
                character = self.with_rank(character, *self._read(part))
            except _NotUnderstoodError:
                refused.append(part)
        self.draft.take_line(character, ", ".join(refused))
        return self.draft.unread, self.problems()

    def problems(self) -> str:
        """A line for each part that is left."""
        found = []
        for part in _parts(self.draft.unread):
            try:
                self._read(part)
            except _NotUnderstoodError as error:
                found.append(str(error))
        return "\n".join(found)

    def _read(self, part: str) -> tuple[str, int]:
        words, _space, last = part.rpartition(" ")
        # A French keyboard's digits, typed without Shift.
        unshifted = f"{words} {last[:-1]}{last[-1].translate(AZERTY_DIGITS)}"
        found = _NAME_AND_RANK.fullmatch(part)
        if not found and words and len(last.lstrip("-+")) <= 1:
            found = _NAME_AND_RANK.fullmatch(unshifted)
        if not found:
            raise _NotUnderstoodError(_("“{typed}” needs a figure after its name.", typed=part))
        rank = int(found[2].replace("−", "-"))
        if rank not in self.ranks():
            raise _NotUnderstoodError(
                _("“{typed}”: no sheet has a rank of {n}.", typed=part, n=number(rank))
            )
        return self._skill_named(found[1]), rank

    def _skill_named(self, typed: str) -> str:
        """By its whole name, or else by how it begins, or else by parts of its words."""
        names = self.skills()
        wanted = fold(typed)
        found = (
            [id_ for id_, name in names.items() if fold(name) == wanted][:1]
            or [id_ for id_, name in names.items() if fold(name).startswith(wanted)]
            or [id_ for id_, name in names.items() if matches(typed, name)]
        )
        if not found:
            raise _NotUnderstoodError(_("Nothing is called “{typed}”.", typed=typed))
        if found[1:]:
            some = enumerated([names[id_] for id_ in found[:_MOST_CANDIDATES]])
            raise _NotUnderstoodError(
                _("“{typed}” fits {names}: type more of it.", typed=typed, names=some)
            )
        return found[0]


def _parts(line: str) -> list[str]:
    return [part.strip() for part in re.split("[,;]", line) if part.strip()]


class _NotUnderstoodError(ValueError):
    """Its text is for the GM."""
