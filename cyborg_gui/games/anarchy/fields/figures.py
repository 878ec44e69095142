"""The fields of runners and NPCs."""

from msgspec.structs import replace

from cyborg_gui.core.language import N_
from cyborg_gui.engine import fields
from cyborg_gui.engine.fields import Carried, Number, OneOf, Ranks, Reference, Tick
from cyborg_gui.engine.game_time import DAY
from cyborg_gui.engine.limits import among
from cyborg_gui.engine.stored import RecordFields, Stored
from cyborg_gui.games.anarchy.fields import entries
from cyborg_gui.games.anarchy.rules import advancement, kinds, limits, sheet
from cyborg_gui.games.anarchy.rules.book import (
    ATTRIBUTES,
    MONITORS,
    WORLDS,
    Attribute,
    Book,
    Level,
    Metatype,
    Perk,
    Skill,
    Weapon,
    World,
)
from cyborg_gui.games.anarchy.rules.fighters import (
    MOST_ANARCHY,
    Boost,
    Condition,
    Fighter,
    Npc,
    Opponent,
    Pot,
    Purchase,
    Runner,
    Specialisation,
)
from cyborg_gui.games.anarchy.rules.roleplay import MOST_BOOST
from cyborg_gui.games.anarchy.wording import names

_Number = Number[Book, Fighter]


def _attribute(key: Attribute) -> _Number:
    """The GM types the attribute without its bonuses; only the points spent on it are stored."""
    return _Number(
        key,
        names.ATTRIBUTE_NAMES[key],
        limits.ATTRIBUTE,
        at=("points", key),
        within=limits.MODIFIER,
        get=lambda book, fighter: sheet.own_attribute(book, fighter, key),
        put=lambda book, fighter, value: sheet.with_attribute(book, fighter, key, value),
    )


def _with_natural_armour(book: Book, fighter: Fighter, total: int) -> Fighter:
    return replace(fighter, natural_armour=max(0, total - sheet.metatype(book, fighter).armour))


def _with_edge_left(book: Book, fighter: Fighter, left: int) -> Fighter:
    return replace(fighter, edge_spent=max(0, sheet.attribute(book, fighter, "edge") - left))


ATTRIBUTE = {key: _attribute(key) for key in ATTRIBUTES}
METATYPE = Reference[Book, Fighter](
    "metatype", N_("Metatype"), lambda book: book.metatypes, N_("None"), refers_to=Metatype
)
SKILLS = Ranks[Book, Fighter](
    "skills", N_("Skills"), sheet.skills_of, limits.RANK, first=1, refers_to=Skill
)
WEAPONS = Carried[Book, Fighter, Weapon](
    "weapons", N_("Weapons"), lambda book: book.weapons, parts=entries.WEAPON
)
PERKS = Carried[Book, Fighter, Perk](
    "entries", N_("Amps and qualities"), lambda book: book.entries, parts=entries.PERK
)
ARMOUR = _Number("armour", N_("Armour"), limits.ARMOUR)
WEAR = _Number("wear", N_("Armour lost"), limits.ARMOUR)
NATURAL_ARMOUR = _Number("natural_armour", N_("Natural armour"), limits.ARMOUR)
FIREWALL = _Number("firewall", N_("firewall"), limits.RANK)
SIGHT = OneOf[Book, Fighter, str]("sight", N_("Sight"), names.SIGHT_NAMES)
WORLD = OneOf[Book, Fighter, World](
    "world",
    N_("Initiative"),
    {world: names.WORLD_NAMES[world] for world in WORLDS},
    get=lambda _book, fighter: sheet.world_of(fighter),
    put=lambda _book, fighter, world: kinds.in_world(fighter, world),
)
MONITOR = {
    key: _Number(key, names.MONITOR_NAMES[key], limits.DAMAGE, within=limits.COUNT)
    for key in MONITORS
}
STABILISED = Tick[Book, Fighter]("stabilised", N_("stabilised"))
KIND = OneOf[Book, Npc, kinds.Kind](
    "kind",
    N_("Nature"),
    names.KIND_NAMES,
    at=("bodiless",),
    get=lambda _book, npc: kinds.kind_of(npc),
    put=lambda _book, npc, kind: kinds.as_kind(npc, kind),
)
MACHINE = Tick[Book, Fighter](
    "machine", N_("A machine: repaired, not healed"), get=lambda _book, each: each.is_machine
)
DROPS = Tick[Book, Fighter](
    "drops", N_("Simply drops: no dying tests"), get=lambda _book, each: each.simply_drops
)
EDGE_SPENT = _Number("edge_spent", N_("Edge spent"), limits.ATTRIBUTE, within=limits.COUNT)
ANARCHY = Number[Book, Runner]("anarchy", N_("Anarchy points"), (0, MOST_ANARCHY))
KARMA = Number[Book, Runner](
    "karma",
    N_("Karma"),
    limits.KARMA,
    put=lambda _book, runner, left: advancement.with_karma(runner, left),
)
KARMA_TOTAL = Number[Book, Runner]("karma_total", N_("Karma earned"), limits.COUNT)
GM_ANARCHY = Number[Book, Pot](
    "points", N_("The GM’s Anarchy points"), limits.POINTS, within=limits.COUNT
)

# A sheet shows these three from the other side: with the metatype's armour, and as what is left.
WHOLE_NATURAL_ARMOUR = replace(NATURAL_ARMOUR, get=sheet.own_natural, put=_with_natural_armour)
ARMOUR_LEFT = _Number(
    "armour_left",
    N_("Armour left"),
    limits.ARMOUR,
    get=lambda _book, fighter: sheet.worn(fighter),
    put=lambda _book, fighter, left: replace(fighter, wear=max(0, fighter.armour - left)),
)
EDGE_LEFT = _Number(
    "edge_left", N_("Edge left"), limits.ATTRIBUTE, get=sheet.edge_left, put=_with_edge_left
)

_SPECIALISATION = RecordFields(Specialisation, Stored("skill", refers_to=Skill), Stored("name"))
_BOOST = RecordFields(Boost, Stored("ground"), Stored("dice", within=(1, MOST_BOOST)))
_CONDITION = RecordFields(
    Condition, Stored("name"), Stored("dice", within=limits.MODIFIER), Stored("secret")
)


def _check_purchase(purchase: Purchase) -> None:
    if purchase.kind == "attribute":
        among("key", ATTRIBUTES, [purchase.key])


_PURCHASE = RecordFields(
    Purchase,
    Stored("kind"),
    Stored("price", within=limits.COUNT),
    Stored("key", refers_to=Skill),
    Stored("name"),
    Stored("to", within=limits.COUNT),
    Stored("perk", parts=entries.PERK),
    Stored("weapon", parts=entries.WEAPON),
    Stored("improved", parts=entries.PERK),
    Stored("fits"),
    rule=_check_purchase,
)
_OF_A_FIGHTER: tuple[Stored, ...] = (
    METATYPE,
    *ATTRIBUTE.values(),
    SKILLS,
    Stored("own_skills", parts=entries.SKILL, refers_to=Skill),
    Stored("specialisations", parts=_SPECIALISATION),
    ARMOUR,
    WEAR,
    NATURAL_ARMOUR,
    FIREWALL,
    SIGHT,
    WORLD,
    *MONITOR.values(),
    Stored("dead"),
    STABILISED,
    Stored("treated"),
    Stored("rested", within=(0, DAY)),
    MACHINE,
    Stored("dying_tests", within=limits.COUNT),
    EDGE_SPENT,
    WEAPONS,
    PERKS,
    Stored("conditions", parts=_CONDITION),
    Stored("boost", parts=_BOOST),
)

_SUMMONED = Stored("summoned", refers_to=Opponent)
SERVICES = Number[Book, Opponent]("services", N_("Services owed"), limits.POINTS)
_OF_A_SPIRIT = (
    SERVICES,
    Stored("summoner", refers_to=Runner),
    Stored("npc_summoner", at=("summoner",), refers_to=Opponent),
)

RUNNER = RecordFields(
    Runner,
    fields.SECRETS,
    _SUMMONED,
    public=(
        *fields.OF_A_CHARACTER,
        *_OF_A_FIGHTER,
        ANARCHY,
        Stored("level", refers_to=Level),
        Stored("runs"),
        Stored("archetype"),
        Stored("from_paper"),
        KARMA,
        KARMA_TOTAL,
        Stored("purchases", parts=_PURCHASE),
        *map(Stored, names.ROLE_PARTS),
    ),
)
NPC = RecordFields(Npc, *fields.OF_A_FOE, fields.COVER, DROPS, KIND, _SUMMONED, *_OF_A_FIGHTER)
OPPONENT = RecordFields(Opponent, *NPC, *fields.OF_A_FOE_IN_PLAY, *_OF_A_SPIRIT)

FIGURES = (RUNNER, NPC, OPPONENT, RecordFields(Pot, GM_ANARCHY))
