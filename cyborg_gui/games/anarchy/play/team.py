"""Random runners, the wizard's draft, and the NPCs."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from cyborg_gui.engine.book import with_copy
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.anarchy.rules import creation
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, Book
from cyborg_gui.games.anarchy.rules.fighters import F, Npc, Runner
from cyborg_gui.games.anarchy.tables import (
    book_of,
    equipped,
    printed_book,
    starter_cast,
    suggestions,
)
from cyborg_gui.play.bestiary import Bestiary
from cyborg_gui.play.character_draft import CharacterDraft, SavedDraft
from cyborg_gui.play.roster import Roster, gendered
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id

K = TypeVar("K", bound=str)
_MOST_ENTRIES = {"amp": 4, "good": creation.GOOD_QUALITIES, "bad": creation.BAD_QUALITIES}
"""Of each kind, on a random runner."""


class _Calling(msgspec.Struct, frozen=True):
    """What a random runner is built on. Its first two skills are its best."""

    skills: tuple[str, ...]
    weapons: tuple[str, ...]
    armour: str
    firewall: int = 0


@cache
def _callings() -> list[_Calling]:
    return msgspec.convert(suggestions()["callings"], list[_Calling])


def _shared_out(
    dice: Dice, points: int, keys: Sequence[K], most: int, favourites: Sequence[K]
) -> dict[K, int]:
    """The favourites come up more often. What cannot be placed is left."""
    given: Counter[K] = Counter()
    weighted = [*keys, *list(favourites) * 3]
    for _point in range(points):
        open_to = [key for key in weighted if given[key] < most]
        if open_to:
            given[dice.choice(open_to)] += 1
    return dict(given)


def random_attributes(book: Book, dice: Dice, runner: Runner) -> Runner:
    """Those of its first two skills are favoured. Edge is paid for with the amps, and stays."""
    used = [book.skills[key].attribute for key in runner.skills if key in book.skills]
    total = creation.level_of(book, runner).attributes
    most = creation.most_points(book, runner)
    points = _shared_out(dice, total, ATTRIBUTES[:-1], most, used[:2] or ["agility"])
    return replace(runner, points=points | {"edge": runner.points.get("edge", 0)})


def random_skills(book: Book, dice: Dice, runner: Runner, keys: Sequence[str] = ()) -> Runner:
    """Ranks in these skills, or else in those of any calling."""
    keys = keys or dice.choice(_callings()).skills
    runner = replace(runner, skills={}, specialisations=())
    total = creation.points_left(book, runner)["skills"]
    most = creation.level_of(book, runner).highest_skill
    ranks = _shared_out(dice, total, keys, most, keys[:2])
    return replace(runner, skills={key: ranks[key] for key in keys if key in ranks})


def random_entries(book: Book, dice: Dice, runner: Runner) -> Runner:
    """Amps that serve its skills, and its qualities. What is left goes into Edge."""
    runner = replace(runner, entries=(), points=runner.points | {"edge": 0})
    shuffled = dice.sample(list(book.entries.values()), len(book.entries))
    useful = [entry for entry in shuffled if entry.on in runner.skills]
    useful += [e for e in shuffled if e.on not in runner.skills and e.on not in book.skills]
    for kind, most in _MOST_ENTRIES.items():
        for entry in [each for each in useful if each.kind == kind][:most]:
            if entry.cost <= creation.points_left(book, runner)["amps"]:
                runner = replace(runner, entries=with_copy(runner.entries, entry))
    edge = min(creation.points_left(book, runner)["amps"], creation.most_points(book, runner))
    return replace(runner, points=runner.points | {"edge": edge})


def random_runner(campaign: Campaign, dice: Dice, id_: str, name: str, _runs: int = 0) -> Runner:
    book = book_of(campaign)
    calling = dice.choice(_callings())
    runner = Runner(
        id=id_,
        name=name,
        metatype=dice.choice(list(book.metatypes)),
        armour=book.armours[calling.armour].rating,
        firewall=calling.firewall,
    )
    runner = random_skills(book, dice, runner, calling.skills)
    runner = random_attributes(book, dice, runner)
    runner = random_entries(book, dice, runner)
    armed: Runner = equipped(book, runner, calling.weapons)
    return armed


def self_contained(book: Book, fighter: F) -> F:
    """With its own copy of each of the GM's skills that it has."""
    known = printed_book().skills.keys() | {skill.id for skill in fighter.own_skills}
    new = tuple(
        book.skills[key] for key in fighter.skills if key in book.skills and key not in known
    )
    return replace(fighter, own_skills=fighter.own_skills + new) if new else fighter


ROSTER = Roster(Runner, lambda _campaign: gendered(suggestions()), random_runner)
BESTIARY = Bestiary(
    Npc, starter_cast, lambda id_, name: creation.quick_npc(id_, name, skills=["close_combat"])
)


class RunnerDraft(CharacterDraft[Runner]):
    ROSTER = ROSTER
    KEY = "anarchy.recruit"
    SAVED = SavedDraft[Runner]

    @classmethod
    def blank(cls, campaign: Campaign, name: str) -> Runner:
        return Runner(id=new_id(), name=name)

    def finished(self) -> Runner:
        skills = {key: rank for key, rank in self.character.skills.items() if rank}
        return self_contained(book_of(self.campaign), replace(self.character, skills=skills))
