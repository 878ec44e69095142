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
    Titled,
    World,
)
from cyborg_gui.store.campaign import Campaign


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
    own_plots: list[Plot]
    """Those of the ``plots`` that are the game's."""
    patrons: list[Patron]
    factions: list[Faction]
    places: list[Place]
    scenes: dict[Part, list[Scene]]
    titles: list[Phrase]
    calls: list[Phrase]
    motives: list[Phrase]
    known_calls: list[Phrase]
    known_motives: list[Phrase]
    favours: list[Patron]
    twists: list[Phrase]
    who: list[Titled]
    where: list[Phrase]
    battles: list[Battle]
    lines: dict[str, Phrase]
    masculine_places: str
    feminine_places: str


def tables_for(campaign: Campaign, game: AnyGame) -> Tables:
    world = game.rules.setting(campaign) if game.rules.setting_switch else game.id
    return tables_of(game.id, world)


@cache
def tables_of(game_id: str, world: str) -> Tables:
    def suited(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
        offered = (row for row in rows if world in row.get("worlds", [world]))
        return [row for row in offered if world not in row.get("but_not", [])]

    own = read_table(game_id, "outlines.toml")
    scenes = read_table("outlines", "scenes.toml")
    written = read_table("outlines", "pieces.toml") | {
        "world": own["worlds"][world],
        "tests": own["tests"],
        "plots": suited(own["plots"] + read_table("outlines", "plots.toml")["plots"]),
        "own_plots": suited(own["plots"]),
        "patrons": suited(own["patrons"]),
        "factions": suited(own["factions"]),
        "places": suited(own["places"]),
        "scenes": {part: suited(scenes[part]) for part in SCENES},
    }
    return msgspec.convert(written, Tables)
