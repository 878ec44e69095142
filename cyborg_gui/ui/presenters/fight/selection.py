"""Moving a selection among figures."""

from collections.abc import Sequence

from cyborg_gui.engine.fight import AnyArena


def toggled(ids: tuple[str, ...], id_: str) -> tuple[str, ...]:
    """The last one cannot be taken out."""
    return (tuple(i for i in ids if i != id_) or ids) if id_ in ids else (*ids, id_)


def neighbour(ids: Sequence[str], current: str, step: int) -> str:
    return ids[(ids.index(current) + step) % len(ids)] if current in ids else ids[0]


def in_view_order(arena: AnyArena) -> list[str]:
    return [id_ for side in arena.fight.sides for id_ in arena.members(side.id)]
