"""The list of a mission's scenes, clues or handouts, and the one that is being written."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, local, ngettext
from cyborg_gui.core.markdown.model import plain_text
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import dotted
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import dossier
from cyborg_gui.story.records import Mission, MissionPart, PartKind
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.missions.arrangement import Arrangement

PartField: TypeAlias = Literal["title", "text", "secrets", "picture"]
ADVICE: dict[PartKind, tuple[str, str]] = {
    "scene": (
        N_("No scene yet"),
        N_("List the scenes in the order you expect, each with its encounters."),
    ),
    "clue": (N_("No clue yet"), N_("List what there is to find, and tick it off in play.")),
    "handout": (N_("No handout yet"), N_("A text or a picture, to show to the players.")),
}
"""For a tab that is still empty."""
_DONE = {"clue": N_("Found"), "handout": N_("Given")}


def write_part(
    campaign: Campaign, mission: Mission, part: MissionPart, field: PartField, value: str
) -> None:
    dossier.edit_part(campaign, mission, replace(part, **{field: value}), field)


def whereabouts(arrangement: Arrangement, id_: str) -> str:
    """The scenes in which a clue, a handout or an entry lies, in a line."""
    scenes = arrangement.scenes_with(id_)
    if len(scenes) > 1:
        return ngettext("in {n} scene", "in {n} scenes", len(scenes))
    return local(scenes[0].title) if scenes else _("in no scene")


class PartsPresenter:
    """The view sets ``mission`` and ``kind`` at each refresh. Edits go to the selected part."""

    mission: Mission
    kind: PartKind

    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self.selected = ""

    @property
    def part(self) -> MissionPart:
        return next(part for part in self.mission.parts if part.id == self.selected)

    def cards(self) -> list[Card]:
        """Only scenes have an order worth numbering."""
        arrangement = Arrangement(self._campaign, self._game, self.mission)
        if self.kind != "scene":
            return [
                Card(part.id, local(part.title), whereabouts(arrangement, part.id), done=part.done)
                for part in dossier.parts_of(self.mission, self.kind)
            ]
        is_in_play = self.mission.id == self._campaign.info.mission
        current = dossier.current_scene(self.mission) if is_in_play else None
        return [
            Card(
                scene.id,
                f"{number}. {local(scene.title)}",
                _summary(arrangement, scene),
                mark="current" if scene == current else "",
                done=scene.done,
            )
            for number, scene in enumerate(arrangement.scenes, 1)
        ]

    def done_label(self) -> str:
        """Empty for a part that is not ticked off by hand."""
        return _(_DONE[self.part.kind]) if self.part.kind in _DONE else ""

    def add(self) -> None:
        self.selected = dossier.add_part(self._campaign, self.mission, self.kind).id

    def set_done(self, done: bool) -> None:
        dossier.set_done(self._campaign, self.mission, self.part, done)

    def move(self, step: int) -> None:
        dossier.move_part(self._campaign, self.mission, self.part, step)

    def delete(self) -> None:
        dossier.delete_part(self._campaign, self.mission, self.part)


def _summary(arrangement: Arrangement, scene: MissionPart) -> str:
    contents = arrangement.contents(scene)
    clues = len(contents.clues)
    fights = len(contents.fights)
    counts = dotted(
        ngettext("{n} clue", "{n} clues", clues) if clues else "",
        ngettext("{n} fight", "{n} fights", fights) if fights else "",
    )
    return counts or plain_text(parse(scene.text)[:1])
