"""What a figure does in its phase other than attack."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.cast import show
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


def reload(field: Battlefield, ids: Sequence[str], wanted: str) -> None:
    for id_ in ids:
        weapon = weapon_of(field, id_, wanted)
        if weapon.spent:
            figure, fact = reloaded(field.figures[id_], weapon)
            field.put(figure)
            field.facts.append(fact)
            acted = field.places[id_].acted or field.book.rulings.reload == "action"
            rounds = field.places[id_].rounds if field.places[id_].weapon == weapon.id else 1
            field.mark(id_, acted=acted, weapon=weapon.id, rounds=rounds)


def set_acted(field: Battlefield, ids: Sequence[str], acted: bool) -> None:
    for id_ in ids:
        field.mark(id_, acted=acted)
        field.facts.append(Did("other" if acted else "ready", field.figures[id_].who))


def loot(field: Battlefield, id_: str) -> list[tuple[str, Weapon]]:
    """The weapons that foes carry, those of the fallen first."""
    foes = [i for i, place in field.places.items() if not place.player and i != id_]
    foes.sort(key=lambda foe: bool(field.able([foe])))
    return [(i, weapon) for i in foes for weapon in field.figures[i].weapons if not weapon.natural]


def pick_up(field: Battlefield, id_: str, owner: str, weapon: Weapon) -> None:
    taker = armed_with(field.figures[id_], weapon)
    field.put(without_weapon(field.figures[owner], weapon), taker)
    field.mark(id_, acted=True, weapon=taker.weapons[-1].id, rounds=weapon.rate)
    field.facts.append(Did("pick_up", taker.who, weapon.name, field.figures[owner].who))


def board(field: Battlefield, ids: Sequence[str], vehicle: Vehicle | None) -> None:
    """``None`` gets them out."""
    riding = {
        k: field.book.modifiers[k].value for k in ("attacker_in_vehicle", "target_in_vehicle")
    }
    for id_ in ids:
        held = field.places[id_].modifiers
        on_foot = {k: value for k, value in held.items() if k not in riding and k != "driving"}
        field.mark(id_, vehicle=vehicle, modifiers=on_foot | (riding if vehicle else {}))
        who = field.figures[id_].who
        if field.fight.status != "prepared":
            field.facts.append(Did("board", who, vehicle.name) if vehicle else Did("alight", who))


def break_cover(field: Battlefield, ids: Sequence[str]) -> None:
    for id_ in ids:
        field.mark(id_, camouflaged=False)
        field.facts.append(Did("appear", field.figures[id_].who))


def test(field: Battlefield, id_: str, what: str, modifier: int = 0) -> Rule[None]:
    """Any test. Camouflage hides the figure, and only a successful spot finds it again."""
    tested = yield from take_test(field.book, field.figures[id_], what, modifier)
    field.facts.append(tested)
    if what in ("camouflage", "spot"):
        field.mark(id_, acted=True)
    if what == "camouflage":
        field.mark(id_, camouflaged=tested.success)
    for enemy in field.enemies(id_) if what == "spot" and tested.success else ():
        if field.places[enemy].camouflaged:
            field.mark(enemy, camouflaged=False)
            if isinstance(foe := field.figures[enemy], Opponent) and foe.visibility == "hidden":
                show(field, [enemy], field.usual_visibility(foe))
            field.facts.append(Did("spot", tested.who, other=field.figures[enemy].who))
