"""Reading the tables of ``resources/outlines/`` and a game's ``outlines.toml``."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from cyborg_gui.core.resources import read_table
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.person_lists import Phrase
from cyborg_gui.scenarios.outlines.records import (
    SCENES,
    Battle,
    Faction,
    Part,
    Patron,
    Place,
    Plot,
    Scene,
    Shape,
    Titled,
    World,
)
from cyborg_gui.store.campaign import Campaign

_KINDS = (
    *("plots", "patrons", "factions", "places", "titles", "calls", "motives", "known_calls"),
    *("known_motives", "favours", "traits", "witnesses", "twists", "who", "where", "battles"),
    "witness_motives",
)
"""The lists to which both the shared files and a game's may give rows, besides the scenes."""


class Tests(Struct, frozen=True):
    abilities: dict[str, list[str]]
    """For each kind of test, the best first. Everybody has the last."""
    harder: str
    harder_for_all: str
    """The modifier of that last one, which may be rolled otherwise."""


class Tables(Struct, frozen=True):
    """All that suits one world."""

    world: World
    tests: Tests
    plots: list[Plot]
    patrons: list[Patron]
    factions: list[Faction]
    places: list[Place]
    scenes: dict[Part, list[Scene]]
    shapes: list[Shape]
    titles: list[Phrase]
    calls: list[Phrase]
    motives: list[Phrase]
    known_calls: list[Phrase]
    known_motives: list[Phrase]
    favours: list[Patron]
    traits: list[Phrase]
    witnesses: list[Phrase]
    witness_motives: list[Phrase]
    twists: list[Phrase]
    who: list[Titled]
    where: list[Phrase]
    battles: list[Battle]
    lines: dict[str, Phrase]
    masculine_places: str
    feminine_places: str
    own: frozenset[Any] = frozenset()
    """The rows that are the game's, which come first."""


def tables_for(campaign: Campaign, game: AnyGame) -> Tables:
    world = game.rules.setting(campaign) if game.rules.setting_switch else game.id
    return tables_of(game.id, world)


@cache
def tables_of(game_id: str, world: str) -> Tables:
    shared: dict[str, Any] = {}
    for name in ("pieces", "plots", "scenes"):
        shared |= read_table("outlines", f"{name}.toml")
    game = read_table(game_id, "outlines.toml")
    own = {kind: _suited(game.get(kind, []), world) for kind in (*_KINDS, *SCENES)}
    rows = {kind: own[kind] + _suited(shared.get(kind, []), world) for kind in own}
    rest = {
        "world": game["worlds"][world],
        "tests": game["tests"],
        "scenes": {part: rows[part] for part in SCENES},
    }
    tables = msgspec.convert(shared | rows | rest, Tables)
    by_kind = msgspec.structs.asdict(tables) | tables.scenes
    own_rows = (row for kind in own for row in by_kind[kind][: len(own[kind])])
    return msgspec.structs.replace(tables, own=frozenset(own_rows))


def _suited(rows: list[Any], world: str) -> list[Any]:
    """A row that is only a list is limited by wrapping it: ``{ worlds = […], row = […] }``."""
    suited = []
    for row in rows:
        if not isinstance(row, dict):
            suited.append(row)
        elif world in row.get("worlds", [world]) and world not in row.get("but_not", []):
            suited.append(row.get("row", row))
    return suited
