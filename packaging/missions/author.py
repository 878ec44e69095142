"""Turning the source of a ready mission into a campaign's records.

A source has the fields of the records that it describes, and refers to things by short names.
Ids derive from those, so that building it again gives the same file.
"""

import re
import tomllib
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.text import joined_paragraphs
from cyborg_gui.engine import lineup
from cyborg_gui.engine.events import Event
from cyborg_gui.engine.fight import FOES, AnyArena, BaseFight
from cyborg_gui.engine.people import BaseFoe
from cyborg_gui.engine.records import Record, edited
from cyborg_gui.games.cyborg.rules.chase import new_chase
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.play.fight_names import as_fielded
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.new_campaign import blank_campaign
from cyborg_gui.play.people import figures_from
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.dossier import with_encounter
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.records import Mission, MissionPart, NotebookEntry

Row: TypeAlias = dict[str, Any]
S = TypeVar("S", bound=Struct)

_REFERENCES = ("foe", "entry", "clock", "table", "figure")
"""The keys of an event that name a record."""


class Author:
    """Writes a game's missions into one campaign, as later ones may use what earlier ones made."""

    def __init__(self, game: AnyGame) -> None:
        self.campaign = blank_campaign(game, "")
        self._game = game
        self._ids: dict[tuple[str, str], str] = {}

    def write(self, source: Path) -> Mission:
        script = _typeset(tomllib.loads(source.read_text(encoding="utf-8")))
        # What is this mission's alone has an id that begins with the mission's.
        id_ = f"ready.{script['id']}"
        for row in script.get("foes", ()):
            self._save(self._variant(row, self._name("foe", row)))
        for row in script.get("entries", ()):
            self._add_entry(row)
        for row in script.get("tables", ()):
            self._save(_made(RandomTable, row | {"id": self._name("table", row)}))
        for row in script.get("clocks", ()):
            owner = "" if row.pop("campaign", False) else id_
            self._save(
                _made(Clock, row | {"id": self._name("clock", row, owner), "mission": owner})
            )
        people = [*script.get("uses", ()), *(row["id"] for row in script.get("entries", ()))]
        mission = Mission(
            id_,
            script["title"],
            briefing=script["briefing"],
            secrets=joined_paragraphs(script["pitch"], script["secrets"]),
            parts=tuple(map(self._part, script["parts"])),
            entries=tuple(
                self._ids["entry", each] for each in people if ("entry", each) in self._ids
            ),
            events=self._events(script),
            hour=script["hour"],
            days_later=script["days_later"],
            supplied=True,
        )
        for number, row in enumerate(script["fights"], 1):
            fight_id = f"{id_}.{number}-{row['id']}"
            self._add_fight(row, mission, fight_id)
            mission = with_encounter(mission, row["scene"], fight_id)
        self._save(mission)
        return mission

    def _name(self, kind: str, row: Row, owner: str = "") -> str:
        """Give it an id, by which later rows find it."""
        id_ = f"{owner}.{kind}-{row['id']}" if owner else f"ready-{kind}-{row['id']}"
        self._ids[kind, row["id"]] = id_
        return id_

    def _save(self, *records: Record) -> None:
        with self.campaign.change(lambda: "") as change:
            change.put(*records)

    def _foe(self, name: str) -> BaseFoe:
        return self.campaign.get(self._game.rules.bestiary.kind, self._ids.get(("foe", name), name))

    def _variant(self, row: Row, id_: str) -> BaseFoe:
        changes = {key: value for key, value in row.items() if key not in ("id", "like")}
        return _changed(self._foe(row["like"]).under_id(id_), changes | {"shipped": False})

    def _add_entry(self, row: Row) -> None:
        figures = row.pop("figures", None)
        entry = _made(NotebookEntry, row | {"id": self._name("entry", row)})
        if figures:
            figure = figures_from(self.campaign, self._game, entry, self._foe(figures.pop("like")))
            figure = _changed(figure, figures | {"id": self._name("figure", row)})
            entry = replace(entry, figure=figure.id)
            self._save(figure)
        self._save(entry)

    def _part(self, row: Row) -> MissionPart:
        entries = [self._ids["entry", name] for name in row.get("entries", ())]
        return _made(MissionPart, row | {"entries": entries})

    def _events(self, owner: Row) -> tuple[Event, ...]:
        rows = enumerate(owner.get("events", ()), 1)
        return tuple(_made(Event, {"id": str(n), **self._resolved(row)}) for n, row in rows)

    def _resolved(self, value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {inner: self._resolved(each, inner) for inner, each in value.items()}
        if isinstance(value, list):
            return [self._resolved(each) for each in value]
        if key == "foe":
            return self._foe(value).id
        return self._ids[key, value] if key in _REFERENCES else value

    def _add_fight(self, row: Row, mission: Mission, id_: str) -> None:
        fights = self._game.rules.fights
        fight = fights.kind(id_, row["name"], mission.id, aim=row.get("aim", ""))
        fight = replace(_changed(fight, row.get("set", {})), events=self._events(row))
        if "chase" in row:
            fight = self._as_chase(fight, row["chase"])
        arena = fights.arena_of(self.campaign, fight)
        for line in row["foes"]:
            self._field(arena, line)
        self._save(*arena.outcome().records)

    def _as_chase(self, fight: BaseFight, row: Row) -> BaseFight:
        vehicles = book_of(self.campaign).vehicles
        chase = new_chase(vehicles[row.pop("cyborgs")], vehicles[row.pop("foes")])
        theirs = chase.crews[FOES]
        theirs = replace(theirs, structure=row.pop("foes_structure", theirs.structure))
        chase = replace(chase, crews=chase.crews | {FOES: theirs})
        return edited(fight, chase=_changed(chase, row))

    def _field(self, arena: AnyArena, line: Row) -> None:
        side = line.get("side", FOES)
        if "person" in line:
            person = self.campaign.get(arena.OPPONENT, self._ids["figure", line["person"]])
            person = edited(person, visibility=line.get("visibility", person.visibility))
            lineup.join_as_is(arena, person, side)
            return
        count = line.get("count", 1)
        ids = [f"{arena.fight.id}.{len(arena.places) + n:02}" for n in range(count)]
        foe = as_fielded(arena, self._foe(line["foe"]), count)
        lineup.add_foes(arena, foe, ids, side, line.get("visibility"))


def _made(kind: type[S], fields: Row) -> S:
    """A key that is no field would be dropped without a word."""
    if unknown := fields.keys() - set(kind.__struct_fields__):
        raise ValueError(f"{kind.__name__} has no {sorted(unknown)}")
    return msgspec.convert(fields, kind)


def _changed(value: S, changes: Row) -> S:
    return _made(type(value), msgspec.to_builtins(value) | changes)


def _typeset(value: Any, key: str = "") -> Any:
    """Without the blank lines round each text, and with French's no-break spaces."""
    if isinstance(value, dict):
        return {inner: _typeset(each, inner) for inner, each in value.items()}
    if isinstance(value, list):
        return [_typeset(each) for each in value]
    if key == "fr":
        value = re.sub(r"(?<=«) |(?<!\|) (?=[»:;?!%])", "\u00a0", value)
    return value.strip() if isinstance(value, str) else value
