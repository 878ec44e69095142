"""Missions and the notebook, as they are stored. Every long text is Markdown."""

from datetime import date
from typing import Literal, TypeAlias

from cyborg_gui.core.text import Text
from cyborg_gui.engine.events import Event
from cyborg_gui.engine.records import Record, Value

MissionStatus: TypeAlias = Literal["planned", "under_way", "accomplished", "failed"]
PartKind: TypeAlias = Literal["scene", "clue", "handout"]
EntryKind: TypeAlias = Literal["person", "place", "group", "note"]


class Alias(Value, frozen=True):
    """Another name for an entry. A secret one is the GM's alone."""

    name: Text
    secret: bool = False


class Revelation(Value, frozen=True):
    """A paragraph that was for the GM alone until that evening."""

    text: Text
    evening: date


class NotebookEntry(Record, frozen=True):
    """A person, a place, a group or a note of the whole campaign."""

    KIND = "notebook_entry"
    kind: EntryKind
    name: Text
    aliases: tuple[Alias, ...] = ()
    picture: str = ""
    text: Text = ""
    """What the players may know."""
    secrets: Text = ""
    revealed: tuple[Revelation, ...] = ()
    met: bool = False
    """Whether the players know of it."""
    figure: str = ""
    """The id of the opponent that this person is, in every fight."""
    merged: tuple[str, ...] = ()
    """The ids of the entries that were merged into it, by which the log may know it."""
    file_names: tuple[str, ...] = ()
    """Of the files that it was imported from, by which ``[[links]]`` may name it."""
    recovered_from: str = ""
    """The id of a fight that this person fled or gave up, and has since put behind them."""


class Lead(Value, frozen=True):
    """A way from one scene to another."""

    scene: str
    when: Text = ""


class MissionPart(Value, frozen=True):
    """Something prepared for a mission. ``text`` may be read to the players; ``secrets`` not."""

    id: str
    kind: PartKind
    title: Text
    text: Text = ""
    secrets: Text = ""
    picture: str = ""
    done: bool = False
    """A scene reached, a clue found or a handout given."""
    encounters: tuple[str, ...] = ()
    """The ids of a scene's fights and chases."""
    entries: tuple[str, ...] = ()
    """The ids of the notebook's entries that were put in a scene."""
    holds: tuple[str, ...] = ()
    """The ids of the clues and handouts that were put in a scene."""
    leads: tuple[Lead, ...] = ()
    former_names: tuple[Text, ...] = ()
    """Texts that use one of them still link to it."""


class FormerPart(Value, frozen=True):
    """Where an entry stood among a mission's parts in format 1. The JSON still lists it there."""

    entry: str
    id: str
    index: int


class Mission(Record, frozen=True):
    KIND = "mission"
    title: Text
    status: MissionStatus = "planned"
    briefing: Text = ""
    squad: tuple[str, ...] = ()
    outcome: Text = ""
    secrets: Text = ""
    parts: tuple[MissionPart, ...] = ()
    scene: str = ""
    """The id of the scene that the players last reached."""
    entries: tuple[str, ...] = ()
    """The ids of the notebook's entries that it uses. One that was deleted is passed over."""
    former_parts: tuple[FormerPart, ...] = ()
    former_names: tuple[Text, ...] = ()
    events: tuple[Event, ...] = ()
    """Those that belong to none of its fights."""
    began: int | None = None
    """The game time at which it got under way, from which its deadlines may count."""
    hour: int | None = None
    """The hour of the day at which its story opens, if that matters."""
    days_later: int = 0
    """The days that go by before it opens, in a campaign where another has been played."""
    supplied: bool = False
    """The program wrote it, ready or drafted. As it opens, the people whom it fields recover."""

    @property
    def has_begun(self) -> bool:
        return self.status != "planned" or any(part.done for part in self.parts)
