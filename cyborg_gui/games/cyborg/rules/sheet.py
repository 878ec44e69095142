"""Every number that a sheet derives, each with its terms."""

from msgspec.structs import replace

from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.games.cyborg.rules.book import COMBAT_SKILLS, STATS, Book, Rank, Skill, Stat, Weapon
from cyborg_gui.games.cyborg.rules.fighters import Affects, Cyborg, Fighter, Foe
from cyborg_gui.games.cyborg.rules.matrix import FACTORS

DODGE_CAP = 40
FOE_DEFAULT_SKILL = 30
LAST_MISSION = 25
FIST = "fist"
BUTT = "butt"


def stat(fighter: Fighter, name: Stat) -> Total:
    terms = [Term("rolled" if isinstance(fighter, Cyborg) else "given", fighter.stats[name])]
    if isinstance(fighter, Cyborg):
        terms += [
            Term("promotions", sum(name in promotion.stats for promotion in fighter.promotions)),
            Term("grafts", fighter.grafts.count(name)),
            Term("adjustment", fighter.adjustments.get(name, 0)),
        ]
    total = Total.of(*terms, Term("wounds", -_lost_to_wounds(fighter, name)))
    return total if total.value >= 1 else total.brought_to(1, "floor")


def _lost_to_wounds(fighter: Fighter, name: Stat) -> int:
    lost = 0
    for location, wound in fighter.wounds.items():
        if location in ("right_leg", "left_leg") and fighter.humanoid:
            lost += {"speed": 4 if wound == "broken" else 5, "dexterity": 2}.get(name, 0)
        elif wound == "crushed" and name in ("strength", "dexterity"):
            lost += 2
    return lost


def skills_of(book: Book, fighter: Fighter) -> dict[str, Skill]:
    if isinstance(fighter, Cyborg) and fighter.invented:
        return {**book.skills, **{s.id: s for s in fighter.invented if s.id not in book.skills}}
    return book.skills


def base(fighter: Fighter, formula: Skill) -> int:
    return formula.flat + sum(stat(fighter, name).value for name in formula.stats)


def skill(book: Book, fighter: Fighter, id_: str) -> Total:
    if isinstance(fighter, Cyborg):
        total = uncapped_skill(book, fighter, id_)
        if id_ == "dodge" and book.rulings.dodge_cap == "always" and total.value > DODGE_CAP:
            total = total.brought_to(DODGE_CAP, "cap")
    else:
        assert isinstance(fighter, Foe)
        given = fighter.dodge if id_ == "dodge" else fighter.skills.get(id_, FOE_DEFAULT_SKILL)
        total = Total.of(Term("given", given))
    return _one_armed(fighter, total) if id_ in COMBAT_SKILLS else total


def uncapped_skill(book: Book, cyborg: Cyborg, id_: str) -> Total:
    """Before the cap on dodge, and before any wound to the arm."""
    adjustment = Term("adjustment", cyborg.adjustments.get(id_, 0))
    formula = skills_of(book, cyborg).get(id_)
    owned = id_ in cyborg.owned
    if formula is None or (not owned and book.rulings.untrained_skills == "unusable"):
        return Total.of(Term("untrained", 0), adjustment)
    promoted = sum(book.ranks[p.rank].skill_bonus for p in cyborg.promotions if id_ in p.skills)
    return Total.of(
        Term("base", base(cyborg, formula)),
        Term("credit", cyborg.credit.get(id_, 0) if owned else 0),
        Term("promotions", promoted),
        adjustment,
    )


def _one_armed(fighter: Fighter, total: Total) -> Total:
    """A wounded right arm halves the combat skills."""
    if "right_arm" in fighter.wounds and fighter.humanoid:
        return total.brought_to(total.value // 2, "right_arm")
    return total


def weapon_skill(book: Book, fighter: Fighter, weapon: Weapon) -> Total:
    if weapon.chance is None:
        return skill(book, fighter, weapon.skill)
    return _one_armed(fighter, Total.of(Term("given", weapon.chance)))


def condition_terms(fighter: Fighter, *affects: Affects) -> list[Term]:
    return [
        Term("condition", condition.modifier, condition.name, condition.secret)
        for condition in fighter.conditions
        if condition.affects in affects
    ]


def resistance(book: Book, fighter: Fighter) -> Total:
    promotions = fighter.promotions if isinstance(fighter, Cyborg) else ()
    earned = sum(book.ranks[promotion.rank].resistance for promotion in promotions)
    return Total.of(Term("armour", fighter.resistance), Term("promotions", earned))


def rank(book: Book, cyborg: Cyborg) -> Rank:
    return [rank for rank in book.ranks.values() if rank.missions <= max(0, cyborg.missions)][-1]


def punch_factor(strength: int) -> str:
    """B up to strength 6, then one letter for each 6 points begun."""
    return FACTORS[min(len(FACTORS) - 1, (strength + 5) // 6)]


def punch(fighter: Fighter) -> str:
    """The damage factor of its fist."""
    return punch_factor(stat(fighter, "strength").value)


def attacks(book: Book, fighter: Fighter) -> tuple[Weapon, ...]:
    """Its weapons, its fist, and the butt of any long gun. Those two are named by their ids."""
    fist = Weapon(FIST, "", "melee", punch(fighter), "crushing_local", natural=True)
    if not any(weapon.butt for weapon in fighter.weapons):
        return (*fighter.weapons, fist)
    return (*fighter.weapons, fist, replace(book.weapons["club"], id=BUTT, name="", natural=True))


def stat_or_skill(book: Book, fighter: Fighter, what: str) -> Total:
    return stat(fighter, what) if what in STATS else skill(book, fighter, what)
