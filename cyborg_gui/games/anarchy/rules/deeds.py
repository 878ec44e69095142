"""What a figure does without dice. Each deed has its objection, which the GM may override."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.engine.totals import Term, Total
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


def why_not_act(arena: Battlefield, id_: str) -> str:
    place = arena.places[id_]
    if not arena.able([id_]):
        return "unable"
    if place.interrupting:
        return ""
    if place.acted:
        return "has_acted"
    return "" if id_ in (arena.fight.narrator, turns.next_to_act(arena)) else "out_of_turn"


def take_action(arena: Battlefield, id_: str) -> None:
    """An interruption leaves the action of its own narration."""
    turns.come_to(arena, id_)
    if arena.places[id_].interrupting:
        arena.mark(id_, interrupting=False)
    else:
        arena.mark(id_, acted=True)


def act(arena: Battlefield, id_: str) -> None:
    """Spend its action on something that needs no roll."""
    take_action(arena, id_)
    arena.facts.append(Did(arena.figures[id_].who, "act"))


def why_not_move(arena: Battlefield, id_: str, metres: int) -> str:
    place = arena.places[id_]
    metatype = sheet.metatype(arena.book, arena.figures[id_])
    objections = {
        "held": arena.holders(id_),
        "engaged": arena.at_close_quarters(id_),
        "too_far": place.moved + metres > metatype.run,
        "has_acted": place.moved + metres > metatype.walk and place.acted and not place.running,
    }
    return next((objection for objection, applies in objections.items() if applies), "")


def move(arena: Battlefield, id_: str, metres: int) -> None:
    """Going further than a walk is running, which takes the action."""
    turns.come_to(arena, id_)
    arena.mark(id_, moved=arena.places[id_].moved + metres)
    if arena.places[id_].moved > sheet.metatype(arena.book, arena.figures[id_]).walk:
        arena.mark(id_, acted=True, running=True)
    arena.facts.append(Did(arena.figures[id_].who, "move", metres))


def prepare(arena: Battlefield, id_: str, reaction: Text) -> None:
    """Spend its action on a reaction, with which it may interrupt for free."""
    take_action(arena, id_)
    arena.mark(id_, prepared=reaction)
    arena.facts.append(Did(arena.figures[id_].who, "prepare", thing=reaction))


def why_not_dodge(arena: Battlefield, id_: str) -> str:
    return "dodging" if arena.places[id_].total_dodge else why_not_act(arena, id_)


def total_dodge(arena: Battlefield, id_: str) -> None:
    take_action(arena, id_)
    arena.mark(id_, total_dodge=True)
    arena.facts.append(Did(arena.figures[id_].who, "total_dodge"))


def why_not_interrupt(arena: Battlefield, id_: str, to_dodge: bool = False) -> str:
    place = arena.places[id_]
    objections = {
        "unable": not arena.able([id_]),
        "narrating": id_ == arena.fight.narrator,
        "dodging": to_dodge and place.total_dodge,
        "no_anarchy": not (place.prepared or arena.anarchy(id_)),
        "has_narrated": to_dodge and place.narrated and not place.prepared,
    }
    return next((objection for objection, applies in objections.items() if applies), "")


def interrupt(arena: Battlefield, id_: str, to_dodge: bool = False) -> None:
    """With its prepared reaction, or else an Anarchy point."""
    place = arena.places[id_]
    if not place.prepared:
        arena.spend_anarchy(id_)
    arena.mark(id_, prepared="", interrupting=not to_dodge)
    if to_dodge:
        arena.mark(id_, total_dodge=True, acted=place.acted or not place.prepared)
    deed: Deed = "interrupt_dodge" if to_dodge else "interrupt"
    who = arena.figures[id_].who
    arena.facts.append(Did(who, deed, thing=place.prepared, paid=not place.prepared))


def break_in(arena: Battlefield, id_: str, to_dodge: bool = False) -> None:
    """Interrupt the next to act."""
    if id_ != turns.next_to_act(arena):
        turns.catch_up(arena)
    interrupt(arena, id_, to_dodge)


def why_not_act_again(arena: Battlefield, id_: str) -> str:
    """Only one who has just disengaged by a test can buy another action."""
    if not arena.places[id_].broke_away:
        return "has_acted"
    return "" if arena.anarchy(id_) else "no_point"


def act_again(arena: Battlefield, id_: str) -> None:
    """After disengaging, for an Anarchy point."""
    arena.spend_anarchy(id_)
    arena.mark(id_, acted=False, broke_away=False)
    arena.facts.append(Did(arena.figures[id_].who, "act_again", paid=True))


def spend_point(arena: Battlefield, id_: str) -> None:
    """For anything that the story calls for."""
    arena.spend_anarchy(id_)
    arena.facts.append(Did(arena.figures[id_].who, "anarchy"))


def why_not_find_magazine(arena: Battlefield, id_: str, weapon: Weapon) -> str:
    if weapon.supply != "empty":
        return "loaded"
    return "" if arena.anarchy(id_) else "no_point"


def resupply(
    arena: Battlefield, id_: str, weapon: Weapon, supply: Literal["spare", "empty", "last"]
) -> None:
    """Change magazine, run out, or find a last one for an Anarchy point."""
    if supply == "last":
        arena.spend_anarchy(id_)
    arena.put(with_weapon(arena.figures[id_], replace(weapon, supply=supply)))
    arena.facts.append(
        Did(arena.figures[id_].who, supply, thing=weapon.name, paid=supply == "last")
    )


def stabilise(arena: Battlefield, id_: str) -> None:
    arena.put(replace(arena.figures[id_], stabilised=True))
    arena.facts.append(Did(arena.figures[id_].who, "stabilise"))


def engage(arena: Battlefield, id_: str, other: str) -> None:
    """Put the two at close quarters with each other."""
    for one, two in ((id_, other), (other, id_)):
        if two not in arena.places[one].melee:
            arena.mark(one, melee=(*arena.places[one].melee, two))


def part(arena: Battlefield, id_: str) -> None:
    """It is at close quarters with nobody, and neither holds nor is held."""
    for other, place in arena.places.items():
        if id_ in place.melee or id_ in place.held_by:
            melee, held_by = (
                tuple(i for i in ids if i != id_) for ids in (place.melee, place.held_by)
            )
            arena.mark(other, melee=melee, held_by=held_by)
    arena.mark(id_, melee=(), held_by=())


def release(arena: Battlefield, id_: str) -> None:
    """By the GM's hand."""
    part(arena, id_)
    arena.facts.append(Did(arena.figures[id_].who, "release"))


def even_shares(arena: Battlefield, id_: str) -> dict[str, int]:
    """The hits of its covering fire, dealt out in turn to its allies."""
    allies = [other for other in arena.able(arena.members(arena.places[id_].side)) if other != id_]
    return dict(
        Counter(
            allies[hit % len(allies)] for hit in range(arena.places[id_].covering if allies else 0)
        )
    )


def share_cover(arena: Battlefield, id_: str, shares: Mapping[str, int]) -> None:
    """These dice of defence replace any that it had given."""
    for other, place in arena.places.items():
        arena.mark(
            other,
            covered={by: n for by, n in (place.covered | {id_: shares.get(other, 0)}).items() if n},
        )
    given = tuple((arena.figures[other].who, n) for other, n in shares.items() if n)
    if given:
        arena.facts.append(Covered(arena.figures[id_].who, given))


def set_marks(arena: Battlefield, /, ids: Sequence[str], **marks: object) -> None:
    """By the GM's hand. Another world or attribute means another initiative."""
    for id_ in ids:
        before = _kind_of_initiative(arena, id_)
        arena.mark(id_, **marks)
        if arena.places[id_].world == sheet.world_of(arena.figures[id_]):
            arena.mark(id_, world=None)  # Its own again, which it follows from then on.
        if _kind_of_initiative(arena, id_) != before:
            turns.keep_narrator(arena)
            arena.mark(id_, initiative=None)


def _kind_of_initiative(arena: Battlefield, id_: str) -> tuple[str, bool]:
    world = arena.world(id_)
    return world, arena.places[id_].lower and world == "physical"


def set_initiative(arena: Battlefield, id_: str, score: int) -> None:
    turns.keep_narrator(arena)
    total = Total.of(Term("by_hand", score))
    arena.mark(id_, initiative=total)
    arena.facts.append(turns.Ranked(((arena.figures[id_].who, total),)))


def set_turn(
    arena: Battlefield, id_: str, initiative: int | None, defences: int, surprised: bool
) -> None:
    """By the GM's hand. With no ``initiative``, it keeps the one that it has, with its terms."""
    set_marks(arena, [id_], defences=defences, surprised=surprised)
    if initiative is not None:
        set_initiative(arena, id_, initiative)
