"""Playing a mission's fights one after another, many times over, with all that each one costs."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from cyborg_gui.engine import lineup
from cyborg_gui.engine.asking import Rule, run
from cyborg_gui.engine.fight import AnyArena, BasePlace
from cyborg_gui.engine.game_time import DAY, HOUR, MINUTE
from cyborg_gui.engine.people import BaseOpponent, Person
from cyborg_gui.engine.tactics import AnyTactics
from cyborg_gui.forecast.simulation import Dice, Results, count_the_party

Care: TypeAlias = Literal["none", "first_aid", "night", "week"]
USUAL_CARE: Care = "first_aid"
_BREATHER = 10 * MINUTE
_NIGHT = 8 * HOUR
_SPELLS: dict[Care, tuple[int, ...]] = {"night": (_NIGHT,), "week": (DAY,) * 7}
"""The seconds of each spell of rest. A new day begins after each."""


class Stage(NamedTuple):
    tactics: AnyTactics
    care: Care
    """What is allowed just before it. The first stage has none."""


class StageResults(NamedTuple):
    """Shares of all the missions played."""

    reached: float
    lost: float
    """The party is beaten here, or cannot win."""
    health: float
    """The party's as it enters, the dead counting for nothing, over those that came so far."""


def stage_results(tally: Results, rank: int) -> StageResults:
    reached = tally.counts["reached", rank]
    health = tally.counts["entering", rank] / max(1, reached) / 100
    return StageResults(tally.mean(("reached", rank)), tally.mean(("stopped", rank)), health)


def worst_stage(tally: Results, stages: int) -> int | None:
    """The rank of the fight where it most often goes wrong, if it ever does."""
    worst = max(range(stages), key=lambda rank: tally.counts["stopped", rank])
    return worst if tally.counts["stopped", worst] else None


class Itinerary:
    """A mission is got through if each of its fights is won."""

    def __init__(self, stages: Sequence[Stage], today: int) -> None:
        self.stages = stages
        self.today = today
        self.characters: dict[str, Person] = {
            id_: tactics.start.figures[id_]
            for tactics, _care in stages
            for id_ in tactics.party
            if tactics.start.places[id_].player
        }

    def simulate(self, seeds: Iterable[int]) -> Results:
        """One mission for each seed. ``Results`` counts it as it would one fight."""
        counts = Counter[Hashable]()
        dice = Dice()
        for seed in seeds:
            dice.seed(seed)
            run(_Attempt(self, dice, counts).play(), dice.answer)
        return Results(counts)


class _Attempt:
    """The mission, played once."""

    def __init__(self, itinerary: Itinerary, dice: Dice, counts: Counter[Hashable]) -> None:
        self._stages = itinerary.stages
        self._characters = list(itinerary.characters)
        self._day = itinerary.today
        self._dice = dice
        self._counts = counts
        self._rules = self._stages[0].tactics
        """Any stage's tactics would do, for what happens outside the fights."""
        self._party = dict(itinerary.characters)
        """With the allies who outlive a fight."""
        self._others: dict[str, Person] = {}
        """The people of the notebook whom the party has fought."""
        self._places: dict[str, BasePlace] = {}
        self._maimed: set[str] = set()
        self._were_dying: set[str] = set()

    def play(self) -> Rule[None]:
        counts = self._counts
        counts["fights"] += 1
        for rank, (tactics, care) in enumerate(self._stages):
            if rank and care == "none":
                yield from self._see_to_the_dying(spells=())
            elif rank:
                yield from self._recover(care)
            arena = tactics.entered_by(self._party | self._others, self._places)
            health = {id_: tactics.health(arena, id_) for id_ in arena.places}
            ours = [health[id_] for id_ in self._characters if id_ in health]
            counts["reached", rank] += 1
            counts["entering", rank] += round(100 * sum(ours) / max(1, len(ours)))
            verdict, _rounds = yield from tactics.play(arena, self._dice.worst_hurt_first(health))
            self._come_out_of(tactics, arena)
            if verdict != "won":
                counts["stopped", rank] += 1
                break
        counts[verdict] += 1
        camp = self._camp(self._party.values())
        # Else the dying would die only where there is a rest, and care would seem to kill.
        yield from self._see_to_the_dying(_SPELLS["week"])
        after = self._camp(self._party.values())
        camp.put(*(after.figures[id_] for id_ in after.places if after.is_dead(id_)))
        count_the_party(counts, self._rules, camp, self._characters, self._maimed, self._were_dying)

    def _come_out_of(self, tactics: AnyTactics, arena: AnyArena) -> None:
        self._maimed.update(id_ for id_ in tactics.party if tactics.is_maimed(arena, id_))
        self._were_dying.update(filter(arena.is_dying, tactics.party))
        self._places.update(arena.places)
        tactics.conclude(arena)
        for id_, place in arena.places.items():
            figure = arena.figures[id_]
            is_a_person = isinstance(figure, BaseOpponent) and figure.unique
            if place.player or is_a_person or id_ in tactics.followers:
                is_ours = place.player or place.side == arena.fight.sides[0].id
                self._others.pop(id_, None)
                self._party.pop(id_, None)
                (self._party if is_ours else self._others)[id_] = figure

    def _recover(self, care: Care) -> Rule[None]:
        """Each of the party's enemies has as long, and looks after itself."""
        self._places.clear()
        spells = _SPELLS.get(care, ())
        groups = [(self._party, list(self._party.values()))]
        groups += [(self._others, [figure]) for figure in self._others.values()]
        for kept, figures in groups:
            camp = self._camp(figures)
            yield from self._first_aid(camp)
            for day, seconds in enumerate(spells, self._day + 1):
                yield from self._rest(camp, seconds, day)
            kept.update(camp.figures)
        self._day += len(spells)

    def _see_to_the_dying(self, spells: Sequence[int]) -> Rule[None]:
        """Care and time for them alone, until each is dead or out of danger, or the time is up."""
        camp = self._camp(self._party.values())

        def in_danger() -> list[str]:
            return [id_ for id_ in camp.places if camp.is_dying(id_) and not camp.is_dead(id_)]

        if not (patients := in_danger()):
            return
        yield from self._first_aid(camp)
        for day, seconds in enumerate(spells, self._day + 1):
            if in_danger():
                yield from self._rest(camp, seconds, day)
        self._party.update((id_, camp.figures[id_]) for id_ in patients)

    def _first_aid(self, camp: AnyArena) -> Rule[None]:
        yield from self._rules.tend(camp, self._day)
        yield from self._rules.rest(camp, _BREATHER)

    def _rest(self, camp: AnyArena, seconds: int, next_day: int) -> Rule[None]:
        yield from self._rules.rest(camp, seconds)
        yield from self._rules.tend(camp, next_day)

    def _camp(self, figures: Iterable[Person]) -> AnyArena:
        """An arena for these, outside any fight."""
        start: AnyArena = self._rules.start
        camp = type(start)(start.book, start.FIGHT("", "", ""), {})
        lineup.join(camp, list(figures))
        return camp
