"""Generating a foe or a band: of a chosen menace, or to the measure of the present party."""

from typing import Generic

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine import lineup
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.fight import FOES, AnyArena
from cyborg_gui.engine.people import BaseFoe
from cyborg_gui.engine.tactics import AnyTactics, Fire
from cyborg_gui.forecast.balance import Balance
from cyborg_gui.forecast.wording import LEVELS, chance_found
from cyborg_gui.play.bestiary import F
from cyborg_gui.play.fight_names import name_after_foes
from cyborg_gui.play.foe_generator import FoeRecipes
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.records import new_id

_TRIES_FOR_A_NAME = 20


class FoeGenerator(Generic[F]):
    """What the popover offers, and the foe that its answers make."""

    BAND = (1, 12)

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

    def generate(self, menace: str, kind: str, count: int = 1) -> "F | FoeSearch[F]":
        """One made for the party has first to be looked for."""
        taken = {local(foe.name) for foe in self._campaign.all(self._game.rules.bestiary.kind)}
        for _try in range(_TRIES_FOR_A_NAME):
            seed = self._dice.getrandbits(32)
            if local(self.recipes.on_rung(seed, kind, 1).name) not in taken:
                break
        if menace in LEVELS:
            return FoeSearch(self, seed, menace, kind, count)
        return self.recipes.invent(Dice(seed), menace, kind)

    def trial(self, foe: BaseFoe, count: int) -> AnyTactics:
        """The party against so many of this foe, in a fight that is stored nowhere."""
        arena = self._empty_arena()
        lineup.join(arena, self._party)
        _field(arena, foe, count)
        return self._game.rules.tactics(arena, Fire())

    def keep(self, foe: F, count: int) -> str:
        """In the bestiary and, for a band, in a prepared fight. It returns what to tell the GM."""
        campaign = self._campaign
        fights = self._game.rules.fights
        with campaign.change(lambda: _("Add {name}", name=local(foe.name))) as change:
            change.put(foe)
            if count == 1:
                return ""
            fight, mission = fights.add_blank(campaign, change, "", "fight", "")
            arena = fights.arena_of(campaign, fight)
            _field(arena, foe, count)
            name_after_foes(arena)
            change.apply(arena.outcome())
        return _(
            "a fight with {n} of them is ready in “{mission}”",
            n=count,
            mission=local(mission.title),
        )

    def _empty_arena(self) -> AnyArena:
        fights = self._game.rules.fights
        return fights.arena_of(self._campaign, fights.kind("", "", ""))


def _field(arena: AnyArena, foe: BaseFoe, count: int) -> None:
    lineup.add_foes(arena, foe, [new_id() for _copy in range(count)], FOES)


def notice(foe: BaseFoe, *remarks: str) -> str:
    """Nothing, if there is nothing to add to the foe's page."""
    told = dotted(*remarks)
    return told and labelled(local(foe.name), told)


class FoeSearch(Generic[F]):
    """Forecasts of the party against a foe or a band, made stronger or weaker until it fits."""

    def __init__(
        self, generator: FoeGenerator[F], seed: int, level: str, kind: str, count: int
    ) -> None:
        self._generator = generator
        self._seed = seed
        self._kind = kind
        self._count = count
        strongest = generator.recipes.RUNGS
        self.balance = Balance(self._trial, level, strongest // 2, strongest)

    def result(self) -> tuple[F, str]:
        """Once the balance is found: the foe, and the party's chance against it, in words."""
        balance = self.balance
        advice = ""
        if not balance.is_near:
            is_weak = balance.chance > balance.aim
            advice = _("ask for more of them") if is_weak else _("ask for fewer, or another kind")
        return self._foe(balance.found), dotted(chance_found(balance), advice)

    def _foe(self, rung: int) -> F:
        return self._generator.recipes.on_rung(self._seed, self._kind, rung)

    def _trial(self, rung: int) -> AnyTactics:
        return self._generator.trial(self._foe(rung), self._count)
