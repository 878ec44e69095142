"""Damage: armour, the two monitors, and dying."""

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Roll, Rule
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.games.anarchy.rules import pools, sheet
from cyborg_gui.games.anarchy.rules.book import MONITORS, Book, Monitor
from cyborg_gui.games.anarchy.rules.fighters import F, Fighter
from cyborg_gui.games.anarchy.rules.pools import Pool, PoolRoll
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

    @property
    def taken(self) -> int:
        return self.damage.value - self.absorbed


class Harmed(Fact, frozen=True, tag="anarchy.harm"):
    TOPIC = "fight"
    who: Who
    injury: Injury
    cause: Text = ""


class Bled(Fact, frozen=True, tag="anarchy.dying"):
    TOPIC = "fight"
    cast: PoolRoll
    worse: bool
    physical: int
    dead: bool = False


def hurt(
    book: Book, before: F, damage: Total, monitor: Monitor, bypass: int = 0, slot: str = ""
) -> Rule[tuple[F, Injury]]:
    """``bypass`` points are set aside before the armour's dice are counted."""
    rating, exposed = (
        sheet.worn(before) + sheet.natural(book, before),
        max(0, damage.value - bypass),
    )
    dice = exposed if rating and book.rulings.armour_dice == "every_point" else min(exposed, rating)
    fell = (
        (yield Roll("armour", 6, dice, before.who, slot=slot, hit_on=ARMOUR_STOPS_ON))
        if dice
        else ()
    )
    absorbed = min(rating, sum(die >= ARMOUR_STOPS_ON for die in fell))
    changes = {
        monitor: getattr(before, monitor) + damage.value - absorbed,
        "wear": before.wear + min(absorbed, sheet.worn(before)),
    }
    after = sheet.settled(book, replace(before, **changes))
    after = replace(after, stabilised=False) if after.physical > before.physical else after
    physical, stun = ((getattr(after, each), sheet.boxes(book, after, each)) for each in MONITORS)
    known = sheet.states(book, before)
    states = tuple(state for state in sheet.states(book, after) if state not in known)
    left = sheet.worn(after) + sheet.natural(book, after)
    return after, Injury(
        damage,
        monitor,
        dice,
        absorbed,
        left,
        physical,
        stun,
        sheet.wound_penalty(book, after),
        states,
        bypass if rating else 0,
    )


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
        book, fighter, Total.of(Term("damage", points)), monitor, points * past_armour
    )
    return after, Harmed(fighter.who, injury, cause)


def is_bleeding(book: Book, fighter: Fighter) -> bool:
    return "dying" in sheet.states(book, fighter) and not fighter.stabilised


def bleed(book: Book, fighter: F) -> Rule[tuple[F, Bled]]:
    """A dying figure's test, at the end of a turn."""
    strength, will = (sheet.attribute(book, fighter, key) for key in ("strength", "willpower"))
    base = Term("strength", strength), Term("willpower", will), Term("formula", -2)
    dice = pools.build(base, uncapped=[Term("fading", -(fighter.dying_tests // max(1, strength)))])
    cast = yield from pools.roll(Pool(dice), "dying", fighter.who)
    worse = not cast.hits or cast.complication
    after = sheet.settled(
        book,
        replace(fighter, physical=fighter.physical + worse, dying_tests=fighter.dying_tests + 1),
    )
    return after, Bled(cast, worse, after.physical, after.dead)
