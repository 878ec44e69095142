"""How a figure is doing, in a few words."""

from msgspec.structs import replace

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.text import dotted, number, signed
from cyborg_gui.engine.lineup_in_words import EXITS, VISIBILITIES
from cyborg_gui.engine.telling import Tone
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.rules.fighters import Fighter, Opponent
from cyborg_gui.games.cyborg.rules.poison import hours_left
from cyborg_gui.games.cyborg.rules.wounds import location_table
from cyborg_gui.games.cyborg.wording import names

_MILDER_STATES: dict[str, Tone] = {"off_balance": "warning", "out": "muted"}


def health(fighter: Fighter) -> str:
    return f"{number(fighter.health)} / {fighter.max_health}"


def wounds(fighter: Fighter) -> list[str]:
    parts = {place.id: place for place in location_table(fighter) if place.id in fighter.wounds}
    return [
        names.wound(place, fighter.wounds[id_], fighter.humanoid) for id_, place in parts.items()
    ]


def poisons(book: Book, fighter: Fighter) -> list[str]:
    hours = hours_left(book, fighter) if fighter.doses else None
    left = ngettext("{n} h left", "{n} h left", hours) if hours else ""
    return [", ".join(filter(None, (local(dose.poison.name), left))) for dose in fighter.doses]


def _states(fighter: Fighter) -> list[tuple[str, Tone]]:
    """Those that kill come first."""
    found: list[tuple[str, Tone]] = []
    if "dying" in fighter.states:
        turns = ngettext("{n} turn", "{n} turns", fighter.turns_left or 0)
        found.append((f"{names.states(['dying'], fighter.gender)} ({turns})", "bad"))
    if "needs_surgery" in fighter.states:
        found.append((_("urgent: surgery"), "bad"))
    for state in sorted(fighter.states, key=lambda state: state == "off_balance"):
        if state not in ("dying", "needs_surgery"):
            found.append((names.states([state], fighter.gender), _MILDER_STATES.get(state, "bad")))
    return found


def badges(book: Book, fighter: Fighter) -> list[tuple[str, Tone]]:
    """The gravest first."""
    if fighter.dead:
        return [(names.states(fighter.states, fighter.gender), "muted")]
    found = _states(fighter)
    found += [(poison, "warning") for poison in poisons(book, fighter)]
    found += [(wound, "bad") for wound in wounds(fighter)]
    found += [(names.condition(condition), "warning") for condition in fighter.conditions]
    return found


def urgent(book: Book, fighter: Fighter) -> list[tuple[str, Tone]]:
    """Those of its badges that cannot wait: its grave states, its lost limbs and its poisons."""
    if fighter.down_for_good:
        return []
    found = [badge for badge in _states(fighter) if badge[1] == "bad"]
    lost = {part: wound for part, wound in fighter.wounds.items() if wound == "severed"}
    found += [(wound, "bad") for wound in wounds(replace(fighter, wounds=lost))]
    found += [(poison, "warning") for poison in poisons(book, fighter)]
    return found


def summary(book: Book, fighter: Fighter) -> str:
    return dotted(health(fighter), *(text for text, _tone in badges(book, fighter)))


def supplies(_book: Book, fighter: Fighter) -> dict[str, str]:
    """The rounds in each weapon that has a magazine."""
    return {names.weapon(each): names.ammunition(each) for each in fighter.weapons if each.magazine}


def standing(arena: Battlefield, id_: str) -> list[tuple[str, Tone]]:
    """Its badges, and what the fight adds to them."""
    figure = arena.figures[id_]
    place = arena.places[id_]
    found = badges(arena.book, figure)
    if place.exit:
        found.insert(0, (_(EXITS[place.exit], gender=figure.gender), "muted"))
    if figure.down_for_good:
        return found
    if place.camouflaged:
        found.append((_("camouflaged", gender=figure.gender), "accent"))
    if isinstance(figure, Opponent) and figure.visibility != "revealed":
        found.append((_(VISIBILITIES[figure.visibility], gender=figure.gender), "muted"))
    for key, value in place.modifiers.items():
        if not (place.vehicle and key.endswith("_in_vehicle")):
            found.append(
                (f"{local(arena.book.modifiers[key].name).lower()} {signed(value)}", "accent")
            )
    return [*found, (local(place.vehicle.name), "accent")] if place.vehicle else found
