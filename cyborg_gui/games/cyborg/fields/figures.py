"""The fields of cyborgs and foes."""

from collections.abc import Collection
from functools import partial

from msgspec.structs import replace

from cyborg_gui.core.errors import Invalid
from cyborg_gui.core.language import N_, _, local
from cyborg_gui.engine import fields
from cyborg_gui.engine.fields import Carried, LongText, Number, OneOf, Ranks, Tick
from cyborg_gui.engine.game_time import HOUR
from cyborg_gui.engine.stored import RecordFields, Stored
from cyborg_gui.games.cyborg.fields import entries
from cyborg_gui.games.cyborg.rules import creation, limits, sheet
from cyborg_gui.games.cyborg.rules.book import STATS, Book, Poison, Skill, Weapon
from cyborg_gui.games.cyborg.rules.fighters import (
    Chapter,
    Condition,
    Cyborg,
    Dose,
    Fighter,
    Foe,
    Opponent,
    Promotion,
)
from cyborg_gui.games.cyborg.rules.wounds import LOCATIONS
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.games.cyborg.wording import names

_Number = Number[Book, Fighter]
_ANY_BONUS = (-99_999, 99_999)


def _locations() -> Collection[str]:
    return [place.id for place in LOCATIONS]


def _ranks() -> Collection[str]:
    return printed_book().ranks


def _check_stats(fighter: Fighter) -> None:
    if fighter.stats.keys() != set(STATS):
        raise Invalid("stats", ", ".join(STATS))


def _check_foe(foe: Foe) -> None:
    _check_stats(foe)
    if len(foe.locations) not in (0, len(LOCATIONS)):
        raise Invalid("locations", _("six faces, or none"))


STAT = {key: _Number(key, names.STATS[key], limits.STAT, at=("stats", key)) for key in STATS}
# Play can carry health past what can be typed.
HEALTH = _Number("health", N_("Health"), limits.HEALTH, within=(-9999, 9999))
MAX_HEALTH = _Number("max_health", N_("Maximum health"), limits.MAX_HEALTH, within=(1, 9999))
FULL_HEALTH = _Number(
    "health",
    N_("Health"),
    limits.MAX_HEALTH,
    at=("max_health",),
    put=lambda _book, fighter, points: replace(fighter, health=points, max_health=points),
)
"""Of a figure that is not hurt: an entry of the bestiary, or a sheet copied from paper."""
RESISTANCE = _Number("resistance", N_("Resistance"), limits.RESISTANCE)
TURNS_LEFT = _Number(
    "turns_left",
    N_("Turns left to live"),
    (1, 99),
    within=limits.COUNT,
    get=lambda _book, fighter: fighter.turns_left or 1,
)
WEAPONS = Carried[Book, Fighter, Weapon](
    "weapons", N_("Weapons"), lambda book: book.weapons, parts=entries.WEAPON
)

_CONDITION = RecordFields(
    Condition,
    Stored("name"),
    Stored("modifier", within=limits.MODIFIER),
    Stored("affects"),
    Stored("turns", within=limits.COUNT),
    Stored("poison", refers_to=Poison),
    Stored("secret"),
)
_DOSE = RecordFields(
    Dose,
    Stored("poison", parts=entries.POISON, refers_to=Poison),
    Stored("elapsed", within=(0, HOUR - 1)),
)
_DOSES = Stored("doses", parts=_DOSE)
"""Players feel a poison's symptoms, but know neither its name nor how long it leaves them."""
_OF_A_FIGHTER: tuple[Stored, ...] = (
    *STAT.values(),
    HEALTH,
    MAX_HEALTH,
    RESISTANCE,
    Stored("states"),
    TURNS_LEFT,
    Stored("conditions", parts=_CONDITION),
    Stored("treated_on"),
    WEAPONS,
)

MISSIONS = Number[Book, Cyborg](
    "missions", N_("Missions"), (0, sheet.LAST_MISSION), within=limits.COUNT
)
KILLS = Number[Book, Cyborg]("kills", N_("Kills"), (0, 9999), within=limits.COUNT)


def adjustment(key: str) -> Number[Book, Cyborg]:
    """The GM's own bonus to a stat or to a skill."""
    return Number(
        f"adjustment.{key}", lambda: _("adjustment"), limits.MODIFIER, at=("adjustments", key)
    )


def credit(skill: Skill) -> Number[Book, Cyborg]:
    """The points that were spent on a skill at creation."""
    return Number(
        f"credit.{skill.id}", lambda: _("credit"), limits.PERCENTAGE, at=("credit", skill.id)
    )


def owned(skill: Skill) -> Tick[Book, Cyborg]:
    return Tick(
        f"owned.{skill.id}",
        partial(local, skill.name),
        get=lambda _book, cyborg: skill.id in cyborg.owned,
        put=lambda _book, cyborg, ticked: creation.with_skill(cyborg, ticked, skill.id),
    )


def percentage(skill: Skill) -> Number[Book, Cyborg]:
    """A skill as a paper sheet gives it, with everything added up."""
    return Number(
        f"skill.{skill.id}",
        partial(local, skill.name),
        limits.PERCENTAGE,
        get=lambda book, cyborg: sheet.uncapped_skill(book, cyborg, skill.id).value,
        put=lambda book, cyborg, total: creation.with_percentage(book, cyborg, skill.id, total),
    )


_PROMOTION = RecordFields(
    Promotion, Stored("rank", among=_ranks), Stored("stats"), Stored("skills", refers_to=Skill)
)
_CHAPTER = RecordFields(
    Chapter,
    *map(Stored, ("mission", "title", "accomplished", "grafts", "ending")),
    Stored("kills", within=limits.COUNT),
    Stored("wounds", among=_locations),
    Stored("rank", among=lambda: [*_ranks(), ""]),
)
CYBORG = RecordFields(
    Cyborg,
    fields.SECRETS,
    _DOSES,
    public=(
        *fields.OF_A_CHARACTER,
        *_OF_A_FIGHTER,
        Stored("wounds", among=_locations),
        Stored("lost", among=_locations),
        Stored("grafts"),
        Stored("owned", refers_to=Skill),
        Stored("invented", parts=entries.SKILL, refers_to=Skill),
        Stored("credit", within=_ANY_BONUS, refers_to=Skill),
        Stored("adjustments", within=_ANY_BONUS, refers_to=Skill, other_keys=STATS),
        MISSIONS,
        Stored("paper_missions"),
        KILLS,
        Stored("promotions", parts=_PROMOTION),
        Stored("career", parts=_CHAPTER),
        Stored("followers", within=(0, 99)),
        Stored("leader", refers_to=Cyborg),
    ),
    rule=_check_stats,
)


def _skills_of_a_foe(book: Book, _foe: Foe) -> dict[str, Skill]:
    """Its dodge has a field of its own."""
    return {id_: skill for id_, skill in book.skills.items() if id_ != "dodge"}


COVER = replace(fields.COVER, title=N_("Human cover"))
NATURE = OneOf[Book, Foe, str]("kind", N_("Nature"), names.KINDS)
TRUE_FORM = LongText[Book, Foe]("true_form", N_("True form"))
DODGE = Number[Book, Foe]("dodge", N_("Dodge %"), limits.DODGE)
FOE_SKILLS = Ranks[Book, Foe](
    "skills",
    N_("Skills"),
    _skills_of_a_foe,
    limits.PERCENTAGE,
    first=sheet.FOE_DEFAULT_SKILL,
    refers_to=Skill,
)
BODY = OneOf[Book, Foe, str]("body", N_("Body"), names.BODIES)
BREATHES = Tick[Book, Foe]("breathes", N_("Breathes"))
DROPS_AT_ZERO = Tick[Book, Foe]("drops_at_zero", N_("Simply drops at 0 health"))

FOE = RecordFields(
    Foe,
    *fields.OF_A_FOE,
    COVER,
    *_OF_A_FIGHTER,
    _DOSES,
    NATURE,
    TRUE_FORM,
    DODGE,
    FOE_SKILLS,
    BODY,
    Stored("locations"),
    Stored("wounds"),
    BREATHES,
    DROPS_AT_ZERO,
    rule=_check_foe,
)
OPPONENT = RecordFields(Opponent, *FOE, *fields.OF_A_FOE_IN_PLAY, rule=_check_foe)

FIGURES = (CYBORG, FOE, OPPONENT)
