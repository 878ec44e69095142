"""How a figure is, in a few words."""

from cyborg_gui.core.language import N_, _, local, ngettext
from cyborg_gui.core.text import dotted, signed
from cyborg_gui.engine.conditions import condition_name
from cyborg_gui.engine.lineup_in_words import presence
from cyborg_gui.games.anarchy.rules import damage, sheet
from cyborg_gui.games.anarchy.rules.book import MONITORS, Book, Monitor
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Runner
from cyborg_gui.games.anarchy.wording import names

_IN_WORLD = {
    "physical": N_("physical"),
    "astral": N_("in the astral"),
    "matrix": N_("in the matrix"),
}


def monitors(book: Book, fighter: Fighter) -> str:
    """“4P/10”: the boxes that are taken, of each monitor that has any."""
    taken = (
        f"{names.points(fighter.damage_on(each), each)}/{sheet.boxes(book, fighter, each)}"
        for each in MONITORS
        if fighter.damage_on(each)
    )
    return "  ".join(taken) or _("unhurt")


def filled(book: Book, fighter: Fighter, monitor: Monitor) -> str:
    """“3/10”"""
    return f"{fighter.damage_on(monitor)}/{sheet.boxes(book, fighter, monitor)}"


def armour(book: Book, fighter: Fighter) -> str:
    """What is left of its worn armour, plus any natural armour."""
    natural = sheet.natural(book, fighter)
    return f"{sheet.worn(fighter)}+{natural}" if natural else str(sheet.worn(fighter))


def edge(book: Book, fighter: Fighter) -> str:
    """What is left of it. Nothing is said of an NPC who never had any."""
    has_edge = isinstance(fighter, Runner) or sheet.attribute(book, fighter, "edge")
    return f"{_('Edge')} {sheet.edge_left(book, fighter)}" if has_edge else ""


def reserves(book: Book, fighter: Fighter) -> str:
    """What it can still spend. An NPC draws on the GM's points."""
    points = f"{_('Anarchy')} {fighter.anarchy}" if isinstance(fighter, Runner) else ""
    return dotted(edge(book, fighter), points)


def capacity(book: Book, fighter: Fighter) -> str:
    sizes = {each: sheet.boxes(book, fighter, each) for each in MONITORS}
    return _(
        "{physical} physical boxes, {stun} stun boxes",
        physical=sizes["physical"],
        stun=sizes["stun"],
    )


def supplies(book: Book, fighter: Fighter) -> dict[str, str]:
    """Its Edge, its Anarchy points, and what each of its guns is loaded with."""
    found = {_("Edge"): str(sheet.edge_left(book, fighter))}
    if isinstance(fighter, Runner):
        found[_("Anarchy points")] = str(fighter.anarchy)
    for weapon in fighter.weapons:
        if sheet.is_ranged(book, weapon):
            ammo = _(names.AMMO_NAMES[weapon.ammo]) if weapon.ammo else ""
            found[local(weapon.name)] = dotted(ammo, _(names.SUPPLIES[weapon.supply]))
    return found


def conditions(fighter: Fighter) -> list[str]:
    return [condition_name(each.name, each.dice, each.secret) for each in fighter.conditions]


def badges(book: Book, fighter: Fighter) -> list[tuple[str, str]]:
    """Its states or else its wound penalty, then its conditions, each with its tone."""
    if fighter.dead:
        return [(names.states(sheet.states(book, fighter), fighter.gender), "muted")]
    found = _injuries(book, fighter) + [(words, "warning") for words in conditions(fighter)]
    if fighter.boost:
        found.append((_("{dice} to come", dice=names.dice_change(fighter.boost.dice)), "good"))
    return found


def _injuries(book: Book, fighter: Fighter) -> list[tuple[str, str]]:
    if out := sheet.states(book, fighter):
        found = [
            (_("stabilised", gender=fighter.gender), "warning")
            if state == "dying" and fighter.stabilised
            else (names.states([state], fighter.gender), "bad")
            for state in out
        ]
        if damage.is_bleeding(book, fighter):
            left = sheet.boxes_to_death(book, fighter)
            found.insert(1, (ngettext("{n} box from death", "{n} boxes from death", left), "bad"))
        return found
    penalty = sheet.wound_penalty(book, fighter)
    return [(names.dice_change(-penalty), "warning")] if penalty else []


def urgent(book: Book, fighter: Fighter) -> list[tuple[str, str]]:
    """Those of its badges that cannot wait."""
    return [badge for badge in badges(book, fighter) if badge[1] == "bad"]


def standing(arena: Battlefield, id_: str) -> list[tuple[str, str]]:
    """Its badges, and what the fight adds to them."""
    place = arena.places[id_]
    able = arena.can_act(id_)
    gender = arena.figures[id_].gender
    covered = arena.covering_dice(id_)
    marks = {
        (_("surprised", gender=gender), "warning"): place.surprised,
        (_("held", gender=gender), "foe"): arena.holders(id_),
        (_("total dodge"), "accent"): place.total_dodge,
        (_("ready: {what}", gender=gender, what=local(place.prepared)), "accent"): place.prepared,
        (_("interrupts"), "accent"): place.interrupting,
        (_("covered {n}", n=signed(covered)), "good"): covered,
        (_("in melee"), "muted"): arena.at_close_quarters(id_),
        (_("in cover {n}", n=signed(-place.cover)), "muted"): place.cover,
        (_(_IN_WORLD[arena.world(id_)]), "muted"): arena.world(id_) != "physical",
    }
    shown = [mark for mark, applies in marks.items() if applies and able]
    return [*badges(arena.book, arena.figures[id_]), *presence(arena, id_), *shown]


def summary(book: Book, fighter: Fighter) -> str:
    troubles = [text for text, _tone in badges(book, fighter)]
    taken = [
        names.boxes_taken(fighter.damage_on(each), sheet.boxes(book, fighter, each), each)
        for each in MONITORS
        if fighter.damage_on(each)
    ] or [_("unhurt")]
    return (
        dotted(*troubles)
        if fighter.dead
        else dotted(*taken, f"{_('armour')} {armour(book, fighter)}", *troubles)
    )
