"""Random runners, the wizard's draft, and the NPCs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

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
from cyborg_gui.play.character_draft import CharacterDraft, Draft
from cyborg_gui.play.roster import Roster
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id


def _shared_out(
    dice: Dice, points: int, keys: Sequence[Any], most: int, favourites: Sequence[Any]
) -> dict[Any, int]:
    """The favourites come up more often. What cannot be placed is left."""
    given: Counter[Any] = Counter()
    for _point in range(points):
        open_to = [key for key in (*keys, *[*favourites] * 3) if given[key] < most]
        if open_to:
            given[dice.choice(open_to)] += 1
    return dict(given)


def random_attributes(book: Book, dice: Dice, runner: Runner) -> Runner:
    favourites = [book.skills[key].attribute for key in runner.skills if key in book.skills][
        :2
    ] or ["agility"]
    total, most = creation.level_of(book, runner).attributes, creation.most_points(book, runner)
    return replace(
        runner,
        points=_shared_out(dice, total, ATTRIBUTES[:-1], most, favourites)
        | {"edge": runner.points.get("edge", 0)},
    )


def random_skills(
    book: Book, dice: Dice, runner: Runner, calling: Mapping[str, Any] | None = None
) -> Runner:
    keys, runner = (
        (calling or dice.choice(suggestions()["callings"]))["skills"],
        replace(runner, skills={}, specialisations=()),
    )
    total, most = (
        creation.points_left(book, runner)["skills"],
        creation.level_of(book, runner).highest_skill,
    )
    ranks = _shared_out(dice, total, keys, most, keys[:2])
    return replace(runner, skills={key: ranks[key] for key in keys if key in ranks})


def random_entries(book: Book, dice: Dice, runner: Runner) -> Runner:
    """Amps that serve its skills, and its qualities. What is left goes into Edge."""
    runner = replace(runner, entries=(), points=runner.points | {"edge": 0})
    shelf = dice.sample(list(book.entries.values()), len(book.entries))
    useful = [entry for entry in shelf if entry.on in runner.skills or entry.on not in book.skills]
    for kind, most in (
        ("amp", 4),
        ("good", creation.GOOD_QUALITIES),
        ("bad", creation.BAD_QUALITIES),
    ):
        for entry in sorted(
            (e for e in useful if e.kind == kind), key=lambda e: e.on not in runner.skills
        )[:most]:
            if entry.cost <= creation.points_left(book, runner)["amps"]:
                runner = replace(runner, entries=with_copy(runner.entries, entry))
    edge = min(creation.points_left(book, runner)["amps"], creation.most_points(book, runner))
    return replace(runner, points=runner.points | {"edge": edge})


def random_runner(campaign: Campaign, dice: Dice, id_: str, name: str, _runs: int = 0) -> Runner:
    book, calling = book_of(campaign), dice.choice(suggestions()["callings"])
    runner = Runner(
        id=id_,
        name=name,
        metatype=dice.choice(list(book.metatypes)),
        armour=book.armours[calling["armour"]].rating,
        firewall=calling.get("firewall", 0),
    )
    runner = random_entries(
        book, dice, random_attributes(book, dice, random_skills(book, dice, runner, calling))
    )
    armed: Runner = equipped(book, runner, calling["weapons"])
    return armed


def self_contained(book: Book, fighter: F) -> F:
    """With its own copy of each of the GM's skills that it has."""
    known = printed_book().skills.keys() | {skill.id for skill in fighter.own_skills}
    new = tuple(
        book.skills[key] for key in fighter.skills if key in book.skills and key not in known
    )
    return replace(fighter, own_skills=fighter.own_skills + new) if new else fighter


ROSTER = Roster(Runner, lambda: suggestions()["names"], random_runner)
BESTIARY = Bestiary(
    Npc, starter_cast, lambda id_, name: creation.quick_npc(id_, name, skills=["close_combat"])
)


class RunnerDraft(CharacterDraft[Runner]):
    ROSTER, KEY, DRAFT = ROSTER, "anarchy.recruit", Draft[Runner]

    @classmethod
    def blank(cls, campaign: Campaign, name: str) -> Runner:
        return Runner(id=new_id(), name=name)

    def finished(self) -> Runner:
        skills = {key: rank for key, rank in self.character.skills.items() if rank}
        return self_contained(book_of(self.campaign), replace(self.character, skills=skills))
