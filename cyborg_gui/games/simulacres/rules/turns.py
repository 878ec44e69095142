"""When an exchange takes place: in this pass, once more in this pass, or in the next one."""

from collections.abc import Sequence

from cyborg_gui.engine.asking import Rule
from cyborg_gui.games.simulacres.rules import passes
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.rules.fight import Battlefield


def has_fought(now: Engagement, leads: Sequence[str]) -> bool:
    """Whether these have had their exchange of this pass. With none named, whether all have."""
    if not leads:
        return not now.waiting
    places = now.arena.places
    return set(leads).isdisjoint(now.waiting) and any(places[id_].acted for id_ in leads)


def play(arena: Battlefield, leads: Sequence[str]) -> Rule[None]:
    """The exchanges of these fighters; with none, the rest of the pass.

    The next pass begins first only if nobody would lose an exchange by it.
    """
    now = Engagement(arena)
    again: list[str] = []
    if not now.waiting:
        yield from passes.end_pass(arena)
    elif has_fought(now, leads):
        again = _reopen(arena, leads)
    yield from passes.fight(arena, leads or None, extra=bool(again))
    passes.declare(arena, again, acted=True)


def scene_for(now: Engagement, leads: Sequence[str]) -> Engagement:
    """The one in which ``play`` would have them fight, but for what the clocks bring."""
    is_reloading = not set(leads).isdisjoint(now.reloading)
    if not (is_reloading or has_fought(now, leads)):
        return now
    if not now.waiting:
        return Engagement(passes.coming(now.arena), firing=leads)
    if not has_fought(now, leads):
        return Engagement(now.arena, firing=leads)
    copy = now.arena.copy()
    _reopen(copy, leads)
    return Engagement(copy, firing=leads)


def _reopen(arena: Battlefield, leads: Sequence[str]) -> list[str]:
    """Let them fight once more, with those who would answer them. The fallen do not."""
    leads = [id_ for id_ in arena.able(leads) if arena.places[id_].acted]
    for id_ in leads:
        standing = arena.in_sight(arena.enemies(id_))
        target = arena.places[id_].target
        if standing and not (target in arena.places and arena.able([target])):
            arena.mark(id_, target=standing[0])
    duellists = [
        id_
        for id_ in arena.able(arena.places)
        if arena.places[id_].attacked or arena.places[id_].stance == "parry"
    ]
    trial = arena.copy()
    passes.declare(trial, [*leads, *duellists], acted=False)
    fighters = Engagement(trial, firing=leads).fighters(leads)
    again = [id_ for id_ in fighters if arena.places[id_].acted]
    passes.declare(arena, again, acted=False, attacked="")
    return again
