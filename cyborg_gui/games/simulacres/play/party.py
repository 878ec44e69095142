"""Random characters, the wizard's draft, and the NPCs."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from cyborg_gui.core.language import _
from cyborg_gui.core.text import Gender, Text
from cyborg_gui.engine.book import with_copy
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.simulacres.play.setting import book_for_chance, setting_of
from cyborg_gui.games.simulacres.rules import (
    advancement,
    creation,
    professions,
    sheet,
    weapon_talents,
)
from cyborg_gui.games.simulacres.rules.beings import B, Hero, Npc
from cyborg_gui.games.simulacres.rules.book import (
    COMPONENTS,
    DOMAINS,
    ENERGIES,
    MEANS,
    SCORES,
    Book,
    Profession,
    Setting,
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


def random_profession(book: Book, dice: Dice, party: Sequence[Hero] = ()) -> Profession:
    """One of the setting whose talents all exist, or else one of ours; the rarest in the party."""
    talents = book.talents.keys() | weapon_talents.on_offer(book).keys()
    whole = [
        profession
        for profession in book.on_offer(book.professions).values()
        if len(set(profession.talents) & talents) == creation.TRADE
    ]
    offered = whole or list(book.on_offer(book.printed_professions).values())
    holders = [sum(professions.follows(book, hero, each) for hero in party) for each in offered]
    fewest = min(holders)
    return dice.choice([each for each, n in zip(offered, holders, strict=True) if n == fewest])


def random_talents(book: Book, dice: Dice, hero: Hero) -> Hero:
    """A hobby, its weapons' talents and reading first; then whatever the points still buy."""
    setting = book.rulings.setting
    hobbies = suggestions("twenties" if setting == "none" else setting)["hobbies"]
    hero = replace(hero, bought={}, hobbies=(dice.choice(hobbies),))
    offered = list(book.on_offer(book.talents))
    first = [sheet.talent_for(book, hero, weapon) for weapon in hero.weapons]
    if setting != "fantasy" and "literacy" in offered:
        first.append("literacy")
    for key in (*first, *dice.sample(offered, len(offered))):
        tried = replace(hero, bought=hero.bought | {key: 0})
        if creation.spent(book, hero) < creation.spent(book, tried) <= creation.POINTS:
            hero = tried
    return hero


def random_hero(
    campaign: Campaign,
    dice: Dice,
    id_: str,
    name: str,
    adventures: int = 0,
    others: Sequence[Hero] = (),
) -> Hero:
    """``others`` are those made with it, who are not in the campaign yet."""
    book = book_for_chance(campaign)
    hero = replace(creation.blank_hero(id_, name), gender=ROSTER.gender_of(campaign, name))
    hero = random_scores(book, dice, hero)
    profession = random_profession(book, dice, [*ROSTER.squad_of(campaign, ""), *others])
    hero = creation.with_trade(book, hero, profession)
    hero = professions.with_kit(hero, professions.kit_of(book, profession))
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
        suitable = sheet.in_view(book, hero)
        within = [
            each
            for each in advancement.offers(book, hero)
            if each.cost <= left
            and each.to >= 0
            and (each.kind != "talent" or each.key in suitable)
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


@cache
def _names(setting: Setting) -> dict[str, Gender]:
    return gendered(suggestions(setting))


class _Party(Roster[Hero]):
    def newcomer(
        self, campaign: Campaign, dice: Dice, name: str, missions: int, squad: Sequence[Hero]
    ) -> Hero:
        return random_hero(campaign, dice, new_id(), name, missions, squad)


ROSTER: Roster[Hero] = _Party(Hero, lambda campaign: _names(setting_of(campaign)), random_hero)
BESTIARY = Bestiary(Npc, starter_cast, lambda id_, name: quick_npc(printed_book(), id_, name))


class SavedHero(SavedDraft[Hero], frozen=True):
    kitted_as: str = ""
    """The id of the profession whose kit it was given."""


class HeroDraft(CharacterDraft[Hero]):
    ROSTER = ROSTER
    KEY = "simulacres.recruit"
    SAVED = SavedHero

    @classmethod
    def blank(cls, campaign: Campaign, name: str) -> Hero:
        return creation.blank_hero(new_id(), name)

    @property
    def kitted_as(self) -> str:
        return self._saved.kitted_as if isinstance(self._saved, SavedHero) else ""

    def take(self, profession: Profession) -> None:
        """Its kit takes the place of the last one's. What the GM added by hand stays."""
        book = book_of(self.campaign)
        hero = self.character
        if former := book.professions.get(self.kitted_as):
            hero = professions.without_kit(hero, professions.kit_of(book, former))
        hero = professions.with_kit(hero, professions.kit_of(book, profession))
        hero = creation.with_trade(book, hero, profession)
        self._change(replace(self._saved, character=hero, kitted_as=profession.id))

    def _change(self, saved: SavedDraft[Hero]) -> None:
        if saved.character.gender != self.character.gender:
            hero = professions.with_agreeing_name(book_of(self.campaign), saved.character)
            saved = replace(saved, character=hero)
        super()._change(saved)

    @classmethod
    def blank_sheet(cls, campaign: Campaign) -> Hero:
        return replace(cls.blank(campaign, ""), from_paper=True)

    def past_in_words(self) -> str:
        points = self.missions * advancement.PAY
        return _("That brings {n} PA, to spend from the sheet.", n=points) if points else ""

    def finished(self) -> Hero:
        book = book_of(self.campaign)
        hero = self.character
        if not self.from_paper:
            hero = creation.without_needless_talents(book, hero)
        for _adventure in range(self.missions):
            hero, _fact = advancement.award(book, hero, "", "", accomplished=True)
        return self_contained(book, hero)
