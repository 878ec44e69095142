"""Who is in a fight: joining, leaving, changing side, being seen, and how each came out of it."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from msgspec.structs import asdict, replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.fight import AnyArena, Casualty, Move, Side, WayOut
from cyborg_gui.engine.labels import label_apart, next_label
from cyborg_gui.engine.people import BaseFoe, BaseOpponent, Person, Visibility
from cyborg_gui.engine.records import Fact, Value, Who, edited


class Began(Fact, frozen=True, tag="fight_began"):
    TOPIC = "fight"
    name: Text

    @property
    def names_its_fight(self) -> bool:
        return True


FinalState: TypeAlias = Literal["standing", "down", "dead", "fled", "surrendered", "gone"]


class Finish(Value, frozen=True):
    """How one figure came out of a fight."""

    who: Who
    state: FinalState
    dealt: int = 0
    felled: int = 0
    dying: bool = False
    machine: bool = False
    stabilised: bool = False


class Ended(Fact, frozen=True, tag="fight_ended"):
    TOPIC = "fight"
    name: Text
    winner: Side | None
    finishes: tuple[Finish, ...]

    @property
    def names_its_fight(self) -> bool:
        return True


def add_foes(
    arena: AnyArena,
    foe: BaseFoe,
    ids: Sequence[str],
    side: str,
    visibility: Visibility | None = None,
) -> None:
    """Copies, with labels that were never used in this fight."""
    copies = []
    alone = len(ids) == 1
    for id_ in ids:
        name = next_label(arena, foe.name, alone)
        cover = foe.cover
        if cover == foe.name:
            cover = name
        elif cover:
            cover = next_label(arena, cover, alone)
        personal = {
            "id": id_,
            "name": name,
            "cover": cover,
            "source": foe.id,
            "visibility": visibility or arena.usual_visibility(foe),
        }
        copies.append(arena.OPPONENT(**{**asdict(foe), **personal}))
    join(arena, copies, side)


def join(arena: AnyArena, figures: Sequence[Person], side: str = "") -> None:
    """With no side, the players'."""
    side = side or arena.fight.sides[0].id
    arena.put(*figures)
    arena.places.update((f.id, arena.PLACE(f.id, side, f.who.player)) for f in figures)
    arena.set(left_out=tuple(i for i in arena.fight.left_out if i not in arena.places))
    announce(arena, "joined", [figure.id for figure in figures], side)


def join_as_is(arena: AnyArena, person: BaseOpponent, side: str) -> None:
    """A person keeps their name and their cover, so a copy that has either takes a number."""
    join(arena, [person], side)
    for copy in arena.foes().values():
        if not copy.unique:
            name = label_apart(arena, copy.name, person)
            cover = name if copy.cover == copy.name else label_apart(arena, copy.cover, person)
            arena.put(edited(copy, name=name, cover=cover))


def remove(arena: AnyArena, ids: Sequence[str]) -> None:
    """A foe's copy is deleted. A character, a follower or a person only leaves the fight."""
    announce(arena, "removed", ids)
    for id_ in ids:
        _remember_if_fallen(arena, id_)
        figure = arena.figures.pop(id_)
        if arena.places.pop(id_).player or figure.follows_someone:
            arena.set(left_out=(*arena.fight.left_out, id_))
        elif isinstance(figure, BaseOpponent) and not figure.unique:
            arena.removed.append(figure)


def _remember_if_fallen(arena: AnyArena, id_: str) -> None:
    fight = arena.fight
    place = arena.places[id_]
    if fight.events and fight.round and not (arena.can_act(id_) or place.began_down):
        others = (each for each in fight.cleared if each.id != id_)
        arena.set(cleared=(*others, Casualty(id_, place.side, arena.copied_from(id_))))


def leave(arena: AnyArena, ids: Sequence[str], how: WayOut | None) -> None:
    """``None`` brings them back."""
    for id_ in ids:
        arena.mark(id_, exit=how)
    announce(arena, how or "returned", ids)


def change_side(arena: AnyArena, ids: Sequence[str], side: Side) -> None:
    if side not in arena.fight.sides:
        arena.add_side(side)
    for id_ in ids:
        arena.mark(id_, side=side.id, target="", exit=None)
    announce(arena, "changed_side", ids, side.id)


def show(arena: AnyArena, ids: Sequence[str], visibility: Visibility) -> None:
    """Hide, disguise or reveal these foes. Characters are always seen."""
    for id_ in ids:
        foe = arena.figures[id_]
        if isinstance(foe, arena.OPPONENT) and foe.visibility != visibility:
            arena.put(foe := replace(foe, visibility=visibility))
            if arena.fight.status != "prepared":
                form = foe.revealed_as() if visibility == "revealed" else ""
                arena.facts.append(arena.SEEN(foe.who, visibility, form))


def announce(arena: AnyArena, move: Move, ids: Iterable[str], side: str = "") -> None:
    """Preparation is not part of the story."""
    people = tuple(arena.figures[id_].who for id_ in ids)
    if people and arena.fight.status != "prepared":
        arena.facts.append(arena.MOVED(move, people, arena.fight.side(side) if side else None))


def final_state(arena: AnyArena, id_: str) -> FinalState:
    if way_out := arena.places[id_].exit:
        return way_out
    if arena.is_dead(id_):
        return "dead"
    return "standing" if arena.can_act(id_) else "down"


def close(arena: AnyArena) -> None:
    """The summary is the players' too, so it leaves out the foes that they never knew of."""
    finishes = []
    for id_, place in arena.places.items():
        if not (who := arena.figures[id_].who).hidden:
            finish = Finish(
                who,
                final_state(arena, id_),
                place.dealt,
                place.felled,
                dying=arena.is_dying(id_),
                machine=arena.is_machine(id_),
                stabilised=arena.is_stabilised(id_),
            )
            finishes.append(finish)
    standing = arena.sides_standing()
    arena.set(status="ended")
    arena.facts.append(
        Ended(arena.fight.name, standing[0] if len(standing) == 1 else None, tuple(finishes))
    )
