"""Inventing an alien of a chosen menace, from the kinds of body that the book lists."""

from functools import cache
from typing import TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import LANGUAGES, N_, local
from cyborg_gui.core.resources import read_table
from cyborg_gui.core.text import Text
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.cyborg.rules.book import STATS, Book, DamageType, Reach, Stat, Weapon
from cyborg_gui.games.cyborg.rules.fighters import Foe
from cyborg_gui.games.cyborg.rules.matrix import FACTORS, MAX_RESISTANCE
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.play.foe_generator import FoeRecipes
from cyborg_gui.store.records import new_id

Span: TypeAlias = tuple[int, int]
"""The lowest and the highest that may be drawn."""


class Menace(Struct, frozen=True):
    """How dangerous an alien is."""

    name: Text
    health: Span
    resistance: Span
    factors: str
    chance: Span
    dodge: Span
    stats: Span
    drops_at_zero: bool = False


class NaturalWeapon(Struct, frozen=True):
    name: Text
    reach: Reach
    damage_type: DamageType
    venomous: bool = False


class Body(Struct, frozen=True, forbid_unknown_fields=True):
    """Its numbers are added to those of the menace, but ``bulk`` multiplies health."""

    name: Text
    noun: dict[str, str]
    form: dict[str, str]
    attacks: tuple[NaturalWeapon, ...]
    humanoid: bool = False
    breathes: bool = True
    bulk: float = 1
    resistance: int = 0
    factor: int = 0
    chance: int = 0
    dodge: int = 0
    stats: dict[Stat, int] = {}


class Recipes(Struct, frozen=True):
    """The parts from which an alien is put together."""

    epithets: tuple[dict[str, str], ...]
    covers: tuple[Text, ...]
    details: tuple[dict[str, str], ...]
    menaces: dict[str, Menace]
    bodies: dict[str, Body]


@cache
def recipes() -> Recipes:
    return msgspec.convert(read_table("cyborg", "aliens.toml"), Recipes)


def invent_alien(book: Book, dice: Dice, menace: str, kind: str = "") -> Foe:
    """The menace sets the numbers; the body trades some for others. With no kind, any."""
    parts = recipes()
    level = parts.menaces[menace]
    body = parts.bodies[kind or dice.choice(list(parts.bodies))]
    epithet = dice.choice(parts.epithets)
    detail = dice.choice(parts.details)
    attack = dice.choice(body.attacks)
    factor = FACTORS.index(dice.choice(level.factors)) + body.factor
    weapon = Weapon(
        "attack",
        attack.name,
        attack.reach,
        FACTORS[min(len(FACTORS) - 1, factor)],
        attack.damage_type,
        poison=dice.choice(list(book.poisons.values())) if attack.venomous else None,
        chance=dice.randint(*level.chance) + body.chance,
        natural=True,
    )
    health = round(dice.randint(*level.health) * body.bulk)
    return Foe(
        id=new_id(),
        name={code: f"{body.noun[code]} {epithet[code]}" for code in LANGUAGES},
        cover=dice.choice(parts.covers),
        true_form={code: f"{body.form[code]} {detail[code]}" for code in LANGUAGES},
        stats={key: max(1, dice.randint(*level.stats) + body.stats.get(key, 0)) for key in STATS},
        health=health,
        max_health=health,
        resistance=max(0, min(MAX_RESISTANCE, dice.randint(*level.resistance) + body.resistance)),
        dodge=max(0, dice.randint(*level.dodge) + body.dodge),
        weapons=(weapon,),
        body="humanoid" if body.humanoid else "non_humanoid",
        breathes=body.breathes,
        drops_at_zero=level.drops_at_zero,
        shipped=True,
    )


class AlienRecipes(FoeRecipes[Foe]):
    TITLE = N_("A new alien")
    KIND = N_("Kind of body")
    MEASURE = N_("For the present squad: {level}")
    RUNGS = 150
    RANK_AND_FILE = range(37, 57)
    LEAD = 4
    FIRST_MENACE = "threat"

    def menaces(self) -> dict[str, str]:
        return {id_: local(row.name) for id_, row in recipes().menaces.items()}

    def kinds(self) -> dict[str, str]:
        return {id_: local(row.name) for id_, row in recipes().bodies.items()}

    def invent(self, dice: Dice, menace: str, kind: str) -> Foe:
        return invent_alien(book_of(self.campaign), dice, menace, kind)

    def on_rung(self, seed: int, kind: str, rung: int) -> Foe:
        """Each menace in turn, from a quarter of its health to four times it."""
        menaces = list(recipes().menaces)
        menace, step = divmod(rung - 1, steps := self.RUNGS // len(menaces))
        alien = self.invent(Dice(seed), menaces[menace], kind)
        health = max(1, round(alien.health * 4 ** (2 * step / steps - 1)))
        return replace(alien, health=health, max_health=health)
