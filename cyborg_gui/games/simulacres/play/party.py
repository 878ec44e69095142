"""Random characters, the wizard's draft, and the NPCs."""

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.book import with_copy
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.simulacres.rules import advancement, creation, sheet
from cyborg_gui.games.simulacres.rules.beings import B, Hero, Npc
from cyborg_gui.games.simulacres.rules.book import (
    COMPONENTS,
    DOMAINS,
    ENERGIES,
    MEANS,
    SCORES,
    Book,
)
from cyborg_gui.games.simulacres.tables import book_of, printed_book, starter_cast, suggestions
from cyborg_gui.play.bestiary import Bestiary
from cyborg_gui.play.character_draft import CharacterDraft, SavedDraft
from cyborg_gui.play.roster import Roster, gendered
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id


def random_scores(_book: Book, dice: Dice, hero: Hero) -> Hero:
    """Nobody is left without a means, or without the two domains that most tests use."""
    stats = creation.blank_hero("").stats | dict.fromkeys((*MEANS, "human", "material"), 1)
    for group in creation.GROUPS:
        for _point in range(group.total - sum(stats[key] for key in group.scores)):
            stats[dice.choice([key for key in group.scores if stats[key] < group.highest])] += 1
    return replace(hero, stats=stats)


def random_trade(book: Book, dice: Dice, hero: Hero) -> Hero:
    """A profession whose talents all exist, and its weapon unless several were already chosen."""
    whole = [
        profession
        for profession in book.professions.values()
        if len(set(profession.talents) & book.talents.keys()) == creation.TRADE
    ]
    profession = dice.choice(whole or list(printed_book().professions.values()))
    weapon = book.weapons.get(profession.weapon)
    if len(hero.weapons) < 2:
        hero = replace(hero, weapons=with_copy((), weapon) if weapon else ())
    return creation.with_trade(hero, profession)


def random_talents(book: Book, dice: Dice, hero: Hero) -> Hero:
    """A hobby, its weapon's talent and reading first; then whatever the points still buy."""
    hero = replace(hero, bought={}, hobbies=(dice.choice(suggestions()["hobbies"]),))
    others = dice.sample(list(book.talents), len(book.talents))
    for key in (*(weapon.talent for weapon in hero.weapons), "literacy", *others):
        tried = replace(hero, bought=hero.bought | {key: 0})
        if creation.spent(book, hero) < creation.spent(book, tried) <= creation.POINTS:
            hero = tried
    return hero


def random_hero(campaign: Campaign, dice: Dice, id_: str, name: str, adventures: int = 0) -> Hero:
    book = book_of(campaign)
    hero = random_scores(book, dice, creation.blank_hero(id_, name))
    hero = random_trade(book, dice, hero)
    hero = random_talents(book, dice, hero)
    for done in range(1, adventures + 1):
        hero, _fact = advancement.award(book, hero, "", "", accomplished=True)
        if done % 4 == 0 or done == adventures:  # Saving up buys more than talents.
            hero = _spend(book, dice, hero)
    return self_contained(book, hero)


def _spend(book: Book, dice: Dice, hero: Hero) -> Hero:
    """Buy at random until nothing is within its means, rather what it knows than a new talent."""
    while True:
        left = advancement.purse(book, hero)
        known = {talent.id for talent in sheet.trained(book, hero)}
        within = [
            each for each in advancement.offers(book, hero) if each.cost <= left and each.to >= 0
        ]
        wanted = [each for each in within if each.kind != "talent" or each.key in known] or within
        if not wanted:
            return hero
        hero, _fact = advancement.buy(book, hero, dice.choice(wanted))


def quick_npc(book: Book, id_: str, name: Text, grade: str = "average", weapon: str = "") -> Npc:
    weapons = with_copy((), book.weapons[weapon]) if weapon else ()
    return with_grade(book, Npc(id=id_, name=name, weapons=weapons), grade)


def with_grade(book: Book, npc: Npc, grade: str) -> Npc:
    """With no grade of the book's, it has scores and zones, like a character."""
    if grade not in book.grades:
        usual: dict[str, int] = {
            **dict.fromkeys(COMPONENTS, 4),
            **dict.fromkeys(MEANS, 2),
            **dict.fromkeys(DOMAINS, 1),
        }
        return replace(
            npc, quick=None, stats={key: npc.stats.get(key, usual.get(key, 0)) for key in SCORES}
        )
    quick = book.grades[grade]
    stats = npc.stats
    if grade == "exceptional":
        if not any(map(stats.get, ENERGIES)):
            stats = stats | {"power": 1}
    elif npc.quick is None or quick.value < npc.quick.value:
        stats = {key: score for key, score in stats.items() if key not in ENERGIES}
    return replace(npc, quick=quick, stats=stats)


def self_contained(book: Book, being: B) -> B:
    """With its own copy of each of the GM's talents and its prices, so that it can travel."""
    if isinstance(being, Hero):
        being = replace(being, paid_from=creation.bases_paid(book, being))
    known = printed_book().talents.keys() | {talent.id for talent in being.own_talents}
    new = tuple(talent for talent in sheet.trained(book, being) if talent.id not in known)
    return replace(being, own_talents=being.own_talents + new) if new else being


ROSTER = Roster(Hero, lambda _campaign: gendered(suggestions()), random_hero)
BESTIARY = Bestiary(Npc, starter_cast, lambda id_, name: quick_npc(printed_book(), id_, name))


class HeroDraft(CharacterDraft[Hero]):
    ROSTER = ROSTER
    KEY = "simulacres.recruit"
    SAVED = SavedDraft[Hero]

    @classmethod
    def blank(cls, campaign: Campaign, name: str) -> Hero:
        return creation.blank_hero(new_id(), name)

    def finished(self) -> Hero:
        return self_contained(book_of(self.campaign), self.character)
