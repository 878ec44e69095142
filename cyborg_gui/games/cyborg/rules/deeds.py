"""What a figure does in its phase other than attack."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.lineup import show
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.games.cyborg.rules.book import Vehicle, Weapon
from cyborg_gui.games.cyborg.rules.checks import take_test
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.rules.fighters import (
    F,
    Opponent,
    armed_with,
    with_weapon,
    without_weapon,
)
from cyborg_gui.games.cyborg.rules.orders import weapon_of


class Did(Fact, frozen=True, tag="cyborg.deed"):
    TOPIC = "fight"
    deed: Literal["reload", "pick_up", "board", "alight", "spot", "appear", "other", "ready"]
    who: Who
    thing: Text = ""
    other: Who | None = None


def reloaded(fighter: F, weapon: Weapon) -> tuple[F, Did]:
    return with_weapon(fighter, replace(weapon, spent=0)), Did("reload", fighter.who, weapon.name)


def reload(arena: Battlefield, ids: Sequence[str], wanted: str) -> None:
    for id_ in ids:
        weapon = weapon_of(arena, id_, wanted)
        if weapon.spent:
            figure, fact = reloaded(arena.figures[id_], weapon)
            arena.put(figure)
            arena.facts.append(fact)
            acted = arena.places[id_].acted or arena.book.rulings.reload == "action"
            rounds = arena.places[id_].rounds if arena.places[id_].weapon == weapon.id else 1
            arena.mark(id_, acted=acted, weapon=weapon.id, rounds=rounds)


def set_acted(arena: Battlefield, ids: Sequence[str], acted: bool) -> None:
    for id_ in ids:
        arena.mark(id_, acted=acted)
        arena.facts.append(Did("other" if acted else "ready", arena.figures[id_].who))


def loot(arena: Battlefield, id_: str) -> list[tuple[str, Weapon]]:
    """The weapons that foes carry, those of the fallen first."""
    foes = [i for i, place in arena.places.items() if not place.player and i != id_]
    foes.sort(key=lambda foe: bool(arena.able([foe])))
    return [(i, weapon) for i in foes for weapon in arena.figures[i].weapons if not weapon.natural]


def pick_up(arena: Battlefield, id_: str, owner: str, weapon: Weapon) -> None:
    # As it is now: after a correction it may have fired other rounds.
    weapon = {held.id: held for held in arena.figures[owner].weapons}[weapon.id]
    taker = armed_with(arena.figures[id_], weapon)
    arena.put(without_weapon(arena.figures[owner], weapon), taker)
    arena.mark(id_, acted=True, weapon=taker.weapons[-1].id, rounds=weapon.rate)
    arena.facts.append(Did("pick_up", taker.who, weapon.name, arena.figures[owner].who))


def board(arena: Battlefield, ids: Sequence[str], vehicle: Vehicle | None) -> None:
    """``None`` gets them out."""
    riding = {
        k: arena.book.modifiers[k].value for k in ("attacker_in_vehicle", "target_in_vehicle")
    }
    for id_ in ids:
        held = arena.places[id_].modifiers
        on_foot = {k: value for k, value in held.items() if k not in riding and k != "driving"}
        arena.mark(id_, vehicle=vehicle, modifiers=on_foot | (riding if vehicle else {}))
        who = arena.figures[id_].who
        if arena.fight.status != "prepared":
            arena.facts.append(Did("board", who, vehicle.name) if vehicle else Did("alight", who))


def break_cover(arena: Battlefield, ids: Sequence[str]) -> None:
    """They give up their camouflage."""
    for id_ in ids:
        arena.mark(id_, camouflaged=False)
        arena.facts.append(Did("appear", arena.figures[id_].who))


def test(arena: Battlefield, id_: str, what: str, modifier: int = 0) -> Rule[None]:
    """Any test. Camouflage hides the figure, and only a successful spot finds it again."""
    tested = yield from take_test(arena.book, arena.figures[id_], what, modifier)
    arena.facts.append(tested)
    if what in ("camouflage", "spot"):
        arena.mark(id_, acted=True)
    if what == "camouflage":
        arena.mark(id_, camouflaged=tested.success)
    for enemy in arena.enemies(id_) if what == "spot" and tested.success else ():
        if arena.places[enemy].camouflaged:
            arena.mark(enemy, camouflaged=False)
            if isinstance(foe := arena.figures[enemy], Opponent) and foe.visibility == "hidden":
                show(arena, [enemy], arena.usual_visibility(foe))
            arena.facts.append(Did("spot", tested.who, other=arena.figures[enemy].who))
