"""Generating a foe or a band: of a chosen menace, or to the measure of the present party."""

from collections.abc import Sequence
from typing import Generic, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core import progress
from cyborg_gui.core.language import _, in_every_language, local, ngettext
from cyborg_gui.core.nouns import all_of
from cyborg_gui.core.text import share
from cyborg_gui.engine import lineup
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.fight import FOES, AnyArena
from cyborg_gui.engine.people import BaseFoe
from cyborg_gui.engine.tactics import AnyTactics, Fire
from cyborg_gui.forecast.balance import Balance
from cyborg_gui.forecast.bands import MOST_IN_A_BAND, Band, bands_against, bands_of
from cyborg_gui.forecast.wording import LEVELS
from cyborg_gui.play.bestiary import F
from cyborg_gui.play.fight_moves import set_fields
from cyborg_gui.play.fight_names import as_fielded
from cyborg_gui.play.foe_generator import FoeRecipes
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.records import new_id

_TRIES_FOR_A_NAME = 20

Foes: TypeAlias = Sequence[tuple[BaseFoe, int]]
"""Each with its number, the leader first."""


class FoeGenerator(Generic[F]):
    """What the popover offers, and the foe that its answers make."""

    BAND = (0, MOST_IN_A_BAND)
    """With 0, as many as are needed."""

    def __init__(self, game: AnyGame, recipes: FoeRecipes[F], dice: Dice) -> None:
        self.recipes = recipes
        self._game = game
        self._campaign = campaign = recipes.campaign
        self._dice = dice
        party = game.rules.roster.squad_of(campaign, campaign.info.mission)
        arena = self._empty_arena()
        lineup.join(arena, party)
        self._party = [each for each in party if arena.can_act(each.id)]

    def menaces(self) -> dict[str, str]:
        menaces = dict(self.recipes.menaces())
        if self._party:
            for level, name in LEVELS.items():
                menaces[level] = _(self.recipes.MEASURE, level=_(name).lower())
        return menaces

    def kinds(self) -> dict[str, str]:
        return {"": _("Any"), **self.recipes.kinds()}

    def generate(self, menace: str, kind: str, count: int = 0) -> tuple[Foes, str]:
        """The foes and, if they are made for the party, its chance in words. That is long work."""
        taken = {local(foe.name) for foe in self._campaign.all(self._game.rules.bestiary.kind)}
        for _try in range(_TRIES_FOR_A_NAME):
            seed = self._dice.getrandbits(32)
            if local(self.recipes.on_rung(seed, kind, 1).name) not in taken:
                break
        if menace in LEVELS:
            return self._search(seed, menace, kind, count)
        return [(self.recipes.invent(Dice(seed), menace, kind), count or 1)], ""

    def trial(self, foes: Foes) -> AnyTactics:
        """The party against them, in a fight that is stored nowhere."""
        arena = self._empty_arena()
        lineup.join(arena, self._party)
        _field(arena, foes)
        return self._game.rules.tactics(arena, Fire())

    def keep(self, foes: Foes) -> str:
        """In the bestiary and, for a band, in a prepared fight. It returns what to tell the GM."""
        campaign = self._campaign
        fights = self._game.rules.fights
        with campaign.change(lambda: _("Add {name}", name=local(foes[-1][0].name))) as change:
            change.put(*(foe for foe, _count in foes))
            if _size(foes) == 1:
                return ""
            fight, mission = fights.add_blank(campaign, change, "", "fight", "")
            arena = fights.arena_of(campaign, fight)
            _field(arena, foes)
            set_fields(arena, name=in_every_language(lambda: all_of(local(foes[-1][0].name))))
            change.apply(arena.outcome())
        return _("Their fight is prepared in “{mission}”.", mission=local(mission.title))

    def band(self, seed: int, kind: str, band: Band) -> Foes:
        foe = self.recipes.on_rung(seed, kind, band.rung)
        if not band.leader_rung:
            return [(foe, band.size)]
        name = in_every_language(
            lambda: _("{name} (leader)", gender=foe.gender, name=local(foe.name))
        )
        leader = replace(self.recipes.on_rung(seed, kind, band.leader_rung), name=name)
        return [(leader, 1), (foe, band.size - 1)]

    def _search(self, seed: int, level: str, kind: str, count: int) -> tuple[Foes, str]:
        """By forecasts of the party against one band after another."""
        party = len(self._party)
        bands = bands_of(self.recipes, count) if count else bands_against(self.recipes, party)
        evenly_matched = next((n for n, band in enumerate(bands) if band.size == party), 0)
        first = len(bands) // 2 if count else evenly_matched + len(self.recipes.RANK_AND_FILE) // 2

        def foes_at(strength: int) -> Foes:
            return self.band(seed, kind, bands[strength - 1])

        progress.stage(_("Trying it out"))
        balance = Balance(lambda strength: self.trial(foes_at(strength)), level, first, len(bands))
        try:
            while not balance.advance(wait=progress.SECONDS_BETWEEN_CALLS):
                progress.advance(balance.progress, 1)
        finally:
            balance.cancel()
        foes = foes_at(balance.found)
        return foes, f"{_chance(foes, balance.chance)} {_shortfall(balance, count)}".strip()

    def _empty_arena(self) -> AnyArena:
        fights = self._game.rules.fights
        return fights.arena_of(self._campaign, fights.kind("", "", ""))


def _field(arena: AnyArena, foes: Foes) -> None:
    for foe, count in foes:
        ids = [new_id() for _copy in range(count)]
        lineup.add_foes(arena, as_fielded(arena, foe, count), ids, FOES)


def _size(foes: Foes) -> int:
    return sum(count for _foe, count in foes)


def _chance(foes: Foes, chance: float) -> str:
    if len(foes) > 1:
        return _(
            "Against {n} of them and their leader, the party wins about {share} of the time.",
            gender=foes[0][0].gender,
            n=_size(foes) - 1,
            share=share(chance),
        )
    return ngettext(
        "Against {n} such foe, the party wins about {share} of the time.",
        "Against {n} such foes, the party wins about {share} of the time.",
        _size(foes),
        share=share(chance),
    )


def _shortfall(balance: Balance, count: int) -> str:
    """Nothing, if the aim was reached."""
    if balance.is_near:
        return ""
    if not count:
        return _("This kind of foe cannot give the difficulty that you asked for: try another.")
    if balance.chance > balance.aim:
        return _("That is too few for this difficulty: ask for more, or let the program choose.")
    return _("That is too many for this difficulty: ask for fewer, or let the program choose.")
