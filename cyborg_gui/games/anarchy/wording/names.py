"""The names of things that the rules know by id, and how their numbers are written."""

from collections.abc import Iterable

from cyborg_gui.core.language import N_, _, labelled, local, ngettext, pgettext
from cyborg_gui.core.text import Gender, capitalised, dotted, number, signed
from cyborg_gui.engine.dice import hits_and_ones
from cyborg_gui.engine.totals import Term, Total, spell_out
from cyborg_gui.games.anarchy.rules import creation, ranges, sheet
from cyborg_gui.games.anarchy.rules.book import Book, Monitor, Perk, PerkKind, Weapon, WeaponType
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Runner
from cyborg_gui.games.anarchy.rules.kinds import Kind
from cyborg_gui.games.anarchy.rules.pools import MOST_REROLLS, Edge, Pool
from cyborg_gui.games.anarchy.tables import shipped_archetypes

ATTRIBUTE_NAMES: dict[str, str] = {
    "strength": N_("Strength"),
    "agility": N_("Agility"),
    "willpower": N_("Willpower"),
    "logic": N_("Logic"),
    "charisma": N_("Charisma"),
    "edge": N_("Edge"),
}
SHORT_NAMES = {
    "strength": N_("STR"),
    "agility": N_("AGI"),
    "willpower": N_("WIL"),
    "logic": N_("LOG"),
    "charisma": N_("CHA"),
    "edge": N_("Edge"),
}
WORLD_NAMES = {"physical": N_("physical"), "astral": N_("astral"), "matrix": N_("matrix")}
KIND_NAMES: dict[Kind, str] = {
    "living": N_("living"),
    "drone": N_("drone"),
    "spirit": N_("spirit"),
    "program": N_("program"),
}
MONITOR_NAMES: dict[Monitor, str] = {"physical": N_("physical"), "stun": N_("stun")}
SPECIAL_POOLS = {
    "perception": N_("Perception"),
    "physical_defence": N_("Physical defence"),
    "astral_defence": N_("Astral defence"),
    "matrix_defence": N_("Matrix defence"),
}
STATES = {
    "dead": N_("dead"),
    "dying": N_("dying"),
    "unconscious": N_("unconscious"),
    "out": N_("out of the fight"),
    "disabled": N_("disabled"),
    "destroyed": N_("destroyed"),
}
SIGHT_NAMES = {
    "normal": N_("normal sight"),
    "low_light": N_("low-light"),
    "thermal": N_("thermal"),
    "ultrasound": N_("ultrasound"),
}
AMMO_NAMES = {
    "": N_("ordinary rounds"),
    "explosive": N_("explosive rounds"),
    "armour_piercing": N_("armour-piercing rounds"),
    "tracer": N_("tracer rounds"),
}
SUPPLIES = {
    "full": N_("one spare magazine"),
    "spare": N_("on its spare magazine"),
    "empty": N_("out of ammunition"),
    "last": N_("last magazine"),
}
PERK_KINDS: dict[PerkKind, str] = {
    "amp": N_("amp"),
    "good": N_("good quality"),
    "bad": N_("bad quality"),
}
BOOSTED_NAMES: dict[str, str] = ATTRIBUTE_NAMES | {
    "initiative": N_("Initiative"),
    "armour": N_("Natural armour"),
    "physical_boxes": N_("Physical boxes"),
    "stun_boxes": N_("Stun boxes"),
    "ignored_wounds": N_("Wound dice ignored"),
}
ROLE_PARTS = {
    "keywords": N_("Keywords"),
    "behaviours": N_("Behaviours"),
    "cues": N_("Cues"),
    "contacts": N_("Contacts"),
}
BAND_NAMES = {"short": N_("short range"), "medium": N_("medium range"), "long": N_("long range")}
PURPOSES = {
    "strike": N_("strike"),
    "touch": N_("touch"),
    "grapple": N_("grapple"),
    "covering": N_("covering fire"),
}
EDGES: dict[Edge, str] = {
    "": N_("no Edge"),
    "before": N_("Edge first: 4s hit too"),
    "after": N_("Edge to reroll the misses"),
}
BUDGETS = {"attributes": N_("Attributes"), "skills": N_("Skills"), "amps": N_("Amps and Edge")}
REFRESH_NAMES = {
    "edge": N_("Edge refilled"),
    "anarchy": N_("Anarchy points back to 3"),
    "health": N_("wounds healed"),
    "armour": N_("armour mended"),
    "ammunition": N_("magazines refilled"),
}
PROBLEMS = {
    "attributes_overspent": N_("too many attribute points are spent"),
    "attributes_unspent": N_("attribute points are left"),
    "skills_overspent": N_("too many skill points are spent"),
    "skills_unspent": N_("skill points are left"),
    "amps_overspent": N_("too many amp points are spent"),
    "attribute_over_max": N_("an attribute is over its maximum"),
    "skill_over_max": N_("a skill is over its maximum"),
    "weak_specialisation": N_("a specialisation needs a rank of 2"),
}
OBJECTIONS = {
    "needs_two_hands": N_("under Strength 6 this weapon takes both hands"),
    "untrained": N_("magic takes a rank in its skill"),
    "out_of_range": N_("out of range"),
    "no_dice": N_("no dice are left"),
    "unable": N_("cannot act"),
    "has_acted": N_("its action is spent"),
    "out_of_turn": N_("it is not its narration"),
    "held": N_("it is held"),
    "engaged": N_("it must disengage first"),
    "too_far": N_("further than it can run"),
    "dodging": N_("it is already dodging"),
    "narrating": N_("it is the narrator"),
    "no_anarchy": N_("no reaction is prepared, and no Anarchy point is left"),
    "no_point": N_("no Anarchy point is left"),
    "loaded": N_("it still has rounds"),
    "no_spare": N_("it has none left"),
    "mid_roll": N_("it should come before the roll or after its damage"),
    "has_narrated": N_("its narration is over"),
}
_TERMS = {
    "specialisation": N_("specialisation"),
    "wounds": N_("wounds"),
    "condition": N_("condition"),
    "surprise": N_("surprise"),
    "modifier": N_("modifier"),
    "cap": N_("beyond the cap"),
    "floor": N_("floor"),
    "formula": N_("flat penalty"),
    "difficulty": N_("difficulty"),
    "firewall": N_("firewall"),
    "covered": N_("covering fire"),
    "defences": N_("earlier defences"),
    "helpless": N_("cannot act"),
    "team": N_("help"),
    "range": N_("range"),
    "cover": N_("behind cover"),
    "engaged": N_("engaged"),
    "visibility": N_("visibility"),
    "allies": N_("allies"),
    "advantage": N_("advantage"),
    "touch": N_("touch"),
    "off_hand": N_("off hand"),
    "weapon_changed": N_("weapon changed"),
    "two_weapons": N_("two weapons"),
    "weapon": N_("weapon"),
    "spell": N_("spell"),
    "ammo": N_("ammunition"),
    "net": N_("net hits"),
    "damage": N_("damage"),
    "fading": N_("fading"),
    "dice": N_("dice"),
    "by_hand": N_("by hand"),
    "skill": N_("skill"),
    "entry": N_("amp"),
    "bonus": N_("bonus"),
    "boost": N_("Anarchy point"),
    "half_strength": N_("half Strength"),
    "half_willpower": N_("half Willpower"),
    "natural_armour": N_("natural armour"),
}


def attribute(key: str) -> str:
    return _(ATTRIBUTE_NAMES[key])


def short(key: str) -> str:
    """“STR”"""
    return _(SHORT_NAMES[key])


def states(ids: Iterable[str], gender: Gender = "") -> str:
    return ", ".join(_(STATES[id_], gender=gender) for id_ in ids)


def term(which: Term) -> str:
    return local(which.name) or _((_TERMS | ATTRIBUTE_NAMES | WORLD_NAMES)[which.key])


def term_name(key: str) -> str:
    return capitalised(_(_TERMS[key]))


def terms(total: Total) -> str:
    first, last = total.terms[0], total.terms[-1]
    if first.key == "helpless":
        return term(first)
    if last.key == "floor":
        return _("{sum}, held at zero", sum=spell_out(Total.of(*total.terms[:-1]), term))
    return spell_out(total, term)


def explained(total: Total) -> str:
    return f"{number(total.value)} = {terms(total)}"


def dice(pool: Pool) -> str:
    return f"{pool.dice.value}D"


def dice_count(count: int) -> str:
    """“9 dice”, where there is room for words."""
    return ngettext("{n} die", "{n} dice", count) if count else _("no die")


def dice_change(count: int) -> str:
    """“−2 dice”"""
    return ngettext("{change} die", "{change} dice", count, change=signed(count))


def pool_terms(pool: Pool) -> str:
    again = ""
    if pool.every_miss:
        again = _("every miss rerolled")
    elif pool.rerolls > 0:
        again = ngettext("{n} reroll", "{n} rerolls", min(MOST_REROLLS, pool.rerolls))
    return dotted(terms(pool.dice), again, _(EDGES[pool.edge]) if pool.edge else "")


def hits(count: int) -> str:
    return hits_and_ones(count)


def points(count: int, monitor: str) -> str:
    """“6P”"""
    physical = pgettext("physical damage", "P")
    stun = pgettext("stun damage", "S")
    return f"{count}{physical if monitor == 'physical' else stun}"


def damage(count: int, monitor: str) -> str:
    """“6 physical damage”, to say aloud."""
    if not count:
        return _("no damage")
    if monitor == "physical":
        return ngettext("{n} point of physical damage", "{n} physical damage", count)
    return ngettext("{n} point of stun damage", "{n} stun damage", count)


def boxes_taken(taken: int, most: int, monitor: str) -> str:
    """A monitor is always counted up, as its boxes are ticked on paper."""
    if not taken:
        return _("no physical damage left") if monitor == "physical" else _("no stun damage left")
    return _("{damage} of {most} boxes", damage=damage(taken, monitor), most=most)


def listed_damage(weapon: Weapon) -> str:
    """As a catalogue gives it, for any strength."""
    if sheet.is_healing(weapon):
        return _("stabilises the dying")
    if weapon.is_spirit_blow:
        return f"{short('strength')} + {points(weapon.damage, weapon.monitor)}"
    written = points(weapon.damage, weapon.monitor)
    return f"{short('strength')}/2 + {written}" if weapon.by_strength else written


def bands(book: Book, kind: WeaponType) -> list[str]:
    """The modifier at each range, or a dash where it cannot shoot."""
    known = {band: signed(n) if n else "0" for band, n in ranges.bands_of(book, kind).items()}
    return [known.get(band, "–") for band, _up_to in ranges.BANDS]


def subjects(book: Book) -> dict[str, str]:
    """What an amp or a quality may bear on."""
    return {key: _(name) for key, name in SPECIAL_POOLS.items()} | {
        key: local(skill.name) for key, skill in book.skills.items()
    }


def effect(book: Book, entry: Perk) -> str:
    return dotted(effect_figures(book, entry), local(entry.note))


def effect_figures(book: Book, entry: Perk) -> str:
    parts = (
        (entry.dice, "{n}D"),
        (entry.rerolls, _("{n} to reroll")),
        (entry.damage, _("{n} to damage")),
    )
    told = ", ".join(words.format(n=signed(n)) for n, words in parts if n)
    has_bonus = entry.bonus_on and entry.bonus
    return dotted(
        f"{_(BOOSTED_NAMES[entry.bonus_on])}\u00a0{signed(entry.bonus)}" if has_bonus else "",
        labelled(subjects(book).get(entry.on, "…"), told) if entry.on and told else "",
    )


def metatype(book: Book, fighter: Fighter) -> str:
    """A shipped name agrees with the figure. One that the GM wrote stays as it is."""

    def shipped(gender: Gender) -> list[str]:
        return [
            pgettext("metatype", "Human", gender=gender),
            pgettext("metatype", "Dwarf", gender=gender),
            pgettext("metatype", "Ork", gender=gender),
            pgettext("metatype", "Troll", gender=gender),
        ]

    name = local(sheet.metatype(book, fighter).name)
    return dict(zip(shipped(""), shipped(fighter.gender), strict=True)).get(name, name)


def archetype(runner: Runner) -> str:
    """Nothing for a runner that was built on none."""
    known = shipped_archetypes().get(runner.archetype) if runner.archetype else None
    return local(known.name) if known else ""


def objection(key: str) -> str:
    return key and _(OBJECTIONS[key])


def departures(book: Book, runner: Runner) -> str:
    """Where a sheet breaks the rules of creation, if it does."""
    found = _("; ").join(_(PROBLEMS[problem]) for problem in creation.problems(book, runner))
    return found and _("This sheet departs from the rules: {problems}.", problems=found)


def skill(book: Book, fighter: Fighter, key: str, bonus: bool = False) -> str:
    """``bonus``: it stands beside a pool that leaves the specialisations out."""
    named = (local(each.name) for each in fighter.specialisations if each.skill == key)
    special = ", ".join(f"{name} +2".strip() if bonus or not name else name for name in named)
    return local(sheet.skills_of(book, fighter)[key].name) + (f" ({special})" if special else "")


def owned(book: Book, fighter: Fighter) -> list[str]:
    """The ids of the skills in which it has a rank, the best first."""
    known = sheet.skills_of(book, fighter)
    return sorted(
        (key for key, rank in fighter.skills.items() if rank and key in known),
        key=lambda key: -fighter.skills[key],
    )
