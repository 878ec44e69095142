"""Damage: armour, the two monitors, and dying."""

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Roll, Rule, after_a_pause
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.games.anarchy.rules import pools, sheet
from cyborg_gui.games.anarchy.rules.book import Book, Monitor
from cyborg_gui.games.anarchy.rules.fighters import F, Fighter
from cyborg_gui.games.anarchy.rules.pools import Edge, Goal, Pool, PoolRoll
from cyborg_gui.games.anarchy.rules.sheet import State

ARMOUR_STOPS_ON = 4


class Injury(Value, frozen=True):
    """The last five are how the figure is left; ``states`` only those that are new."""

    damage: Total
    monitor: Monitor
    armour_dice: int
    absorbed: int
    armour: int
    physical: tuple[int, int]
    stun: tuple[int, int]
    penalty: int = 0
    states: tuple[State, ...] = ()
    bypassed: int = 0
    overflow: int = 0
    """Of what it took, the stun that became physical."""

    @property
    def taken(self) -> int:
        return self.damage.value - self.absorbed


class Harmed(Fact, frozen=True, tag="anarchy.harm"):
    TOPIC = "fight"
    who: Who
    injury: Injury
    cause: Text = ""


class Bled(Fact, frozen=True, tag="anarchy.dying"):
    """A dying figure made its test."""

    TOPIC = "fight"
    cast: PoolRoll
    worse: bool
    physical: int
    dead: bool = False
    turn: int = 0
    """The one that it closes, in a fight."""

    @property
    def own_turn(self) -> int:
        return self.turn


def hurt(
    book: Book, before: F, damage: Total, monitor: Monitor, bypass: int = 0, slot: str = ""
) -> Rule[tuple[F, Injury]]:
    """Damage through armour. ``bypass`` points go past it, and earn it no dice."""
    rating = sheet.worn(before) + sheet.natural(book, before)
    exposed = max(0, damage.value - bypass)
    dice = exposed if rating and book.rulings.armour_dice == "every_point" else min(exposed, rating)
    absorbed = 0
    if dice:
        fell = yield _armour_roll(book, before, dice, damage.value, monitor, slot)
        absorbed = min(rating, sum(die >= ARMOUR_STOPS_ON for die in fell))
    changes = {
        monitor: before.damage_on(monitor) + damage.value - absorbed,
        "wear": before.wear + min(absorbed, sheet.worn(before)),
    }
    after = open_to_care(before, sheet.settled(book, replace(before, **changes)))
    if after.physical > before.physical:  # Stun that overflows undoes stabilising too.
        after = replace(after, stabilised=False)
    known = sheet.states(book, before)
    return after, Injury(
        damage,
        monitor,
        dice,
        absorbed,
        armour=sheet.worn(after) + sheet.natural(book, after),
        physical=(after.physical, sheet.boxes(book, after, "physical")),
        stun=(after.stun, sheet.boxes(book, after, "stun")),
        penalty=sheet.wound_penalty(book, after),
        states=tuple(state for state in sheet.states(book, after) if state not in known),
        bypassed=bypass if rating else 0,
        overflow=after.physical - before.physical if monitor == "stun" else 0,
    )


def open_to_care(before: Fighter, after: F) -> F:
    """A loss allows a new attempt at what mends it, and a wound breaks a rest."""
    if not (after.treated or after.rested):
        return after
    is_hurt = after.physical > before.physical or after.stun > before.stun
    lost = {"first_aid": is_hurt, "repair": after.wear > before.wear}
    treated = tuple(each for each in after.treated if not lost[each])
    return replace(after, treated=treated, rested=0 if is_hurt else after.rested)


def _armour_roll(
    book: Book, fighter: Fighter, dice: int, points: int, monitor: Monitor, slot: str
) -> Roll:
    """It can fail only where the points that it lets through would fell the figure."""
    asked = Roll(
        "armour",
        6,
        dice,
        fighter.who,
        slot=slot,
        hit_on=ARMOUR_STOPS_ON,
        stake=monitor,
        cost=points,
    )
    needed = points + 1 - (sheet.boxes(book, fighter, monitor) - fighter.damage_on(monitor))
    if needed <= 0 or sheet.states(book, fighter):
        return asked
    if needed > sheet.worn(fighter) + sheet.natural(book, fighter):
        return replace(asked, against=needed, chance=0.0)
    return replace(asked, against=needed)


def expose(
    book: Book,
    fighter: F,
    points: int,
    monitor: Monitor = "physical",
    past_armour: bool = False,
    cause: Text = "",
) -> Rule[tuple[F, Harmed]]:
    """Damage with no attacker."""
    after, injury = yield from hurt(
        book, fighter, Total.of(Term("damage", points)), monitor, points if past_armour else 0
    )
    return after, Harmed(fighter.who, injury, cause)


def is_bleeding(book: Book, fighter: Fighter) -> bool:
    """Whether it must make a dying test at the end of each turn."""
    return "dying" in sheet.states(book, fighter) and not fighter.stabilised


def dying_dice(book: Book, fighter: Fighter) -> Total:
    """Of its next dying test."""
    strength = sheet.attribute(book, fighter, "strength")
    base = (
        *sheet.attribute_terms(book, fighter, "strength"),
        *sheet.attribute_terms(book, fighter, "willpower"),
        Term("formula", -2),
    )
    return pools.build(base, uncapped=[Term("fading", -(fighter.dying_tests // max(1, strength)))])


def bleed(book: Book, fighter: F, edge: Edge = "") -> Rule[tuple[F, Bled]]:
    """A dying figure's test, at the end of a turn."""
    dice = dying_dice(book, fighter)
    is_last_box = sheet.settled(book, replace(fighter, physical=fighter.physical + 1)).dead
    goal = Goal(stake="death" if is_last_box else "sinking")
    has_edge = bool(sheet.edge_left(book, fighter))
    test = pools.roll(Pool(dice, edge=edge if has_edge else ""), "dying", fighter.who, goal=goal)
    if has_edge and fighter.who.player:
        test = after_a_pause(test, vital=True)
    rolled = yield from test
    worse = not rolled.hits or rolled.complication
    after = replace(
        fighter,
        physical=fighter.physical + worse,
        dying_tests=fighter.dying_tests + 1,
        edge_spent=fighter.edge_spent + bool(rolled.edge),
    )
    after = open_to_care(fighter, sheet.settled(book, after))
    return after, Bled(rolled, worse, after.physical, after.dead)
