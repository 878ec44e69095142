"""An attack before it is rolled: its chance, its range, and what the GM should know."""

from collections.abc import Sequence

from cyborg_gui.core.language import _, decimal, labelled, local
from cyborg_gui.core.text import capitalised, dotted, share, signed
from cyborg_gui.games.anarchy.rules import attack, deeds, pools, sheet
from cyborg_gui.games.anarchy.rules.book import Book, Weapon
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import Fighter
from cyborg_gui.games.anarchy.rules.orders import Shot
from cyborg_gui.games.anarchy.rules.pools import Pool
from cyborg_gui.games.anarchy.rules.ranges import Reach
from cyborg_gui.games.anarchy.wording import names


def odds(book: Book, pool: Pool, against: Pool | None, words: str, strictly: bool = False) -> str:
    """``words`` has a ``{chance}``."""
    if against is None:
        return _("{n} hits on average", n=decimal(pools.mean_hits(pool)))
    return words.format(chance=share(pools.chance(book, pool, against, strictly)))


def damage(book: Book, fighter: Fighter, weapon: Weapon) -> str:
    return names.points(attack.base_damage(book, fighter, weapon).value, weapon.monitor)


def band(reach: Reach) -> str:
    name = _(names.BAND_NAMES[reach.band])
    if reach.modifier is None:
        return name
    return f"{name} {signed(reach.modifier) if reach.modifier else '±0'}"


def refusal(arena: Battlefield, id_: str, shots: Sequence[Shot]) -> str:
    """Why the attack cannot be made, if it cannot."""
    shot = next((each for each in shots if each.refusal), None)
    if shot is None:
        return ""
    if shot.refusal != "out_of_range":
        return capitalised(names.objection(shot.refusal))
    reach = attack.reach_of(arena, id_, shot.weapon, shot.how.distance)
    if shot.how.distance > reach.maximum:
        return _("Out of range: it carries {n} m", n=reach.maximum)
    return _("Out of range: it has no {band}", band=band(reach))


def warnings(arena: Battlefield, id_: str, weapon: Weapon) -> str:
    empty = sheet.is_ranged(arena.book, weapon) and weapon.supply == "empty"
    objection = names.objection(deeds.why_not_act(arena, id_))
    objection = objection and labelled(local(arena.figures[id_].name), objection)
    return capitalised(dotted(objection, _(names.SUPPLIES["empty"]) if empty else ""))


def specialisation_offer(fighter: Fighter, skill: str) -> str:
    """For the box that adds its dice. Empty if the figure has none in this skill."""
    held = [local(each.name) for each in fighter.specialisations if each.skill == skill]
    if named := ", ".join(filter(None, held)):
        return _("+2 dice for its specialisation: {name}", name=named)
    return _("A specialisation fits it: +2 dice") if held else ""
