"""Giving a prepared fight the numbers of foes that meet its ``aim``, for the party as it is.

It blocks, reports through ``core/progress``, and gives the same numbers each time.
"""

from msgspec import Struct

from cyborg_gui.core import progress
from cyborg_gui.core.language import _, local
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.records import Outcome
from cyborg_gui.engine.tactics import AnyTactics, Fire
from cyborg_gui.forecast.balance import AIMS, NEAR
from cyborg_gui.forecast.numbers import Numbers, counts_of
from cyborg_gui.forecast.simulation import Results, simulate
from cyborg_gui.play.fight_names import name_after_foes
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.opening import open_mission
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import Change
from cyborg_gui.story.records import Mission

_FIGHTS = 160
"""For each number that is not clearly off: a margin of about 7 points."""
_FEWEST_FIGHTS = 60
_FIGURES_IN_ALL = 1200
"""Over the fights played for one number: a crowd is slow to play, so it is played less often."""
_AT_A_TIME = 10
SKIRMISH = "skirmish"
"""Half the foes of an easy fight, which is won but leaves too little health for another."""


class Fit(Struct, frozen=True):
    """The nearest that numbers can bring a fight to its aim."""

    aim: str
    chance: float
    """The party's, of winning."""
    outcome: Outcome
    """What to save."""

    @property
    def is_near(self) -> bool:
        return abs(self.chance - AIMS[self.aim]) <= NEAR


def fit(campaign: Campaign, game: AnyGame, fight_id: str, change: Change) -> Fit | None:
    """Add the new numbers to a change, which may itself hold the fight, its foes or the party.

    A supplied mission that is still planned is fitted to everyone as they will be when it opens.
    """
    scratch = campaign.scratch_copy(change.records)
    try:
        mission = scratch.find(Mission, scratch.get(game.rules.fights.kind, fight_id).mission)
        if mission and mission.supplied and mission.status == "planned":
            open_mission(scratch, game, mission)
        found = find_fit(scratch, game, fight_id)
    finally:
        scratch.close()
    if found:
        change.apply(found.outcome)
    return found


def find_fit(campaign: Campaign, game: AnyGame, fight_id: str) -> Fit | None:
    """Nothing is saved. ``None`` unless it is prepared, and has an aim, a party and foes."""
    arena = game.rules.fights.load(campaign, fight_id)
    fight = arena.fight
    level = "easy" if fight.aim == SKIRMISH else fight.aim
    if fight.status != "prepared" or fight.screen != "fight" or level not in AIMS:
        return None
    party = tuple(character.id for character in game.rules.roster.squad_of(campaign, fight.mission))
    _field_the_party(arena, party)
    as_it_is = game.rules.tactics(arena, Fire())
    if as_it_is.verdict(as_it_is.start):
        return None
    is_as_fitted = fight.fitted_counts and counts_of(arena) == fight.fitted_counts
    written = fight.written_counts if is_as_fitted else counts_of(arena)
    numbers = Numbers(campaign, game, arena, written)
    progress.stage(_("Fitting “{name}” to the party", name=local(fight.name)))
    balance = numbers.search(level, Fire(), _PlayedHere)
    while not balance.advance():
        progress.advance(balance.progress, 1)
    total, chance = balance.found, balance.chance
    if fight.aim == SKIRMISH:
        total = max(numbers.fewest, (total + 1) // 2)
        chance = _chance_in(game.rules.tactics(numbers.tried(total), Fire()))
    numbers.resize(arena, total)
    name_after_foes(arena)
    arena.set(fitted_for=party, written_counts=written, fitted_counts=counts_of(arena))
    return Fit(level, chance, arena.outcome())


def _field_the_party(arena: AnyArena, party: tuple[str, ...]) -> None:
    """Less those who have left it, and in its own order: that of the places sways the dice."""
    gone = set(arena.fight.fitted_for) - set(party)
    order = (id_ for id_ in (*party, *arena.places) if id_ in arena.places and id_ not in gone)
    arena.places = {id_: arena.places[id_] for id_ in order}


def _chance_in(tactics: AnyTactics) -> float:
    return simulate(tactics, range(_FEWEST_FIGHTS)).mean("won")


class _PlayedHere:
    """A trial in this process, a few fights at each look, so that no timing sways the search."""

    def __init__(self, tactics: AnyTactics) -> None:
        self.tally = Results()
        self._tactics = tactics
        affordable = _FIGURES_IN_ALL // len(tactics.everyone.places)
        self._fights = max(_FEWEST_FIGHTS, min(_FIGHTS, affordable))

    def is_over(self, wait: float = 0) -> bool:
        played = self.tally.fights
        self.tally += simulate(self._tactics, range(played, played + _AT_A_TIME))
        return self.tally.fights >= self._fights

    def cancel(self) -> None:
        """Nothing goes on between two looks."""
