"""The log under today's names. A fact stores the names of its day, which the GM may change."""

from collections.abc import Callable, Mapping
from typing import Literal, Protocol, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from cyborg_gui.core.language import as_typed
from cyborg_gui.core.text import Gender, Text, every_form
from cyborg_gui.engine.records import Fact, Who, edited, people_in
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry
from cyborg_gui.story.clocks import Clock, ClockMoved, DeadlinePassed
from cyborg_gui.story.dossier import Reached
from cyborg_gui.story.missions import MissionMoved
from cyborg_gui.story.notebook_facts import Met, Revealed
from cyborg_gui.story.records import Mission, MissionPart, NotebookEntry

V = TypeVar("V", bound=Struct)

_Key: TypeAlias = tuple[
    Literal[
        "mission", "part", "scene", "clue", "handout", "fight", "entry", "character", "foe", "clock"
    ],
    str,
    str,
]
"""What is named, its id and, for a part, its mission's. With no id, its kind and title."""


class MayKnow(Protocol):
    def __call__(self, value: V, /) -> V | None: ...


def _all_of_it(value: V) -> V:
    return value


class PresentNames:
    """A stored name stays if its record is gone, or if ``may_know`` withholds the present one."""

    def __init__(self, campaign: Campaign, game: AnyGame, may_know: MayKnow = _all_of_it) -> None:
        self._campaign = campaign
        self._rules = game.rules
        self._may_know = may_know
        self._names: dict[_Key, Text] = {}
        self._genders: dict[_Key, Gender] = {}

    def have_changed(self) -> bool:
        """Whether a name that was asked for is no longer the same. If so, make another."""
        if any(self._look_up_gender(key) != gender for key, gender in self._genders.items()):
            return True
        return any(self._look_up(key) != name for key, name in self._names.items())

    def entry(self, entry: Entry) -> Entry:
        """To be told, and never to be stored."""
        if entry.fact.names_its_fight and not entry.scene:
            entry = replace(entry, scene=self._fight_closed_by(entry))
        fact = self._retitled(entry)
        if isinstance(fact, Met | Revealed):
            renamed = self._renamed(fact, lambda who: ("entry", who.id, ""))
        else:
            renamed = self._renamed(fact, _figure_key)
        if renamed:
            fact = _with_people(fact, renamed)
        return entry if fact is entry.fact else replace(entry, fact=fact)

    def mission_title(self, id_: str) -> Text:
        return self._name(("mission", id_, ""))

    def _retitled(self, entry: Entry) -> Fact:
        fact = entry.fact
        if isinstance(fact, MissionMoved):
            return replace(fact, title=self.mission_title(entry.mission) or fact.title)
        if isinstance(fact, Reached):
            key: _Key = "part", fact.id, entry.mission
            if not fact.id:
                key = fact.kind, as_typed(fact.title), entry.mission
            return replace(fact, title=self._name(key) or fact.title)
        if isinstance(fact, ClockMoved | DeadlinePassed):
            return replace(fact, name=self._name(("clock", fact.clock, "")) or fact.name)
        if fact.names_its_fight and (name := self._name(("fight", entry.scene, ""))):
            return edited(fact, name=name)
        return fact

    def _renamed(self, fact: Fact, key_of: Callable[[Who], _Key]) -> dict[str, Who]:
        """By id, each who had another name or another gender then."""
        changed = {}
        for who in people_in(fact):
            key = key_of(who)
            name = self._name(key) or who.name
            gender = self._gender(who, key)
            if name != who.name or gender != who.gender:
                changed[who.id] = replace(who, name=name, gender=gender)
        return changed

    def _gender(self, who: Who, key: _Key) -> Gender:
        """One who was disguised keeps none: it would give the disguise away."""
        if key[0] == "entry" or who.cover or who.stranger:
            return who.gender
        if key not in self._genders:
            self._genders[key] = self._look_up_gender(key)
        return self._genders[key] or who.gender

    def _look_up_gender(self, key: _Key) -> Gender:
        rules = self._rules
        kind = rules.roster.kind if key[0] == "character" else rules.fights.arena_kind.OPPONENT
        figure = self._campaign.find(kind, key[1])
        return figure.who.gender if figure else ""

    def _fight_closed_by(self, entry: Entry) -> str:
        """One that ends with its mission is logged without its id, but with all who were in it."""
        named = {who.id for who in people_in(entry.fact)}
        ended = (
            fight
            for fight in reversed(self._rules.fights.of_mission(self._campaign, entry.mission))
            if fight.status == "ended" and named and named <= {place.id for place in fight.places}
        )
        closest = min(ended, key=lambda fight: len(fight.places), default=None)
        return closest.id if closest else ""

    def _name(self, key: _Key) -> Text:
        if key not in self._names:
            self._names[key] = self._look_up(key)
        return self._names[key]

    def _look_up(self, key: _Key) -> Text:
        """Empty if there is none to give."""
        find = self._campaign.find
        rules = self._rules
        match key:
            case "mission", id_, _:
                return self._known(find(Mission, id_), "title")
            case "part", id_, mission_id:
                mission = find(Mission, mission_id)
                parts = (part for part in (mission.parts if mission else ()) if part.id == id_)
                return self._known(next(parts, None), "title")
            case (("scene" | "clue" | "handout") as kind, title, mission_id):
                part = part_reached(find(Mission, mission_id), Reached(kind, title))
                return self._known(part, "title")
            case "fight", id_, _:
                return self._known(find(rules.fights.kind, id_), "name")
            case "clock", id_, _:
                return self._known(find(Clock, id_), "name")
            case "entry", id_, _:
                return self._known(find(NotebookEntry, id_) or self._merged_into(id_), "name")
            case "character", id_, _:
                return self._known(find(rules.roster.kind, id_), "name")
        return self._known(find(rules.fights.arena_kind.OPPONENT, key[1]), "name")

    def _merged_into(self, id_: str) -> NotebookEntry | None:
        heirs = (entry for entry in self._campaign.all(NotebookEntry) if id_ in entry.merged)
        known = (self._may_know(entry) for entry in heirs)
        return next((entry for entry in known if entry and id_ in entry.merged), None)

    def _known(self, record: Struct | None, field: str) -> Text:
        known = record and self._may_know(record)
        if known is None:
            return ""
        name: Text = getattr(known, field)
        # The audience knows a disguised foe by its cover, which is not its name.
        return name if name == getattr(record, field) else ""


def part_reached(mission: Mission | None, fact: Reached) -> MissionPart | None:
    """Format 1 logged no id: its part is the only one that has that title, or else that had it."""
    parts = [part for part in (mission.parts if mission else ()) if part.kind == fact.kind]
    if fact.id:
        return next((part for part in parts if part.id == fact.id), None)
    title = as_typed(fact.title)
    bearers = [part for part in parts if title in every_form(part.title)] or [
        part for part in parts if any(title in every_form(old) for old in part.former_names)
    ]
    return bearers[0] if len(bearers) == 1 else None


def _figure_key(who: Who) -> _Key:
    return ("character" if who.player else "foe", who.id, "")


def _with_people(value: V, people: Mapping[str, Who]) -> V:
    def renamed(part: object) -> object:
        if isinstance(part, Struct):
            return _with_people(part, people)
        return tuple(map(renamed, part)) if isinstance(part, tuple) else part

    if isinstance(value, Who):
        today = people.get(value.id, value)
        return edited(value, name=today.name, gender=today.gender)
    return replace(value, **{field: renamed(part) for field, part in asdict(value).items()})
