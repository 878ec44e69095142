"""The names of things that the rules know by id, and how their numbers are written."""

from collections.abc import Iterable

from cyborg_gui.core.language import N_, _, enumerated, labelled, local, ngettext
from cyborg_gui.core.text import Gender, Text, number, signed
from cyborg_gui.engine.game_time import MINUTE, TURN
from cyborg_gui.engine.time_in_words import span_in_words
from cyborg_gui.engine.totals import Term, Total, spell_out
from cyborg_gui.games.simulacres.rules import creation, sheet
from cyborg_gui.games.simulacres.rules.beings import Advance, Being, Hero, Point
from cyborg_gui.games.simulacres.rules.book import (
    COMPONENTS,
    DOMAINS,
    ENERGIES,
    MEANS,
    ZONES,
    Book,
    Formula,
    Weapon,
)
from cyborg_gui.games.simulacres.rules.fight import Range

SCORE_NAMES = {
    "body": N_("Body"),
    "instincts": N_("Instincts"),
    "heart": N_("Heart"),
    "mind": N_("Mind"),
    "perception": N_("Perception"),
    "action": N_("Action"),
    "desire": N_("Desire"),
    "resistance": N_("Resistance"),
    "mineral": N_("Mineral"),
    "plant": N_("Plant"),
    "animal": N_("Animal"),
    "human": N_("Human"),
    "material": N_("Material"),
    "power": N_("Power"),
    "speed": N_("Speed"),
    "precision": N_("Precision"),
}
SCORE_GROUPS: dict[str, tuple[str, ...]] = {
    N_("Components"): COMPONENTS,
    N_("Means"): MEANS,
    N_("Domains"): DOMAINS,
    N_("Energies"): ENERGIES,
}
BUDGETS = {
    "components": N_("Components"),
    "means": N_("Means"),
    "domains": N_("Domains and energies"),
}
ZONE_NAMES = {
    "head": N_("head"),
    "torso": N_("torso"),
    "left_arm": N_("left arm"),
    "right_arm": N_("right arm"),
    "left_leg": N_("left leg"),
    "right_leg": N_("right leg"),
    "pool": N_("life points"),
    "all": N_("whole body"),
}
ZONE_GENDERS: dict[str, Gender] = dict.fromkeys(("head", "left_leg", "right_leg"), "feminine")
"""Of their French names."""
_WHERE = {
    "head": N_("in the head"),
    "torso": N_("in the torso"),
    "left_arm": N_("in the left arm"),
    "right_arm": N_("in the right arm"),
    "left_leg": N_("in the left leg"),
    "right_leg": N_("in the right leg"),
    "all": N_("all over"),
}
AIMS: dict[str, str] = {
    "": N_("not aimed"),
    "upper": N_("upper body"),
    "legs": N_("legs"),
    **{z: ZONE_NAMES[z] for z in ZONES},
}
STATES = {
    "dead": N_("dead"),
    "unconscious": N_("unconscious"),
    "shocked": N_("in shock"),
    "stunned": N_("stunned"),
}
BUILD_NAMES = {"weak": N_("frail"), "average": N_("average"), "strong": N_("sturdy")}
GRADES = {
    "weak": N_("weak"),
    "average": N_("average"),
    "strong": N_("strong"),
    "exceptional": N_("exceptional"),
}
SHIELD_NAMES = {"": N_("no shield"), "small": N_("small shield"), "large": N_("large shield")}
WEAPON_KINDS = {
    "edged": N_("edged"),
    "blunt": N_("blunt"),
    "two_hands": N_("two-handed"),
    "animal": N_("natural"),
    "shot": N_("ranged"),
    "blast": N_("explosive"),
}
AFFLICTIONS = {"disease": N_("disease"), "drug": N_("drug"), "poison": N_("poison")}
RANGE_NAMES: dict[Range, str] = {
    "point_blank": N_("point blank"),
    "near": N_("near"),
    "normal": N_("normal"),
    "far": N_("far"),
    "very_far": N_("very far"),
}
DIFFICULTY_NAMES = {
    -4: N_("very hard"),
    -2: N_("hard"),
    -1: N_("awkward"),
    0: N_("normal"),
    1: N_("simple"),
    2: N_("easy"),
    4: N_("very easy"),
}
QUALITY_NAMES = {
    "normal": N_("normal"),
    "good": N_("good"),
    "very_good": N_("very good"),
    "excellent": N_("excellent"),
    "almost": N_("almost"),
    "bad": N_("bad"),
    "very_bad": N_("very bad"),
}
USE_NAMES = {
    "value": N_("+1 to the value"),
    "margin": N_("+1D6 to the margin"),
    "damage": N_("+1D6 to the damage"),
    "critical": N_("wider critical"),
    "tie": N_("wins a tie"),
}
ROLES = {
    "test": N_("test"),
    "attack": N_("attack"),
    "parry": N_("parry"),
    "riposte": N_("riposte"),
    "shot": N_("shot"),
    "passive": N_("passive resistance"),
    "active": N_("active resistance"),
    "patient": N_("the patient’s test"),
    "fainting": N_("fainting"),
    "survival": N_("survival"),
    "healing": N_("natural healing"),
    "sensing": N_("sensing the attack"),
}
PROBLEMS = {
    "components_total": N_("the components do not add up to 18"),
    "means_total": N_("the means do not add up to 10"),
    "domains_total": N_("domains and energies do not add up to 8"),
    "out_of_range": N_("a score is out of its range"),
    "profession_incomplete": N_("a profession needs a name and four different talents"),
    "talent_over_zero": N_("a talent was bought above 0"),
    "points_overspent": N_("over 15 adventure points are spent"),
    "talent_unusable": N_("this talent cannot be used untrained"),
    "energy_over_score": N_("more energy than its score"),
    "not_enough_points": N_("not enough PS or EP"),
    "ps_on_long_action": N_("an action of over an hour takes EP, not PS"),
    "already_treated": N_("this zone has had its one attempt"),
}
_TERMS = {
    "quick": N_("value"),
    "difficulty": N_("difficulty"),
    "attack": N_("attacker’s MR"),
    "virulence": N_("virulence"),
    "malaise": N_("malaise"),
    "ailment": N_("ailment"),
    "hindrance": N_("hindrance"),
    "energy": N_("energy"),
    "outnumbered": N_("outnumbered"),
    "numbers": N_("in numbers"),
    "range": N_("range"),
    "aim": N_("aim"),
    "pull": N_("pulled blow"),
    "shield": N_("shield"),
    "surprise": N_("surprise"),
    "dice": "2D6",
    "margin": "MR",
    "weapon": N_("weapon"),
    "armour": N_("armour"),
    "first_failure": N_("first ME"),
    "ep_lost": N_("EP lost"),
    "eased": N_("good therapist"),
    "no_surgeon": N_("not a surgeon"),
    "under_zero": N_("severity"),
}


def score(key: str) -> str:
    return _(SCORE_NAMES[key])


def zone(key: str) -> str:
    return _(ZONE_NAMES[key])


def where(words: str, key: str) -> str:
    """These words, then “in the head” or the like. A pool is nowhere in particular."""
    return f"{words} {_(_WHERE[key])}" if key in _WHERE else words


def states(ids: Iterable[str], gender: Gender = "") -> str:
    return enumerated([_(STATES[id_], gender=gender) for id_ in ids])


def passes(count: int) -> str:
    return ngettext("{n} pass", "{n} passes", count)


def level(value: int | None) -> str:
    if value is None:
        return "X"
    return signed(value) if value else "0"


def term(which: Term) -> str:
    return local(which.name) or _(_TERMS.get(which.key) or SCORE_NAMES[which.key])


def terms(total: Total) -> str:
    told = spell_out(total, term)
    first = total.terms[0]
    if first.key != "dice":
        return told
    return f"{first.value} ({term(first)}){told.removeprefix(spell_out(Total.of(first), term))}"


def explained(total: Total) -> str:
    return f"{number(total.value)} = {terms(total)}"


def formula(book: Book, which: Formula) -> str:
    found = sheet.catalogue_talent(book, which.talent)
    talent = [local(found.name)] if found else []
    return " + ".join([*map(score, (which.component, which.means, which.domain)), *talent])


def written(*some: str) -> str:
    """Columns of the damage table."""
    return "/".join(column.replace("-", "−") or "–" for column in some)


def columns(weapon: Weapon) -> str:
    return written(weapon.pv, weapon.ps)


def weapon(which: Weapon) -> str:
    return f"{local(which.name)} {columns(which)}"


def point(which: Point) -> str:
    return f"{score(which.energy)}, {_(USE_NAMES[which.use])} (1 {which.paid.upper()})"


def losses(pv: int, ps: int, ep: int = 0) -> str:
    lost = ((pv, "PV"), (ps, "PS"), (ep, "EP"))
    return enumerated([f"{n}\u00a0{what}" for n, what in lost if n]) or _("no harm")


def span(seconds: int) -> str:
    """Only what is shorter than a minute is told in passes."""
    odd = seconds % MINUTE
    if not odd:
        return span_in_words(seconds)
    if seconds < MINUTE:
        return passes(-(-seconds // TURN))
    return enumerated([span_in_words(seconds - odd), ngettext("{n} second", "{n} seconds", odd)])


def clock(seconds: int) -> str:
    """To be read at a glance: a long one is rounded down to the minute."""
    minutes, odd = divmod(seconds, MINUTE)
    if odd and 0 < minutes < 5:
        return _("{minutes} min {seconds} s", minutes=minutes, seconds=odd)
    return span(minutes * MINUTE or odd)


def grade(book: Book, being: Being) -> str:
    ids = (id_ for id_, quick in book.grades.items() if quick == being.quick)
    usual = (_(GRADES[id_], gender=being.gender) for id_ in ids)
    return next(usual, "") if being.quick else _("full sheet")


def problems(found: Iterable[str]) -> str:
    return _("; ").join(_(PROBLEMS[problem]) for problem in found)


def departures(book: Book, hero: Hero) -> str:
    """Where a sheet breaks the rules of creation, if it does."""
    found = problems(creation.problems(book, hero))
    return found and _("This sheet departs from the rules: {problems}.", problems=found)


def talents(book: Book, being: Being) -> list[tuple[str, str]]:
    return [
        (local(t.name), level(sheet.level(book, being, t.id))) for t in sheet.trained(book, being)
    ]


def advance(which: Advance, name: Text = "") -> str:
    if which.kind == "hobby":
        return labelled(_("Hobby"), which.key)
    if which.kind == "talent":
        return f"{local(name) or which.key} {level(which.to)}"
    return f"{score(which.key) if which.kind == 'score' else which.key.upper()} {which.to}"


def adventure_points(points: int) -> str:
    return f"{number(points)}\u00a0PA"
