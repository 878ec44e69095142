"""The fields of characters and NPCs."""

from typing import get_args

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import Text
from cyborg_gui.engine import fields
from cyborg_gui.engine.fields import (
    NOTHING,
    Carried,
    Number,
    OneOf,
    Ranks,
    Reference,
    ShortText,
    Tick,
)
from cyborg_gui.engine.game_time import DAY
from cyborg_gui.engine.limits import Limits, among, within
from cyborg_gui.engine.stored import RecordFields, Stored
from cyborg_gui.games.simulacres.fields import entries
from cyborg_gui.games.simulacres.rules import body, limits, sheet
from cyborg_gui.games.simulacres.rules.beings import (
    Advance,
    Adventure,
    Ailment,
    Being,
    Health,
    Hero,
    Npc,
    Opponent,
    Wound,
)
from cyborg_gui.games.simulacres.rules.book import (
    LEVELS,
    LIMBS,
    SCORES,
    ZONES,
    Book,
    Talent,
    Weapon,
    Zone,
)
from cyborg_gui.games.simulacres.wording import names

_Number = Number[Book, Being]
_LEVEL = (LEVELS[0], LEVELS[-1])
_ADVENTURE_POINTS = (-9999, 9999)
_PART_OF_A_DAY = (0, DAY - 1)


def _quick(key: str, title: str, typed: Limits) -> _Number:
    return _Number(key, title, typed, at=("quick", key))


def _armour(zone: Zone) -> _Number:
    return _Number(
        f"armour.{zone}",
        lambda: f"{_('Armour')} ({names.zone(zone)})",
        limits.PROTECTION,
        zero=NOTHING,
        at=("armour", zone),
    )


def _life_points(zone: Zone) -> _Number:
    return _Number(
        zone,
        names.ZONE_NAMES[zone],
        limits.PV,
        get=lambda _book, being: body.pv(being, zone),
        put=lambda _book, being, left: body.with_points(being, zone, left),
    )


def _with_hobbies(_book: Book, hero: Hero, typed: Text) -> Hero:
    """A hobby that was left as it was keeps its translations."""
    known = {local(hobby): hobby for hobby in hero.hobbies}
    hobbies = (name.strip() for name in local(typed).split(","))
    return replace(hero, hobbies=tuple(known.get(name, name) for name in hobbies if name))


def _check_lost_limbs(health: Health) -> None:
    among("wounds", LIMBS, (zone for zone, wound in health.wounds.items() if wound.lost))


def _check_held(being: Being) -> None:
    within("held", limits.ENERGY_POINTS, len(being.held))


def _check_advance(advance: Advance) -> None:
    if advance.kind == "score":
        among("key", SCORES, [advance.key])
    elif advance.kind == "reserve":
        among("key", ("ps", "ep"), [advance.key])
    elif advance.kind == "talent":
        within("to", _LEVEL, advance.to)


SCORE = {
    key: _Number(key, names.SCORE_NAMES[key], limits.SCORE, at=("stats", key)) for key in SCORES
}
"""As at creation: what adventure points bought is added to it."""
QUICK_VALUE = _quick("value", N_("value"), limits.VALUE)
QUICK = (
    QUICK_VALUE,
    _quick("pv", "PV", limits.RESERVE),
    _quick("ps", "PS", limits.RESERVE),
    _quick("ep", "EP", limits.RESERVE),
)
"""Only a quick NPC has these."""
TALENTS = Ranks[Book, Being](
    "talents",
    N_("Talents"),
    sheet.learnable,
    _LEVEL,
    levels=lambda _book: {level: names.level(level) for level in LEVELS},
    at=("bought",),
    refers_to=Talent,
)
ARMOUR = {zone: _armour(zone) for zone in ZONES}
SHIELD = OneOf[Book, Being, str]("shield", N_("shield"), names.SHIELD_NAMES)
WEAPONS = Carried[Book, Being, Weapon](
    "weapons", N_("Weapons"), lambda book: book.weapons, parts=entries.WEAPON
)

# A sheet shows what is left; what was lost is stored.
PV_LEFT: dict[Zone, _Number] = {zone: _life_points(zone) for zone in get_args(Zone)}
PS_LEFT = _Number(
    "ps",
    "PS",
    limits.LOSS,
    get=lambda _book, being: body.ps(being),
    put=lambda _book, being, left: body.with_points(being, "ps", left),
)
EP_LEFT = _Number(
    "ep",
    "EP",
    limits.LOSS,
    get=lambda _book, being: body.ep(being),
    put=lambda _book, being, left: body.with_points(being, "ep", left),
)

MOST_PS = Number[Book, Npc]("most_ps", N_("PS at most"), limits.RESERVE)
MOST_EP = Number[Book, Npc]("most_ep", N_("EP at most"), limits.RESERVE)
ALL_ROUNDER = Tick[Book, Npc]("all_rounder", N_("Other talents at 0"))
OF_A_FULL_SHEET = (MOST_PS, MOST_EP, ALL_ROUNDER)

PROFESSION = ShortText[Book, Hero]("profession", N_("Profession"))
TRADE: list[Reference[Book, Hero]] = entries.trade("trade", lambda hero: hero.own_talents)
HOBBIES = ShortText[Book, Hero](
    "hobbies",
    N_("Hobbies, with commas between: 2 PA each"),
    get=lambda _book, hero: ", ".join(map(local, hero.hobbies)),
    put=_with_hobbies,
)
GIFT = Number[Book, Hero]("gift", N_("PA given by hand"), (-999, 999), within=_ADVENTURE_POINTS)

_WOUND = RecordFields(
    Wound,
    Stored("taken", within=limits.COUNT),
    Stored("shrunk", within=limits.COUNT),
    Stored("clock", within=(0, 99 * DAY)),
    Stored("day", within=_PART_OF_A_DAY),
    Stored("busy", within=_PART_OF_A_DAY),
    *map(Stored, ("care", "scarred", "lost")),
)
_AILMENT = RecordFields(
    Ailment, Stored("name"), Stored("penalty", within=limits.AILMENT), Stored("secret")
)
HEALTH = RecordFields(
    Health,
    Stored("wounds", parts=_WOUND),
    *(Stored(key, within=limits.COUNT) for key in ("ps_spent", "ep_spent", "ep_due")),
    *(Stored(key, within=_PART_OF_A_DAY) for key in ("day", "busy", "rested", "rest_days")),
    Stored("ailments", parts=_AILMENT),
    *map(Stored, ("stunned", "dead", "therapy_on")),
    rule=_check_lost_limbs,
)
_OF_A_BEING: tuple[Stored, ...] = (
    Stored("stats", among=lambda: SCORES),
    *SCORE.values(),
    *QUICK,
    TALENTS,
    Stored("own_talents", parts=entries.TALENT, refers_to=Talent),
    Stored("health", parts=HEALTH),
    Stored("armour", among=lambda: ZONES),
    *ARMOUR.values(),
    SHIELD,
    WEAPONS,
    Stored("held"),
    entries.formula_talent("held_for"),
)

_ADVENTURE = RecordFields(
    Adventure, Stored("mission"), Stored("title"), Stored("points", within=_ADVENTURE_POINTS)
)
_ADVANCE = RecordFields(
    Advance,
    Stored("kind"),
    Stored("key", refers_to=Talent),
    Stored("to"),
    Stored("cost", within=_ADVENTURE_POINTS),
    rule=_check_advance,
)
HERO = RecordFields(
    Hero,
    fields.SECRETS,
    public=(
        *fields.OF_A_CHARACTER,
        *_OF_A_BEING,
        PROFESSION,
        Stored("trade", refers_to=Talent),
        Stored("paid_from", within=_LEVEL, refers_to=Talent),
        HOBBIES,
        Stored("career", parts=_ADVENTURE),
        GIFT,
        Stored("from_paper"),
        Stored("advances", parts=_ADVANCE),
    ),
    rule=_check_held,
)
NPC = RecordFields(
    Npc,
    *fields.OF_A_FOE,
    fields.COVER,
    *_OF_A_BEING,
    entries.OFFERED_IN,
    *OF_A_FULL_SHEET,
    rule=_check_held,
)
OPPONENT = RecordFields(Opponent, *NPC, *fields.OF_A_FOE_IN_PLAY, rule=_check_held)

FIGURES = (HERO, NPC, OPPONENT)
