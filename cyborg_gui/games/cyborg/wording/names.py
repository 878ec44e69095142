"""The names of things that the rules know by id."""

from collections.abc import Iterable

from cyborg_gui.core.language import N_, _, local, ngettext, pgettext
from cyborg_gui.core.text import Gender, Text, dotted, number
from cyborg_gui.engine.conditions import condition_name
from cyborg_gui.engine.totals import Term, Total, spell_out
from cyborg_gui.games.cyborg.rules import creation, matrix
from cyborg_gui.games.cyborg.rules.book import Book, DamageType, Rulings, Skill, Vehicle, Weapon
from cyborg_gui.games.cyborg.rules.fighters import (
    Affects,
    Condition,
    Cyborg,
    Fighter,
    Location,
    Role,
)
from cyborg_gui.games.cyborg.rules.sheet import BUTT
from cyborg_gui.games.cyborg.rules.sheet import stat as effective_stat
from cyborg_gui.games.cyborg.tables import printed_book

STATS = {
    "strength": N_("Strength"),
    "constitution": N_("Constitution"),
    "dexterity": N_("Dexterity"),
    "speed": N_("Speed"),
    "will": N_("Will"),
    "intelligence": N_("Intelligence"),
}
STATES = {
    "off_balance": N_("off balance"),
    "dying": N_("dying"),
    "needs_surgery": N_("needs surgery"),
    "unconscious": N_("unconscious"),
    "paralysed": N_("paralysed"),
    "coma": N_("in a coma"),
    "out_of_service": N_("out of service"),
    "out": N_("out of the fight"),
    "dead": N_("dead"),
    "eliminated": N_("eliminated"),
}
DAMAGE_TYPES: dict[DamageType, str] = {
    "tearing": N_("tearing"),
    "piercing": N_("piercing"),
    "burning_focused": N_("burning, focused"),
    "crushing_local": N_("crushing, local"),
    "explosion": N_("explosion"),
    "burning_engulfing": N_("burning, engulfing"),
    "crushing_total": N_("crushing, total"),
    "poison": N_("poisoning"),
    "smothering": N_("smothering"),
    "strangling": N_("strangling"),
    "whip": N_("whipping"),
}
WOUNDS = {
    "severed": N_("severed"),
    "pierced": N_("pierced"),
    "burnt": N_("burnt"),
    "broken": N_("broken"),
    "crushed": N_("crushed"),
}
KINDS = {"alien": N_("alien"), "human": N_("human")}
BODIES = {
    "humanoid": N_("humanoid"),
    "non_humanoid": N_("non-humanoid"),
    "custom": N_("its own location table"),
}
ROUTES = {
    "ingestion": N_("swallowed"),
    "injection": N_("injected"),
    "inhalation": N_("inhaled"),
    "contact": N_("by contact"),
}
REACHES = {"melee": N_("melee"), "thrown": N_("thrown"), "ranged": N_("ranged")}
AFFECTS: dict[Affects, str] = {
    "percentages": N_("all its D100 rolls"),
    "attacks": N_("its attacks"),
    "dodge": N_("its dodge"),
    "attackers": N_("attacks against it"),
    "stats": N_("its D20 stat tests"),
}
PROBLEMS = {
    "credit_on_unowned_skill": N_("points lie on a skill that is not owned"),
    "dodge_over_cap": N_("dodge is over 40 %"),
}
ROLES: dict[Role, str] = {
    "limb": N_("limb"),
    "trunk": N_("central mass"),
    "head": N_("nerve centre"),
}
_LOCATIONS = {
    "right_arm": N_("right arm"),
    "left_arm": N_("left arm"),
    "right_leg": N_("right leg"),
    "left_leg": N_("left leg"),
    "trunk": N_("trunk"),
    "head": N_("head"),
}
_TERMS = {
    "rolled": N_("rolled"),
    "given": N_("stat block"),
    "base": N_("base"),
    "credit": N_("credit"),
    "promotions": N_("promotions"),
    "grafts": N_("grafts"),
    "adjustment": N_("GM"),
    "wounds": N_("wounds"),
    "floor": N_("minimum"),
    "cap": N_("cap"),
    "right_arm": N_("right arm"),
    "untrained": N_("untrained"),
    "armour": N_("armour"),
    "skill": N_("skill"),
    "burst": N_("burst"),
    "free": N_("modifier"),
}


def stat(id_: str) -> str:
    return _(STATS[id_])


def short_stat(id_: str) -> str:
    return stat(id_)[:3].upper()


def formula(skill: Skill) -> str:
    """“DEX + DEX + SPE”"""
    parts = [short_stat(name) for name in skill.stats]
    return " + ".join([*parts, str(skill.flat)] if skill.flat or not parts else parts)


def states(ids: Iterable[str], gender: Gender = "") -> str:
    return ", ".join(_(STATES[id_], gender=gender) for id_ in ids)


def weapon_called(id_: str, name: Text) -> str:
    """A fist and a rifle butt have only an id."""
    return local(name) or (_("Rifle butt") if id_ == BUTT else _("Fist"))


def weapon(which: Weapon) -> str:
    return weapon_called(which.id, which.name)


def location(place: Location, humanoid: bool = True) -> str:
    if name := local(place.name):
        return name
    if humanoid and place.id in _LOCATIONS:
        return _(_LOCATIONS[place.id])
    if place.role == "limb" and place.id in _LOCATIONS:
        return _("limb {n}", n=list(_LOCATIONS).index(place.id) + 1)
    return _(ROLES[place.role])


def wound_word(place: Location, kind: str, humanoid: bool = True) -> str:
    """“severed”, agreeing with its location in the languages where it must."""
    leg = humanoid and place.id.endswith("_leg")
    if not (leg or (place.role == "trunk" and not humanoid and not place.name)):
        return _(WOUNDS[kind])
    return {
        "severed": pgettext("feminine", "severed"),
        "pierced": pgettext("feminine", "pierced"),
        "burnt": pgettext("feminine", "burnt"),
        "broken": pgettext("feminine", "broken"),
        "crushed": pgettext("feminine", "crushed"),
    }[kind]


def wound(place: Location, kind: str, humanoid: bool = True) -> str:
    word = wound_word(place, kind, humanoid)
    if place.name:  # The GM's own word, whose gender is unknown.
        return f"{local(place.name)} ({word})"
    return f"{location(place, humanoid)} {word}"


def condition(which: Condition) -> str:
    name = condition_name(which.name, which.modifier, which.secret)
    if which.turns is None:
        return name
    return f"{name} ({ngettext('{n} turn', '{n} turns', which.turns)})"


def term(which: Term) -> str:
    if which.name:
        return local(which.name)
    if which.key in _TERMS:
        return _(_TERMS[which.key])
    book = printed_book()
    name = local((book.modifiers.get(which.key) or book.skills[which.key]).name)
    return name[:1].lower() + name[1:]


def terms(total: Total) -> str:
    return spell_out(total, term)


def explained(total: Total) -> str:
    """“71 = base 41 + credit 30”"""
    return f"{number(total.value)} = {terms(total)}"


def weapon_traits(which: Weapon) -> str:
    return dotted(
        _(DAMAGE_TYPES[which.damage_type]),
        _("thrown") if which.reach == "thrown" else "",
        _("two hands") if which.two_handed else "",
        _("forearm") if which.forearm else "",
        local(which.poison.name) if which.poison else "",
    )


def _problem(problem: str, cyborg: Cyborg) -> str:
    left = creation.points_left(cyborg)
    if problem == "credit_unspent":
        return ngettext("{n} of the 80 points is unspent", "{n} of the 80 points are unspent", left)
    if problem == "credit_overspent":
        return _("{n} points are spent, out of 80", n=creation.CREDIT - left)
    return _(PROBLEMS[problem])


def departures(book: Book, cyborg: Cyborg) -> str:
    """Where a sheet breaks the rules of creation, if it does."""
    listed = _("; ").join(_problem(each, cyborg) for each in creation.problems(book, cyborg))
    return listed and _("This sheet departs from the rules: {problems}.", problems=listed)


def misprint_note(rulings: Rulings) -> str:
    if rulings.misprint == "printed":
        return _("* D against 3: as the book prints it; its other cells suggest 5.")
    return _("* D against 3: the book prints 2, most likely by mistake.")


def ammunition(which: Weapon) -> str:
    return f"{which.loaded}/{which.magazine}" if which.magazine else ""


def base_of(skill: Skill, fighter: Fighter) -> str:
    """“base = DEX 15 + DEX 15 + SPE 11”"""
    parts = [f"{short_stat(name)} {effective_stat(fighter, name).value}" for name in skill.stats]
    return f"{_('base')} = {' + '.join(parts)}" if parts else ""


def cell(factor: str, resistance: int, rulings: Rulings) -> str:
    """A cell of the matrix, with the mark of its footnote."""
    star = "*" if (factor, resistance) == matrix.MISPRINT else ""
    return f"{matrix.damage(factor, resistance, rulings) or '–'}{star}"


def vehicle_scores(which: Vehicle) -> str:
    return dotted(
        _("structure {n}", n=which.structure),
        _("R {n}", n=which.resistance),
        _("safety {roll}", roll=which.safety),
    )
