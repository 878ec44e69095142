"""Preparing a mission's scenes, people and places, clues and handouts."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import dossier
from cyborg_gui.story.records import Mission, MissionPart, PartKind
from cyborg_gui.ui.presenters.cards import Card

PartField: TypeAlias = Literal["title", "text", "secrets", "picture"]
_ADVICE = {
    "scene": N_("List the scenes in the order you expect, each with its encounters."),
    "clue": N_("List what there is to find, and tick it off in play."),
    "handout": N_("A text or a picture, to show to the players."),
}
_DONE = {"clue": N_("Found"), "handout": N_("Given")}


class PartsPresenter:
    """The view sets ``mission`` and ``kinds`` at each refresh. Edits go to the selected part."""

    mission: Mission
    kinds: tuple[PartKind, ...]

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self.selected = ""

    @property
    def part(self) -> MissionPart:
        return next(part for part in self.mission.parts if part.id == self.selected)

    def cards(self) -> list[Card]:
        """People come before places. Only scenes have an order worth numbering."""
        parts = [part for kind in self.kinds for part in dossier.parts_of(self.mission, kind)]
        return [
            Card(
                part.id,
                f"{number}. {local(part.title)}" if part.kind == "scene" else local(part.title),
                done=part.done,
            )
            for number, part in enumerate(parts, 1)
        ]

    def additions(self) -> dict[PartKind, str]:
        return {kind: _(dossier.NEW_TITLES[kind]) for kind in self.kinds}

    def advice(self) -> str:
        """For a tab that is still empty."""
        return "" if dossier.parts_of(self.mission, *self.kinds) else _(_ADVICE[self.kinds[0]])

    def done_label(self) -> str:
        """Empty for a part that is not ticked off by hand."""
        return _(_DONE[self.part.kind]) if self.part.kind in _DONE else ""

    def add(self, kind: PartKind) -> None:
        self.selected = dossier.add_part(self._campaign, self.mission, kind).id

    def write(self, field: PartField, value: str) -> None:
        dossier.edit_part(self._campaign, self.mission, replace(self.part, **{field: value}), field)

    def set_done(self, done: bool) -> None:
        dossier.set_done(self._campaign, self.mission, self.part, done)

    def move(self, step: int) -> None:
        dossier.move_part(self._campaign, self.mission, self.part, step)

    def delete(self) -> None:
        dossier.delete_part(self._campaign, self.mission, self.part)
