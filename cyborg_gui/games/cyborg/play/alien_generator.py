"""Inventing an alien of a chosen menace, from the kinds of body that the book lists."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from msgspec.structs import replace

from cyborg_gui.core.language import LANGUAGES
from cyborg_gui.core.resources import read_table
from cyborg_gui.engine import lineup
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.fight import FOES
from cyborg_gui.games.cyborg.rules.book import STATS, Book, Weapon
from cyborg_gui.games.cyborg.rules.fight import Battlefield, Fight
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe
from cyborg_gui.games.cyborg.rules.limits import MAX_HEALTH
from cyborg_gui.games.cyborg.rules.matrix import FACTORS, MAX_RESISTANCE
from cyborg_gui.store.records import new_id

RUNGS = 150


@cache
def recipes() -> dict[str, Any]:
    return read_table("cyborg", "aliens.toml")


def invent_alien(book: Book, dice: Dice, menace: str, kind: str = "") -> Foe:
    """The menace sets the figures; the body trades some for others. With no kind, any."""
    tables = recipes()
    level = tables["menaces"][menace]
    body = tables["bodies"][kind or dice.choice(list(tables["bodies"]))]
    epithet, detail = dice.choice(tables["epithets"]), dice.choice(tables["details"])

    def figure(key: str) -> int:
        return int(dice.randint(*level[key]) + body.get(key, 0))

    attack = dice.choice(body["attacks"])
    factor = FACTORS[
        min(len(FACTORS) - 1, FACTORS.index(dice.choice(level["factors"])) + body.get("factor", 0))
    ]
    poison = dice.choice(list(book.poisons.values())) if attack.get("venomous") else None
    weapon = Weapon(
        "attack",
        attack["name"],
        attack["reach"],
        factor,
        attack["damage_type"],
        poison=poison,
        chance=figure("chance"),
        natural=True,
    )
    health = round(dice.randint(*level["health"]) * body.get("bulk", 1))
    return Foe(
        id=new_id(),
        name={code: f"{body['noun'][code]} {epithet[code]}" for code in LANGUAGES},
        cover=dice.choice(tables["covers"]),
        true_form={code: f"{body['form'][code]} {detail[code]}" for code in LANGUAGES},
        stats={stat: max(1, dice.randint(*level["stats"]) + body.get(stat, 0)) for stat in STATS},
        health=health,
        max_health=health,
        resistance=max(0, min(MAX_RESISTANCE, figure("resistance"))),
        dodge=max(0, figure("dodge")),
        weapons=(weapon,),
        body="humanoid" if body.get("humanoid") else "non_humanoid",
        breathes=body.get("breathes", True),
        drops_at_zero=level.get("drops_at_zero", False),
        shipped=True,
    )


def on_rung(book: Book, seed: int, kind: str, rung: int) -> Foe:
    """From 1 to ``RUNGS``: each menace in turn, from a quarter of its health to four times it.

    The menaces overlap, so that a search ends inside one and not on the jump between two.
    """
    menaces = list(recipes()["menaces"])
    menace, step = divmod(rung - 1, steps := RUNGS // len(menaces))
    alien = invent_alien(book, Dice(seed), menaces[menace], kind)
    health = min(MAX_HEALTH[1], max(1, round(alien.health * 4 ** (2 * step / steps - 1))))
    return replace(alien, health=health, max_health=health)


def trial_fight(book: Book, squad: Sequence[Cyborg], alien: Foe) -> Battlefield:
    """A fight that is stored nowhere."""
    arena = Battlefield(book, Fight("", "", ""), {})
    lineup.join(arena, squad)
    lineup.add_foes(arena, alien, [new_id()], FOES)
    return arena
