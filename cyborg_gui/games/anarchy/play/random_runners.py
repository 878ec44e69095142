"""Random runners: a variation on an archetype, and the karma that a veteran has spent."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.anarchy.rules import advancement, archetypes
from cyborg_gui.games.anarchy.rules.archetypes import Archetype
from cyborg_gui.games.anarchy.rules.book import Book
from cyborg_gui.games.anarchy.rules.fighters import Purchase, Runner
from cyborg_gui.games.anarchy.tables import shipped_archetypes

K = TypeVar("K", bound=str)
T = TypeVar("T")

MOST_RUNS = 99
_STANDS_OUT = 0.25
"""The share of its runs in which a veteran stood out."""


def varied(dice: Dice, archetype: Archetype) -> Archetype:
    """The same trade with other tastes. It keeps its first amp, and stays good at its job."""
    first, *others = archetype.amps
    return replace(
        archetype,
        attributes=_nudged(dice, archetype.attributes),
        skills=_nudged(dice, archetype.skills),
        amps=(first, *_shuffled(dice, others)),
        good=_shuffled(dice, archetype.good),
        bad=_shuffled(dice, archetype.bad),
        weapons=tuple(_shuffled(dice, variants) for variants in archetype.weapons),
        gear=(*archetype.gear[:2], *_shuffled(dice, archetype.gear[2:])),
        contacts=_shuffled(dice, archetype.contacts),
        keywords=_shuffled(dice, archetype.keywords),
        behaviours=_shuffled(dice, archetype.behaviours),
        cues=_shuffled(dice, archetype.cues),
    )


def _shuffled(dice: Dice, things: Sequence[T]) -> tuple[T, ...]:
    return tuple(dice.sample(things, len(things)))


def _nudged(dice: Dice, shares: Mapping[K, float]) -> dict[K, float]:
    return {key: max(0, share + dice.uniform(-1.2, 1.2)) for key, share in shares.items()}


def likeliest(dice: Dice, runner: Runner) -> Archetype:
    """Its own archetype, or else one of those that best fit its skills."""
    known = shipped_archetypes()
    if runner.archetype in known:
        return known[runner.archetype]

    def fit(archetype: Archetype) -> float:
        return sum(rank * archetype.skills.get(key, 0) for key, rank in runner.skills.items())

    return max(_shuffled(dice, list(known.values())), key=fit)


def most_needed(dice: Dice, team: Iterable[Runner]) -> Archetype:
    """One of those that the team has least of."""
    present = Counter(runner.archetype for runner in team if runner.in_service)
    candidates = _shuffled(dice, list(shipped_archetypes().values()))
    return min(candidates, key=lambda archetype: present[archetype.id])


def seasoned(book: Book, dice: Dice, runner: Runner, archetype: Archetype, runs: int) -> Runner:
    """After so many runs. Like a player, it sets its heart on one thing, and saves up for it."""
    wish = None
    for _run in range(runs):
        stood_out = dice.random() < _STANDS_OUT
        runner, _earned = advancement.award(book, runner, book.scale.run, stood_out)
        wish = wish or _next_wish(book, dice, runner, archetype)
        while wish and not advancement.refusal(book, runner, wish):
            runner, _bought = advancement.buy(book, runner, wish)
            wish = _next_wish(book, dice, runner, archetype)
    return runner.with_earlier_runs(runs)


def _next_wish(book: Book, dice: Dice, runner: Runner, archetype: Archetype) -> Purchase | None:
    """What serves its trade is likelier, and so is what is cheap."""
    wishes = []
    weights = []
    for wish, worth in _wishes(book, runner, archetype):
        if worth and advancement.refusal(book, runner, wish) in ("", "not_enough_karma"):
            wishes.append(wish)
            # Squared, so that no one skill runs away from the others.
            weights.append((worth / max(1, wish.price)) ** 2)
    return dice.choices(wishes, weights)[0] if wishes else None


def _wishes(book: Book, runner: Runner, archetype: Archetype) -> Iterator[tuple[Purchase, float]]:
    """What it could buy next, each with what it is worth to this archetype."""
    for attribute, share in archetype.attributes.items():
        yield advancement.attribute(book, runner, attribute), 2 * share
    yield advancement.attribute(book, runner, "edge"), 2
    for skill, share in archetype.skills.items():
        yield advancement.skill(book, runner, skill), share
    held = {entry.source for entry in runner.entries}
    for wanted, worth in ((archetype.amps, 2.5), (archetype.good, 1.5)):
        for id_ in [each for each in wanted if each not in held][:1]:
            yield advancement.entry(book, book.entries[id_]), worth
    for entry in runner.entries:
        if entry.kind == "bad":
            yield advancement.riddance(book, entry), 1
    for variants in archetype.weapons[len(runner.weapons) :][:1]:
        weapon = archetypes.weapon_for(book, runner, archetype, variants[0])
        yield advancement.weapon(book, weapon), 1.5
    for contact in archetype.contacts[len(runner.contacts) :][:1]:
        yield advancement.contact(book, contact), 0.4
