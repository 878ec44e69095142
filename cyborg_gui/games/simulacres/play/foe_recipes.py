"""Inventing a quick NPC of a kind and a grade, named and armed for the campaign's setting."""

from functools import cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.resources import read_table
from cyborg_gui.core.text import capitalised
from cyborg_gui.engine.book import with_copy
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.simulacres.play.setting import setting_of
from cyborg_gui.games.simulacres.rules.beings import Npc, wearing
from cyborg_gui.games.simulacres.rules.book import SETTINGS, Quick, Setting
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.play.foe_generator import FoeRecipes, FoeWords, Phrase, climbing
from cyborg_gui.store.records import new_id

_VALUES = range(4, 12)
_STEPS = 6
"""Of PV and PS, at each value."""
_FEWEST_POINTS = 2
_TIERS = (7, 9, 11)
"""The values from which a kind has its next better gear."""


class Kind(FoeWords, frozen=True, kw_only=True):
    arms: tuple[tuple[str, ...], ...]
    """What it carries, from the lowest values to the highest."""
    armours: tuple[tuple[str, ...], ...] = ((),)
    """What it wears, likewise."""
    settings: tuple[Setting, ...] = SETTINGS
    hide: int = 0
    """The protection of its own body."""


class Parts(Struct, frozen=True):
    epithets: dict[str, tuple[Phrase, ...]]
    """By setting."""
    kinds: dict[str, Kind]


@cache
def parts() -> Parts:
    return msgspec.convert(read_table("simulacres", "generator.toml"), Parts)


class NpcRecipes(FoeRecipes[Npc]):
    RUNGS = len(_VALUES) * _STEPS
    RANK_AND_FILE = range(3 * _STEPS + 1, 6 * _STEPS + 1)
    LEAD = 2 * _STEPS
    FIRST_MENACE = "average"

    def menaces(self) -> dict[str, str]:
        return {id_: capitalised(_(name)) for id_, name in names.GRADES.items()}

    def kinds(self) -> dict[str, str]:
        setting = setting_of(self.campaign)
        return {
            id_: local(kind.name) for id_, kind in parts().kinds.items() if setting in kind.settings
        }

    def invent(self, dice: Dice, menace: str, kind: str) -> Npc:
        return self._made(dice, kind, book_of(self.campaign).grades[menace])

    def on_rung(self, seed: int, kind: str, rung: int) -> Npc:
        """Each value in turn, from frail to tough."""
        place, step = divmod(rung - 1, _STEPS)
        value = _VALUES[place]
        points = _FEWEST_POINTS + step
        return self._made(Dice(seed), kind, Quick(value, pv=points + 1, ps=points, ep=4))

    def _made(self, dice: Dice, kind_id: str, quick: Quick) -> Npc:
        book = book_of(self.campaign)
        setting = setting_of(self.campaign)
        kind = parts().kinds[kind_id or dice.choice(list(self.kinds()))]
        words = kind.drawn(dice, parts().epithets[setting])
        npc = Npc(id=new_id(), name=words.name, gender=words.gender, notes=words.notes, quick=quick)
        npc = replace(npc, settings=(setting,))
        tier = sum(quick.value >= least for least in _TIERS)
        for id_ in climbing(kind.arms, tier):
            weapon = book.weapons[id_]
            # A quick NPC has any talent at 0, unless it is one that must be learnt.
            learnt = {weapon.talent: 0} if book.talents[weapon.talent].base is None else {}
            npc = replace(npc, weapons=with_copy(npc.weapons, weapon), bought=npc.bought | learnt)
        for id_ in climbing(kind.armours, tier):
            npc = wearing(npc, book.armours[id_])
        return replace(npc, armour={"torso": kind.hide}) if kind.hide else npc
