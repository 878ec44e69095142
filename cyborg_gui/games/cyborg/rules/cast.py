"""Who is in a fight: joining, leaving, changing side, being seen."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from msgspec.structs import asdict, replace

from cyborg_gui.core.records import Fact, Who
from cyborg_gui.core.text import Text, fold
from cyborg_gui.games.cyborg.rules.fight import CYBORGS, Battlefield, Exit, Place, Side
from cyborg_gui.games.cyborg.rules.fighters import (
    Cyborg,
    Fighter,
    Foe,
    Opponent,
    Visibility,
    with_states,
)

Move = Literal["joined", "removed", "fled", "surrendered", "returned", "changed_side", "fainted"]


class Moved(Fact, frozen=True, tag="cyborg.moved"):
    TOPIC = "fight"
    move: Move
    people: tuple[Who, ...]
    side: Side | None = None


class Seen(Fact, frozen=True, tag="cyborg.seen"):
    TOPIC = "fight"
    who: Who
    visibility: Visibility
    true_form: Text = ""


def usual_visibility(foe: Foe) -> Visibility:
    return "disguised" if foe.cover and foe.kind == "alien" else "revealed"


def copies_of(
    foe: Foe, ids: Sequence[str], numbers: dict[str, int], visibility: Visibility | None = None
) -> tuple[list[Opponent], dict[str, int]]:
    """Copies with labels that were never used, and the numbers now taken."""
    names = [
        fold(name) for name in ([foe.name] if isinstance(foe.name, str) else foe.name.values())
    ]
    last = max(numbers.get(name, 0) for name in names)
    copies = []
    for number, id_ in enumerate(ids, last + 1):
        alone = len(ids) == 1 and number == 1
        own: dict[str, Any] = {
            "id": id_,
            "name": foe.name if alone else _numbered(foe.name, number),
            "cover": foe.cover if alone or not foe.cover else _numbered(foe.cover, number),
            "source": foe.id,
            "visibility": visibility or usual_visibility(foe),
        }
        copies.append(Opponent(**(asdict(foe) | own)))
    return copies, numbers | dict.fromkeys(names, last + len(ids))


def _numbered(name: Text, number: int) -> Text:
    if isinstance(name, str):
        return f"{name} {number}"
    return {language: f"{worded} {number}" for language, worded in name.items()}


def add_foes(
    field: Battlefield,
    foe: Foe,
    ids: Sequence[str],
    side: str,
    visibility: Visibility | None = None,
) -> None:
    copies, numbers = copies_of(foe, ids, field.fight.numbers, visibility)
    field.set(numbers=numbers)
    join(field, copies, side)


def join(field: Battlefield, figures: Sequence[Fighter], side: str = CYBORGS) -> None:
    field.put(*figures)
    field.places.update((f.id, Place(f.id, side, isinstance(f, Cyborg))) for f in figures)
    field.set(left_out=tuple(i for i in field.fight.left_out if i not in field.places))
    _report(field, "joined", [figure.id for figure in figures], side)


def remove(field: Battlefield, ids: Sequence[str]) -> None:
    """A foe's copy is deleted; a cyborg only leaves the fight."""
    _report(field, "removed", ids)
    for id_ in ids:
        figure = field.figures.pop(id_)
        if field.places.pop(id_).player:
            field.set(left_out=(*field.fight.left_out, id_))
        else:
            field.removed.append(figure)


def leave(field: Battlefield, ids: Sequence[str], how: Exit | None) -> None:
    """``None`` brings them back."""
    for id_ in ids:
        field.mark(id_, exit=how)
    _report(field, how or "returned", ids)


def add_side(field: Battlefield, side: Side) -> None:
    """The order holds for the fight, so a late side acts last."""
    order = (*field.fight.order, side.id) if field.fight.order else ()
    field.set(sides=(*field.fight.sides, side), order=order)


def change_side(field: Battlefield, ids: Sequence[str], side: Side) -> None:
    if side not in field.fight.sides:
        add_side(field, side)
    for id_ in ids:
        field.mark(id_, side=side.id, target="", exit=None)
    _report(field, "changed_side", ids, side.id)


def show(
    field: Battlefield, ids: Sequence[str], visibility: Visibility, witnessed: bool = False
) -> None:
    """``witnessed``: the humans present see a true form, which no human can bear."""
    for id_ in ids:
        foe = field.figures[id_]
        if isinstance(foe, Opponent) and foe.visibility != visibility:
            field.put(foe := replace(foe, visibility=visibility))
            if field.fight.status != "prepared":
                form = foe.true_form if visibility == "revealed" else ""
                field.facts.append(Seen(foe.who, visibility, form))
    humans = [
        human
        for human in map(field.figures.__getitem__, field.able(field.places))
        if witnessed and isinstance(human, Foe) and human.kind == "human"
    ]
    field.put(*(with_states(human, "unconscious") for human in humans))
    _report(field, "fainted", [human.id for human in humans])


def _report(field: Battlefield, move: Move, ids: Iterable[str], side: str = "") -> None:
    """Preparation is not part of the story."""
    people = tuple(field.figures[id_].who for id_ in ids)
    if people and field.fight.status != "prepared":
        field.facts.append(Moved(move, people, field.fight.side(side) if side else None))
