"""Random cyborgs, and their followers."""

from functools import partial

from msgspec.structs import replace

from cyborg_gui.engine.asking import Answer, Choice, Question, run
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.cyborg.rules import creation, debrief
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.rules.service import Enrolled
from cyborg_gui.games.cyborg.tables import book_of, call_signs
from cyborg_gui.play.roster import Roster, gendered
from cyborg_gui.store.campaign import Campaign

_FAVOURITE_STATS = ("dexterity", "speed", "strength", "constitution", "will", "intelligence")


def sensible_answer(book: Book, dice: Dice, question: Question) -> Answer:
    """What a player might well choose at a promotion. Dice are rolled."""
    if isinstance(question, Choice) and question.purpose == "stat":
        return next(stat for stat in _FAVOURITE_STATS if stat in question.options)
    if isinstance(question, Choice) and question.purpose == "weapon":
        fresh = [id_ for id_ in question.options if id_ not in creation.STARTING_WEAPONS]
        return dice.choice(sorted(fresh, key=lambda id_: book.weapons[id_].factor)[-6:])
    return dice.answer(question)


def random_cyborg(book: Book, dice: Dice, id_: str, name: str, missions: int = 0) -> Cyborg:
    """Rolled as in the wizard, then taken through so many missions."""
    blank = creation.blank_cyborg(book, id_, name)
    cyborg, _draws = run(creation.roll_cyborg(book, blank), dice.answer)
    career = debrief.serve(book, creation.spend_sensibly(book, cyborg), missions)
    return run(career, partial(sensible_answer, book, dice))


ROSTER = Roster(
    Cyborg,
    lambda _campaign: gendered(call_signs()),
    lambda campaign, *how: random_cyborg(book_of(campaign), *how),
    Enrolled,
)


def missing_followers(campaign: Campaign, cyborg: Cyborg) -> int:
    """How many of its followers have no sheet yet."""
    return max(
        0, cyborg.followers - sum(other.leader == cyborg.id for other in campaign.all(Cyborg))
    )


def enlist_followers(campaign: Campaign, dice: Dice, cyborg: Cyborg) -> None:
    followers = ROSTER.random_squad(campaign, dice, missing_followers(campaign, cyborg))
    ROSTER.enlist(campaign, [replace(follower, leader=cyborg.id) for follower in followers])
