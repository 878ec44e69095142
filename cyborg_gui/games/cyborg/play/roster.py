"""The squad: enlisting, duplicating, retiring and deleting cyborgs."""

from collections.abc import Collection, Sequence
from functools import partial

from msgspec.structs import replace

from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.campaign.missions import current_mission
from cyborg_gui.campaign.records import new_id
from cyborg_gui.core.asking import Answer, Choice, Question, run
from cyborg_gui.core.dice import Dice
from cyborg_gui.core.language import _, local
from cyborg_gui.games.cyborg.rules import creation, debrief
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.rules.service import Mustered
from cyborg_gui.games.cyborg.tables import book_of, call_signs

_FAVOURITE_STATS = ("dexterity", "speed", "strength", "constitution", "will", "intelligence")


def names_taken(campaign: Campaign) -> set[str]:
    return {local(cyborg.name) for cyborg in campaign.all(Cyborg)}


def suggest_name(dice: Dice, taken: Collection[str]) -> str:
    free = [name for name in call_signs() if name not in taken]
    name = dice.choice(free or call_signs())
    while name in taken:
        name = f"{dice.choice(call_signs())}-{dice.randint(2, 999)}"
    return name


def sensible_answer(book: Book, dice: Dice, question: Question) -> Answer:
    """What a player might well choose at a promotion. Dice are rolled."""
    if isinstance(question, Choice) and question.purpose == "stat":
        return next(stat for stat in _FAVOURITE_STATS if stat in question.options)
    if isinstance(question, Choice) and question.purpose == "weapon":
        fresh = [id_ for id_ in question.options if id_ not in creation.STARTING_WEAPONS]
        return dice.choice(sorted(fresh, key=lambda id_: book.weapons[id_].factor)[-6:])
    return dice.answer(question)


def random_cyborg(book: Book, dice: Dice, id_: str, name: str, missions: int = 0) -> Cyborg:
    cyborg, _draws = run(
        creation.roll_cyborg(book, creation.blank_cyborg(book, id_, name)), dice.answer
    )
    career = debrief.serve(book, creation.spend_sensibly(book, cyborg), missions)
    return run(career, partial(sensible_answer, book, dice))


def random_squad(
    campaign: Campaign, dice: Dice, count: int, names: Sequence[str] = (), missions: int = 0
) -> list[Cyborg]:
    """Not yet enlisted. Those without a name are given one."""
    book, taken = book_of(campaign), names_taken(campaign) | set(names)
    squad = []
    for name in [*names, *[""] * count][:count]:
        suggested = suggest_name(dice, taken)  # Drawn even if unused: a name never moves the dice.
        taken.add(name or suggested)
        squad.append(random_cyborg(book, dice, new_id(), name or suggested, missions))
    return squad


def enlist(campaign: Campaign, cyborgs: Sequence[Cyborg], draft_key: str = "") -> None:
    """They join the mission under way, if there is one."""
    with campaign.change() as change:
        change.put(*cyborgs)
        change.log(Mustered("enlisted", tuple(cyborg.who for cyborg in cyborgs)))
        if (mission := current_mission(campaign)) and mission.squad:
            change.put(replace(mission, squad=(*mission.squad, *(c.id for c in cyborgs))))
        if draft_key:
            change.drafts[draft_key] = None


def missing_followers(campaign: Campaign, cyborg: Cyborg) -> int:
    """How many of its followers have no sheet yet."""
    return max(
        0, cyborg.followers - sum(other.leader == cyborg.id for other in campaign.all(Cyborg))
    )


def enlist_followers(campaign: Campaign, dice: Dice, cyborg: Cyborg) -> None:
    recruits = random_squad(campaign, dice, missing_followers(campaign, cyborg))
    enlist(campaign, [replace(recruit, leader=cyborg.id) for recruit in recruits])


def duplicate(campaign: Campaign, cyborg: Cyborg) -> Cyborg:
    copy = replace(cyborg, id=new_id(), name=_("{name} (copy)", name=local(cyborg.name)))
    enlist(campaign, [copy])
    return copy


def set_retired(campaign: Campaign, cyborg: Cyborg, retired: bool) -> None:
    with campaign.change() as change:
        change.put(replace(cyborg, retired=retired))
        change.log(Mustered("retired" if retired else "recalled", (cyborg.who,)))


def delete(campaign: Campaign, cyborg: Cyborg) -> None:
    """Fights and missions pass over a cyborg that is gone, and the log keeps its name."""
    with campaign.change() as change:
        change.delete(cyborg)
        change.log(Mustered("deleted", (cyborg.who,)))
