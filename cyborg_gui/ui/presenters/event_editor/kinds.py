"""The kinds of when and of then that can be offered, each as it is first filled in."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from cyborg_gui.core.language import N_, _, pgettext
from cyborg_gui.engine import event_rules, events
from cyborg_gui.engine.events import Group, Then, When
from cyborg_gui.engine.fight import PARTY
from cyborg_gui.engine.game_time import Moment
from cyborg_gui.ui.presenters.event_editor.choices import Choices

WhenKind: TypeAlias = Literal[
    "words", "round", "fallen", "health", "clock", "time", "scene", "clue"
]
ThenKind: TypeAlias = Literal[
    "arrive",
    "person",
    "fled",
    "surrendered",
    "reveal",
    "modifier",
    "clock",
    "table",
    "handout",
    "reminder",
]

WHEN_LABELS: dict[WhenKind, str] = {
    "words": N_("In words"),
    "round": N_("Round"),
    "fallen": N_("Losses"),
    "health": N_("Wound"),
    "clock": N_("Clock"),
    "time": N_("Time of day"),
    "scene": N_("Scene"),
    "clue": N_("Clue"),
}
NEW_CLOCK = "new"
"""In place of the id of a clock that is made with the event."""


def then_labels() -> dict[ThenKind, str]:
    return {
        "arrive": _("Reinforcements"),
        "person": _("Someone"),
        "fled": _("Retreat"),
        "surrendered": pgettext("event", "Surrender"),
        "reveal": _("Unmasking"),
        "modifier": _("Modifier"),
        "clock": _("Clock"),
        "table": _("Table"),
        "handout": _("Handout"),
        "reminder": _("Reminder"),
    }


def first_whens(choices: Choices) -> dict[WhenKind, When]:
    offered: dict[WhenKind, When] = {"words": events.InWords()}
    if choices.arena:
        crowd, count = choices.crowd()
        leader, health = choices.leader()
        offered["round"] = events.RoundBegins(max(3, choices.arena.fight.round + 1))
        next_to_fall = event_rules.fallen(choices.arena, crowd) + 1
        offered["fallen"] = events.Fallen(crowd, max(2 if count > 2 else 1, next_to_fall))
        offered["health"] = events.HealthBelow(leader, max(1, health // 2))
    elif choices.has_fights():  # A mission's event looks at whichever fight is running.
        offered["round"] = events.RoundBegins(3)
        offered["fallen"] = events.Fallen(Group(), 2)
        offered["health"] = events.HealthBelow(Group(side=PARTY), 2)
    offered["clock"] = events.ClockFills(next((each.id for each in choices.clocks()), NEW_CLOCK))
    offered["time"] = events.TimeComes(Moment(0))
    if choices.parts("scene"):
        offered["scene"] = events.SceneEntered(choices.next_part("scene"))
    if choices.parts("clue"):
        offered["clue"] = events.ClueFound(choices.next_part("clue"))
    return offered


def first_thens(choices: Choices, when: When, others: Sequence[Then]) -> dict[ThenKind, Then]:
    """They follow from the ``when``, and from the ``others`` of the same event."""
    offered: dict[ThenKind, Then] = {}
    if choices.bestiary:
        offered["arrive"] = events.FoesArrive(choices.likeliest_foe(), 2)
    if choices.people:
        offered["person"] = events.PersonArrives(next(iter(choices.people)))
    shaken = _shaken_by(choices, when)
    offered["fled"] = events.FoesLeave("fled", shaken)
    offered["surrendered"] = events.FoesLeave("surrendered", shaken)
    if choices.has_something_to_reveal(others):
        offered["reveal"] = events.FoesRevealed()
    if choices.modifiers:
        offered["modifier"] = events.ModifierChanges(next(iter(choices.modifiers)))
    watched = when.clock if isinstance(when, events.ClockFills) else ""
    movable = (each.id for each in choices.clocks() if not each.deadline and each.id != watched)
    offered["clock"] = events.ClockMoves(next(movable, NEW_CLOCK))
    if choices.tables:
        offered["table"] = events.TableRolled(next(iter(choices.tables)))
    if choices.parts("handout"):
        offered["handout"] = events.HandoutShown(choices.next_part("handout"))
    offered["reminder"] = events.Reminder("")
    return offered


def _shaken_by(choices: Choices, when: When) -> Group:
    """Those whom it is about, if they are foes and any can be left. Otherwise all the foes."""
    if not isinstance(when, events.Fallen | events.HealthBelow):
        return Group()
    group = when.group
    is_wiped_out = isinstance(when, events.Fallen) and choices.words.is_single(group)
    if is_wiped_out or group.side == PARTY or group not in choices.groups(with_the_party=False):
        return Group()
    return group


def kind_of(when: When) -> str:
    """Its tag, which is its key in ``WHEN_LABELS``."""
    return str(when.__struct_config__.tag)
