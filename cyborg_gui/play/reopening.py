"""Undo after a paid reroll reopens the saved action, so that its other dice are not lost."""

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.play.action import decoded
from cyborg_gui.play.origins import Rolled, origin_of
from cyborg_gui.play.waiting import Begun
from cyborg_gui.store.history import History


class Reopening(Struct, frozen=True):
    begun: Begun
    """The action as it would wait again."""
    takes_the_reroll: bool
    """Or else the last die, when other rolls have been typed since."""


def reopening(history: History) -> Reopening | None:
    """Of the last step. ``None`` unless it is an action with such a reroll."""
    top = history.to_undo()
    rolled = origin_of(history.origin(top.id)) if top else None
    if not (isinstance(rolled, Rolled) and rolled.gestures and (action := decoded(rolled.action))):
        return None
    gestures = rolled.gestures
    begun = Begun(
        rolled.action,
        rolled.kept,
        tolerated=rolled.tolerated,
        step=gestures[0].step,
        gestures=gestures,
    )
    rank = max(rank for rank, gesture in enumerate(gestures) if gesture.rerolls)
    after_its_own_dice = gestures[rank + 2 :]
    if after_its_own_dice and action.has_separate_rolls:
        return Reopening(begun.without_last_gesture(), takes_the_reroll=False)
    earlier = replace(begun, action=gestures[rank].action, gestures=gestures[:rank])
    return Reopening(earlier, takes_the_reroll=True)
