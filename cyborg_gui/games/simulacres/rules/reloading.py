"""Slow weapons: firing empties one, and whole passes out of melee load it again."""

from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.games.simulacres.rules import body
from cyborg_gui.games.simulacres.rules.book import Book, Weapon
from cyborg_gui.games.simulacres.rules.fight import Battlefield


class Reloaded(Fact, frozen=True, tag="simulacres.reload"):
    """A weapon is ready again; or, with passes ``left``, melee kept its bearer from reloading."""

    TOPIC = "fight"
    who: Who
    weapon: Text
    left: int = 0


class SetLoaded(Fact, frozen=True, tag="simulacres.loaded"):
    """By the GM's hand."""

    TOPIC = "fight"
    who: Who
    weapon: Text
    loaded: bool


def passes_for(book: Book, weapon: Weapon) -> int:
    """Its own time; or else that of its entry in the catalogue; or else our default."""
    if not weapon.ranged:
        return 0
    for each in (weapon, book.weapons.get(weapon.model)):
        if each and each.reload is not None:
            return each.reload
    return book.reloads.get(weapon.model, 0)


def passes_left(arena: Battlefield, id_: str, weapon: Weapon) -> int:
    """0 if it is loaded. A time that the GM has shortened counts at once."""
    left = arena.places[id_].unloaded.get(weapon.id, 0)
    return left and min(left, passes_for(arena.book, weapon))


def _set_left(arena: Battlefield, id_: str, weapon: Weapon, left: int) -> None:
    unloaded = arena.places[id_].unloaded | {weapon.id: left}
    arena.mark(id_, unloaded={key: passes for key, passes in unloaded.items() if passes})


def empty(arena: Battlefield, id_: str, weapon: Weapon) -> None:
    """It has just been fired."""
    if passes := passes_for(arena.book, weapon):
        _set_left(arena, id_, weapon, passes)


def set_loaded(arena: Battlefield, id_: str, loaded: bool) -> None:
    """The weapon in its hands, at once."""
    weapon = arena.weapon_of(id_)
    if passes := passes_for(arena.book, weapon):
        _set_left(arena, id_, weapon, 0 if loaded else passes)
        arena.facts.append(SetLoaded(arena.figures[id_].who, weapon.name, loaded))


def was_attacked(arena: Battlefield, id_: str) -> bool:
    """In melee, in this pass, which is then lost for reloading."""
    return any(other.attacked == id_ for other in arena.places.values())


def count_the_pass(arena: Battlefield) -> None:
    """As it ends: whoever held an empty weapon and did nothing else has been reloading it."""
    for id_, place in list(arena.places.items()):
        if not place.unloaded or place.acted or place.exit or place.stance == "parry":
            continue
        weapon = arena.weapon_of(id_)
        left = passes_left(arena, id_, weapon)
        if not left or body.states(arena.book, arena.figures[id_]):
            continue
        in_melee = was_attacked(arena, id_)
        if not in_melee:
            left -= 1
            _set_left(arena, id_, weapon, left)
        if in_melee or not left:
            arena.facts.append(Reloaded(arena.figures[id_].who, weapon.name, left))
