"""What a figure does without dice. Each deed has its objection, which the GM may override."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.figures import Figure, Term
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.games.anarchy.rules import sheet, turns
from cyborg_gui.games.anarchy.rules.book import Weapon
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import with_weapon

Deed: TypeAlias = Literal[
    "move",
    "act",
    "prepare",
    "total_dodge",
    "interrupt",
    "interrupt_dodge",
    "act_again",
    "spare",
    "empty",
    "last",
    "anarchy",
    "release",
    "stabilise",
]


class Did(Fact, frozen=True, tag="anarchy.deed"):
    TOPIC = "fight"
    who: Who
    deed: Deed
    metres: int = 0
    thing: Text = ""
    paid: bool = False
    """With an Anarchy point."""


class Covered(Fact, frozen=True, tag="anarchy.covered"):
    TOPIC = "fight"
    who: Who
    shares: tuple[tuple[Who, int], ...]


def why_not_act(field: Battlefield, id_: str) -> str:
    place = field.places[id_]
    if not field.able([id_]):
        return "unable"
    if place.interrupting:
        return ""
    return (
        "has_acted"
        if place.acted
        else ""
        if id_ in (field.fight.narrator, turns.next_to_act(field))
        else "out_of_turn"
    )


def take_action(field: Battlefield, id_: str) -> None:
    """An interruption leaves the action of its own narration."""
    turns.come_to(field, id_)
    if field.places[id_].interrupting:
        field.mark(id_, interrupting=False)
    else:
        field.mark(id_, acted=True)


def act(field: Battlefield, id_: str) -> None:
    take_action(field, id_)
    field.facts.append(Did(field.figures[id_].who, "act"))


def why_not_move(field: Battlefield, id_: str, metres: int) -> str:
    place, legs = field.places[id_], sheet.metatype(field.book, field.figures[id_])
    objections = {
        "held": field.holders(id_),
        "engaged": field.at_close_quarters(id_),
        "too_far": place.moved + metres > legs.run,
        "has_acted": place.moved + metres > legs.walk and place.acted and not place.running,
    }
    return next((objection for objection, applies in objections.items() if applies), "")


def move(field: Battlefield, id_: str, metres: int) -> None:
    turns.come_to(field, id_)
    field.mark(id_, moved=field.places[id_].moved + metres)
    if field.places[id_].moved > sheet.metatype(field.book, field.figures[id_]).walk:
        field.mark(id_, acted=True, running=True)
    field.facts.append(Did(field.figures[id_].who, "move", metres))


def prepare(field: Battlefield, id_: str, reaction: Text) -> None:
    take_action(field, id_)
    field.mark(id_, prepared=reaction)
    field.facts.append(Did(field.figures[id_].who, "prepare", thing=reaction))


def why_not_dodge(field: Battlefield, id_: str) -> str:
    return "dodging" if field.places[id_].total_dodge else why_not_act(field, id_)


def total_dodge(field: Battlefield, id_: str) -> None:
    take_action(field, id_)
    field.mark(id_, total_dodge=True)
    field.facts.append(Did(field.figures[id_].who, "total_dodge"))


def why_not_interrupt(field: Battlefield, id_: str, to_dodge: bool = False) -> str:
    place = field.places[id_]
    objections = {
        "unable": not field.able([id_]),
        "narrating": id_ == field.fight.narrator,
        "dodging": to_dodge and place.total_dodge,
        "no_anarchy": not (place.prepared or field.anarchy(id_)),
        "has_narrated": to_dodge and place.narrated and not place.prepared,
    }
    return next((objection for objection, applies in objections.items() if applies), "")


def interrupt(field: Battlefield, id_: str, to_dodge: bool = False) -> None:
    """With its prepared reaction, or else an Anarchy point."""
    place = field.places[id_]
    if not place.prepared:
        field.spend_anarchy(id_)
    field.mark(id_, prepared="", interrupting=not to_dodge)
    if to_dodge:
        field.mark(id_, total_dodge=True, acted=place.acted or not place.prepared)
    field.facts.append(
        Did(
            field.figures[id_].who,
            "interrupt_dodge" if to_dodge else "interrupt",
            0,
            place.prepared,
            not place.prepared,
        )
    )


def break_in(field: Battlefield, id_: str, to_dodge: bool = False) -> None:
    """Interrupt the next to act."""
    if id_ != turns.next_to_act(field):
        turns.catch_up(field)
    interrupt(field, id_, to_dodge)


def act_again(field: Battlefield, id_: str) -> None:
    """After disengaging, for an Anarchy point."""
    field.spend_anarchy(id_)
    field.mark(id_, acted=False, broke_away=False)
    field.facts.append(Did(field.figures[id_].who, "act_again", paid=True))


def spend_point(field: Battlefield, id_: str) -> None:
    """For anything that the story calls for."""
    field.spend_anarchy(id_)
    field.facts.append(Did(field.figures[id_].who, "anarchy"))


def resupply(
    field: Battlefield, id_: str, weapon: Weapon, supply: Literal["spare", "empty", "last"]
) -> None:
    if supply == "last":
        field.spend_anarchy(id_)
    field.put(with_weapon(field.figures[id_], replace(weapon, supply=supply)))
    field.facts.append(
        Did(field.figures[id_].who, supply, thing=weapon.name, paid=supply == "last")
    )


def stabilise(field: Battlefield, id_: str) -> None:
    field.put(replace(field.figures[id_], stabilised=True))
    field.facts.append(Did(field.figures[id_].who, "stabilise"))


def engage(field: Battlefield, id_: str, other: str) -> None:
    for one, two in ((id_, other), (other, id_)):
        if two not in field.places[one].melee:
            field.mark(one, melee=(*field.places[one].melee, two))


def part(field: Battlefield, id_: str) -> None:
    """It is at close quarters with nobody, and neither holds nor is held."""
    for other, place in field.places.items():
        if id_ in place.melee or id_ in place.held_by:
            melee, held_by = (
                tuple(i for i in ids if i != id_) for ids in (place.melee, place.held_by)
            )
            field.mark(other, melee=melee, held_by=held_by)
    field.mark(id_, melee=(), held_by=())


def release(field: Battlefield, id_: str) -> None:
    """By the GM's hand."""
    part(field, id_)
    field.facts.append(Did(field.figures[id_].who, "release"))


def even_shares(field: Battlefield, id_: str) -> dict[str, int]:
    allies = [other for other in field.able(field.members(field.places[id_].side)) if other != id_]
    return dict(
        Counter(
            allies[hit % len(allies)] for hit in range(field.places[id_].covering if allies else 0)
        )
    )


def share_cover(field: Battlefield, id_: str, shares: Mapping[str, int]) -> None:
    for other, place in field.places.items():
        field.mark(
            other,
            covered={by: n for by, n in (place.covered | {id_: shares.get(other, 0)}).items() if n},
        )
    given = tuple((field.figures[other].who, n) for other, n in shares.items() if n)
    field.facts += [Covered(field.figures[id_].who, given)] * bool(given)


def set_marks(field: Battlefield, /, ids: Sequence[str], **marks: object) -> None:
    """By the GM's hand. Another world or attribute means another initiative."""
    if marks.keys() & {"world", "lower"}:
        marks["initiative"] = None
    for id_ in ids:
        field.mark(id_, **marks)


def set_initiative(field: Battlefield, id_: str, score: int) -> None:
    field.mark(id_, initiative=(figure := Figure.of(Term("by_hand", score))))
    field.facts.append(turns.Ranked(((field.figures[id_].who, figure),)))
