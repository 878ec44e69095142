"""Inventing an NPC of a kind and a grade, with its name, its gear and a word on it."""

from functools import cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.core.resources import read_table
from cyborg_gui.core.text import Text
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.anarchy.rules import creation
from cyborg_gui.games.anarchy.rules.book import Sight, World
from cyborg_gui.games.anarchy.rules.fighters import Npc
from cyborg_gui.games.anarchy.tables import book_of, equipped
from cyborg_gui.play.foe_generator import FoeRecipes, FoeWords, Phrase, climbing
from cyborg_gui.store.records import new_id

_GRADES = range(3, 13)
"""The pool of its own skills."""
_STEPS = ((-1, -3), (-1, -1), (-1, 1), (0, -1), (0, 1), (0, 3), (1, 1), (1, 3), (2, 3), (2, 5))
"""Within a grade: what is added to its ranks, and to its armour."""
_BEST_RANK = 6
_BEST_ARMOUR = 12
_BEST_HIDE = 10
"""No step goes past these, which are the best of the NPCs that come with the game."""
_FIRST_GRADE_WITH_EDGE = 12
_GRADES_A_TIER = 3


class Menace(Struct, frozen=True):
    name: Text
    grade: int


class Kind(FoeWords, frozen=True, kw_only=True):
    skills: tuple[str, ...]
    arms: tuple[tuple[str, ...], ...]
    """What it carries, from the lowest grades to the highest."""
    armour: int
    """At a middling grade."""
    metatypes: tuple[str, ...] = ("human",)
    natural_weapon: Text = ""
    """What its arms are called, if they are part of it."""
    hide: bool = False
    """Its armour is its own body's, and never wears out."""
    machine: bool = False
    world: World | None = None
    sight: Sight = "normal"
    firewall: int = 0


class Parts(Struct, frozen=True):
    epithets: tuple[Phrase, ...]
    menaces: dict[str, Menace]
    kinds: dict[str, Kind]


@cache
def parts() -> Parts:
    return msgspec.convert(read_table("anarchy", "generator.toml"), Parts)


class NpcRecipes(FoeRecipes[Npc]):
    RUNGS = len(_GRADES) * len(_STEPS)
    RANK_AND_FILE = range(3 * len(_STEPS) + 1, 7 * len(_STEPS) + 1)
    LEAD = 2 * len(_STEPS)
    FIRST_MENACE = "professional"

    def menaces(self) -> dict[str, str]:
        return {id_: local(menace.name) for id_, menace in parts().menaces.items()}

    def kinds(self) -> dict[str, str]:
        return {id_: local(kind.name) for id_, kind in parts().kinds.items()}

    def invent(self, dice: Dice, menace: str, kind: str) -> Npc:
        return self._made(dice, kind, parts().menaces[menace].grade)

    def on_rung(self, seed: int, kind: str, rung: int) -> Npc:
        """Each grade in turn, from its clumsiest and least armoured to its best."""
        grade, step = divmod(rung - 1, len(_STEPS))
        npc = self._made(Dice(seed), kind, _GRADES[grade], *_STEPS[step])
        return replace(
            npc,
            skills={key: min(rank, _BEST_RANK) for key, rank in npc.skills.items()},
            armour=min(npc.armour, _BEST_ARMOUR),
            natural_armour=min(npc.natural_armour, _BEST_HIDE),
        )

    def _made(
        self, dice: Dice, kind_id: str, grade: int, more_rank: int = 0, more_armour: int = 0
    ) -> Npc:
        book = book_of(self.campaign)
        kind = parts().kinds[kind_id or dice.choice(list(parts().kinds))]
        words = kind.drawn(dice, parts().epithets)
        metatype = dice.choice(kind.metatypes)
        npc = creation.quick_npc(new_id(), words.name, grade, kind.skills, metatype)
        tier = (grade - _GRADES[0]) // _GRADES_A_TIER
        armour = max(0, kind.armour + tier - 2 + more_armour)
        edge = -1 + (grade >= _FIRST_GRADE_WITH_EDGE and not kind.machine)
        npc = replace(
            npc,
            gender=words.gender,
            notes=words.notes,
            points=npc.points | {"edge": edge},
            # An odd grade's last die goes to the rank.
            skills={key: rank + grade % 2 + more_rank for key, rank in npc.skills.items()},
            armour=0 if kind.hide else armour,
            natural_armour=armour if kind.hide else 0,
            machine=kind.machine or None,
            world=kind.world,
            sight=kind.sight,
            firewall=kind.firewall,
        )
        npc = equipped(book, npc, climbing(kind.arms, tier))
        if kind.natural_weapon:
            weapons = (replace(each, name=kind.natural_weapon) for each in npc.weapons)
            return replace(npc, weapons=tuple(weapons))
        return npc
