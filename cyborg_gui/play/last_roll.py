"""The last action that the referee played, or an earlier one, as the corrections have left it."""

from msgspec import Struct

from cyborg_gui.play.action import Action, Played, decoded
from cyborg_gui.play.origins import Corrected, origin_of
from cyborg_gui.store.history import History

_MOST_ROLLS_SINCE = 10


class LastRoll(Struct, frozen=True):
    step: int
    """The step that first played it, which its entries in the log go on naming."""
    played: Played
    on_top: bool
    """Whether nothing has happened since, but for the answers to events."""


def last_roll(history: History, before: int = 0) -> LastRoll | None:
    """``before`` a step, the corrections that came after it are not seen."""
    top_id = history.last_but_asides()
    found = history.last_roll(before=before or top_id + 1)
    while found:
        step_id, body = found
        origin = origin_of(body)
        if isinstance(origin, Played):
            return LastRoll(step_id, origin, step_id == top_id)
        if not isinstance(origin, Corrected):
            return None
        if origin.plays:
            on_top = origin.ends_with_roll and step_id == top_id
            return LastRoll(origin.last_roll, origin.plays[-1], on_top)
        found = history.last_roll(before=origin.start)  # It left no roll standing.
    return None


def roll_at(history: History, step_id: int) -> LastRoll | None:
    """``None`` if that step is no roll, or was undone or removed."""
    last = last_roll(history)
    if last and last.step == step_id:
        return last
    played = origin_of(history.origin(step_id))
    if not isinstance(played, Played):
        return None
    plays: tuple[Played, ...] = (played,)
    for _step, body in history.since(step_id):
        if isinstance(origin := origin_of(body), Corrected):
            plays = origin.changed.get(step_id, plays)
    return LastRoll(step_id, plays[-1], on_top=False) if plays else None


def last_action_of_a_screen(history: History) -> Action | None:
    """A few rolls in place, such as a table's, may have come since."""
    last = last_roll(history)
    for _roll in range(_MOST_ROLLS_SINCE):
        action = decoded(last.played.action) if last else None
        if not (last and action and action.is_asked_in_place):
            return action
        earlier = last_roll(history, before=last.step)
        last = roll_at(history, earlier.step) if earlier else None
    return None


def was_asked_in_place(history: History, step_id: int) -> bool:
    played = origin_of(history.origin(step_id))
    action = decoded(played.action) if isinstance(played, Played) else None
    return action is not None and action.is_asked_in_place
