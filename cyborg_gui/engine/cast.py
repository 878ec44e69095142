"""Who is in a fight: joining, leaving, changing side, being seen, and how each came out of it."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from msgspec.structs import asdict, replace

from cyborg_gui.core.text import Text, every_form, fold
from cyborg_gui.engine.fight import AnyArena, Exit, Side
from cyborg_gui.engine.people import Person, Visibility
from cyborg_gui.engine.records import Fact, Value, Who


class Began(Fact, frozen=True, tag="fight_began"):
    TOPIC = "fight"
    name: Text


class Finish(Value, frozen=True):
    who: Who
    state: Literal["standing", "down", "dead", "fled", "surrendered"]
    dealt: int = 0
    felled: int = 0


class Ended(Fact, frozen=True, tag="fight_ended"):
    TOPIC = "fight"
    name: Text
    winner: Side | None
    finishes: tuple[Finish, ...]


def add_foes(
    field: AnyArena, foe: Any, ids: Sequence[str], side: str, visibility: Visibility | None = None
) -> None:
    """Copies, with labels that were never used in this fight."""
    names = [fold(name) for name in every_form(foe.name)]
    last = max(field.fight.numbers.get(name, 0) for name in names)
    copies = []
    for number, id_ in enumerate(ids, last + 1):
        alone = len(ids) == 1 and number == 1
        own = {
            "id": id_,
            "name": foe.name if alone else _numbered(foe.name, number),
            "cover": foe.cover if alone or not foe.cover else _numbered(foe.cover, number),
            "source": foe.id,
            "visibility": visibility or field.usual_visibility(foe),
        }
        copies.append(field.OPPONENT(**(asdict(foe) | own)))
    field.set(numbers=field.fight.numbers | dict.fromkeys(names, last + len(ids)))
    join(field, copies, side)


def _numbered(name: Text, number: int) -> Text:
    if isinstance(name, str):
        return f"{name} {number}"
    return {language: f"{worded} {number}" for language, worded in name.items()}


def join(field: AnyArena, figures: Sequence[Person], side: str = "") -> None:
    """With no side, the players'."""
    side = side or field.fight.sides[0].id
    field.put(*figures)
    field.places.update((f.id, field.PLACE(f.id, side, f.who.player)) for f in figures)
    field.set(left_out=tuple(i for i in field.fight.left_out if i not in field.places))
    announce(field, "joined", [figure.id for figure in figures], side)


def remove(field: AnyArena, ids: Sequence[str]) -> None:
    """A foe's copy is deleted; a character only leaves the fight."""
    announce(field, "removed", ids)
    for id_ in ids:
        figure = field.figures.pop(id_)
        if field.places.pop(id_).player:
            field.set(left_out=(*field.fight.left_out, id_))
        else:
            field.removed.append(figure)


def leave(field: AnyArena, ids: Sequence[str], how: Exit | None) -> None:
    """``None`` brings them back."""
    for id_ in ids:
        field.mark(id_, exit=how)
    announce(field, how or "returned", ids)


def change_side(field: AnyArena, ids: Sequence[str], side: Side) -> None:
    if side not in field.fight.sides:
        field.add_side(side)
    for id_ in ids:
        field.mark(id_, side=side.id, target="", exit=None)
    announce(field, "changed_side", ids, side.id)


def show(field: AnyArena, ids: Sequence[str], visibility: Visibility) -> None:
    for id_ in ids:
        foe = field.figures[id_]
        if isinstance(foe, field.OPPONENT) and foe.visibility != visibility:
            field.put(foe := replace(foe, visibility=visibility))
            if field.fight.status != "prepared":
                form = getattr(foe, "true_form", "") if visibility == "revealed" else ""
                field.facts.append(field.SEEN(foe.who, visibility, form))


def announce(field: AnyArena, move: Any, ids: Iterable[str], side: str = "") -> None:
    """Preparation is not part of the story."""
    people = tuple(field.figures[id_].who for id_ in ids)
    if people and field.fight.status != "prepared":
        field.facts.append(field.MOVED(move, people, field.fight.side(side) if side else None))


def close(field: AnyArena) -> None:
    """The summary is the players' too, so it leaves out the foes that they never knew of."""
    finishes = []
    for id_, place in field.places.items():
        state: Any = "dead" if field.is_dead(id_) else "standing" if field.can_act(id_) else "down"
        if not (who := field.figures[id_].who).hidden:
            finishes.append(Finish(who, place.exit or state, place.dealt, place.felled))
    standing = field.sides_standing()
    field.set(status="ended")
    field.facts.append(
        Ended(field.fight.name, standing[0] if len(standing) == 1 else None, tuple(finishes))
    )
