"""The fields of the entries of the GM's material. A figure's own copies have the same."""

from collections.abc import Sequence

from cyborg_gui.core.language import N_, _
from cyborg_gui.engine.fields import (
    NAME,
    NOTHING,
    EntryForm,
    Number,
    OneOf,
    Reference,
    ShortText,
    SimpleField,
    Tick,
)
from cyborg_gui.engine.stored import RecordFields, Stored
from cyborg_gui.games.anarchy.rules import limits
from cyborg_gui.games.anarchy.rules.book import (
    ATTRIBUTES,
    Armour,
    Book,
    CareScale,
    KarmaScale,
    Level,
    Metatype,
    Monitor,
    Perk,
    PerkKind,
    Skill,
    Weapon,
)
from cyborg_gui.games.anarchy.tables import printed_book
from cyborg_gui.games.anarchy.wording import names

WEAPON_TYPE = Reference[Book, Weapon](
    "type",
    N_("Kind"),
    lambda book: book.types,
    nothing="",
    in_book_order=True,
    among=lambda: printed_book().types,
)
DAMAGE = Number[Book, Weapon]("damage", N_("damage"), limits.DAMAGE)
MONITOR = OneOf[Book, Weapon, Monitor]("monitor", N_("Monitor"), names.MONITOR_NAMES)
AMMO = OneOf[Book, Weapon, str]("ammo", N_("ammunition"), names.AMMO_NAMES)
SPELL_SKILL = Reference[Book, Weapon](
    "skill", N_("A spell’s skill"), lambda book: book.skills, refers_to=Skill
)
SPELL_DEFENCE = OneOf[Book, Weapon, str]("defence", N_("A spell’s defence"), names.WORLD_NAMES)
BY_STRENGTH = Tick[Book, Weapon]("by_strength", N_("Half the Strength is added"))
BLAST = Tick[Book, Weapon]("blast", N_("A blast: one roll against all the targets"))
HEALS = Tick[Book, Weapon]("heals", N_("A healing spell: it stabilises, and is no attack"))
SUPPLY = OneOf[Book, Weapon, str]("supply", N_("Magazine"), names.SUPPLIES)
SPECIALISED = Tick[Book, Weapon]("specialised", N_("A specialisation fits it: +2 dice"))

WEAPON_FORM = (
    WEAPON_TYPE,
    DAMAGE,
    MONITOR,
    AMMO,
    SPELL_SKILL,
    SPELL_DEFENCE,
    BY_STRENGTH,
    BLAST,
    HEALS,
)
CARRIED_WEAPON_FORM = (*WEAPON_FORM, SUPPLY, SPECIALISED)
WEAPON = RecordFields(Weapon, NAME, *CARRIED_WEAPON_FORM, Stored("source", refers_to=Weapon))


def _boosted(_book: Book) -> dict[str, str]:
    return {"": NOTHING} | {key: _(name) for key, name in names.BOOSTED_NAMES.items()}


_PERK_KIND = OneOf[Book, Perk, PerkKind]("kind", N_("Kind"), names.PERK_KINDS)
_COST = Number[Book, Perk]("cost", N_("Cost"), limits.POINTS, within=limits.MODIFIER)
_EFFECTS = (
    OneOf[Book, Perk, str](
        "on", N_("It bears on"), lambda book: {"": NOTHING} | names.subjects(book), refers_to=Skill
    ),
    Number[Book, Perk]("dice", N_("Dice"), limits.MODIFIER),
    Number[Book, Perk]("rerolls", N_("Rerolls"), limits.MODIFIER),
    Number[Book, Perk]("damage", N_("damage"), limits.MODIFIER),
    OneOf[Book, Perk, str]("bonus_on", N_("Its bonus is on"), _boosted),
    Number[Book, Perk]("bonus", N_("Bonus"), limits.MODIFIER),
    ShortText[Book, Perk]("note", N_("Note")),
)
PERK_FORM = (_PERK_KIND, _COST, *_EFFECTS)
PERK = RecordFields(Perk, NAME, *PERK_FORM, Stored("source", refers_to=Perk))

# No skill is rolled with Edge.
_ROLLED: dict[str, str] = {key: names.ATTRIBUTE_NAMES[key] for key in ATTRIBUTES if key != "edge"}
SKILL_FORM = (OneOf[Book, Skill, str]("attribute", N_("Attribute"), _ROLLED),)
SKILL = RecordFields(Skill, NAME, *SKILL_FORM)

ARMOUR_FORM = (Number[Book, Armour]("rating", N_("Armour"), limits.ARMOUR),)
ARMOUR = RecordFields(Armour, NAME, *ARMOUR_FORM)

METATYPE_FORM: Sequence[SimpleField[Book, Metatype]] = (
    *(
        Number[Book, Metatype](key, names.ATTRIBUTE_NAMES[key], limits.MODIFIER, at=("bonus", key))
        for key in ATTRIBUTES
    ),
    Number[Book, Metatype]("skill_points", N_("Skill points"), limits.MODIFIER),
    Number[Book, Metatype]("armour", N_("Natural armour"), limits.ARMOUR),
    Number[Book, Metatype](
        "highest_attribute", N_("Highest attribute"), (1, limits.ATTRIBUTE[1]), within=limits.ARMOUR
    ),
    Number[Book, Metatype]("walk", N_("Walk, in metres"), limits.METRES),
    Number[Book, Metatype]("run", N_("Run, in metres"), limits.METRES),
)
METATYPE = RecordFields(Metatype, NAME, *METATYPE_FORM)

_ALLOWANCES = names.BUDGETS | {
    "weapons": N_("Weapons"),
    "gear": N_("Equipment"),
    "contacts": N_("Contacts"),
    "highest_skill": N_("Highest rank"),
}
LEVEL_FORM = tuple(
    Number[Book, Level](key, title, limits.POINTS) for key, title in _ALLOWANCES.items()
)
LEVEL = RecordFields(Level, NAME, *LEVEL_FORM)

_KARMA_SCALE = {
    "run": N_("Karma for a run"),
    "standing_out": N_("For standing out"),
    "highest_rank": N_("Highest rank"),
    "attribute": N_("Attribute, times its value"),
    "rank": N_("Skill, times its rank"),
    "amp_point": N_("Amp, times each point"),
    "new_skill": N_("New skill"),
    "specialisation": N_("specialisation"),
    "quality": N_("Quality gained or lost"),
    "weapon": N_("weapon"),
    "gear": N_("Piece of gear"),
    "contact": N_("Contact"),
}
KARMA_FORM = tuple(
    Number[Book, KarmaScale](key, title, limits.RANK if key == "highest_rank" else limits.POINTS)
    for key, title in _KARMA_SCALE.items()
)
KARMA_SCALE = RecordFields(KarmaScale, NAME, *KARMA_FORM)

CARE_FORM = (
    Number[Book, CareScale]("difficulty", N_("Difficulty, in dice"), limits.DIFFICULTY),
    Number[Book, CareScale]("stun_an_hour", N_("Stun boxes an hour"), limits.DAMAGE),
    Number[Book, CareScale]("physical_a_day", N_("Physical boxes a day"), limits.DAMAGE),
)
CARE_SCALE = RecordFields(CareScale, NAME, *CARE_FORM)

ENTRIES = (WEAPON, PERK, SKILL, ARMOUR, METATYPE, LEVEL, KARMA_SCALE, CARE_SCALE)
CARRIED_WEAPON = EntryForm[Book, Weapon](Weapon, CARRIED_WEAPON_FORM)
CARRIED_SPELL = EntryForm[Book, Weapon](
    Weapon,
    (DAMAGE, MONITOR, SPELL_SKILL, SPELL_DEFENCE, BLAST, HEALS, SPECIALISED),
    note=N_("Armour meets a spell only if its defence is physical."),
)
CARRIED_PERK = EntryForm[Book, Perk](Perk, PERK_FORM)
BOUGHT_AMP = EntryForm[Book, Perk](Perk, (*_EFFECTS, _COST))
BOUGHT_QUALITY = EntryForm[Book, Perk](Perk, _EFFECTS)
"""Their kind is settled, and a quality has no cost."""
MATERIAL_FORMS = (
    EntryForm[Book, Weapon](
        Weapon,
        WEAPON_FORM,
        note=N_(
            "The damage of each weapon is our default, not the chapter’s. A spell is a weapon "
            "of the kind “Spell”."
        ),
    ),
    EntryForm[Book, Perk](
        Perk,
        PERK_FORM,
        note=N_(
            "These examples are our own. By our ruling, a bonus is outside the cap of 5, "
            "the budgets and the maxima."
        ),
    ),
    EntryForm[Book, Skill](Skill, SKILL_FORM),
    EntryForm[Book, Armour](
        Armour,
        ARMOUR_FORM,
        columns=3,
        note=N_("These ratings are our defaults, not the chapter’s."),
    ),
    EntryForm[Book, Metatype](
        Metatype,
        METATYPE_FORM,
        columns=3,
        note=N_("The highest attribute, the walk and the run are our defaults, not the chapter’s."),
    ),
    EntryForm[Book, Level](
        Level,
        LEVEL_FORM,
        columns=3,
        note=N_(
            "The highest rank is our default. The published game gives 12, 16 or 20 points "
            "for attributes, and 10, 12 or 14 for skills."
        ),
    ),
    EntryForm[Book, KarmaScale](
        KarmaScale,
        KARMA_FORM,
        columns=3,
        note=N_(
            "The point for standing out, the highest rank and the prices of attributes and ranks "
            "are those of the published game. The rest are our defaults."
        ),
    ),
    EntryForm[Book, CareScale](
        CareScale,
        CARE_FORM,
        columns=3,
        note=N_("The difficulty of care and the pace of rest are our defaults, not the chapter’s."),
    ),
)
