"""Why an action that was set up earlier may no longer make sense."""

from typing import Literal

from msgspec import Struct

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import Text
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.records import Value


class Cast(Struct, frozen=True):
    """Who acts and on whom, by their ids. Outside a fight there is no ``fight``."""

    fight: str = ""
    actors: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()


class Objection(Value, frozen=True):
    """``about`` is the id of a figure. ``words`` has its name, or the reason for a refusal."""

    kind: Literal[
        "absent",
        "refused",
        "stopped",
        "down",
        "left",
        "acted",
        "out_of_turn",
        "standing",
        "not_due",
    ]
    about: str = ""
    words: Text = ""

    @property
    def is_final(self) -> bool:
        """Whether the rules cannot play the action at all. The GM may overrule the others."""
        return self.kind in ("absent", "refused", "stopped")

    def same_as(self, other: "Objection") -> bool:
        return (self.kind, self.about) == (other.kind, other.about)

    def in_words(self) -> str:
        sentences = {
            "absent": _("Someone in this action is no longer there."),
            "refused": "{name}",
            "stopped": _("The fight is not running."),
            "down": _("{name} can no longer act."),
            "left": _("{name} has left the fight."),
            "acted": _("{name} has already acted."),
            "out_of_turn": _("It is no longer the turn of {name}."),
            "standing": _("{name} is still fighting."),
            "not_due": _("This event is no longer due."),
        }
        return sentences[self.kind].format(name=local(self.words))


def objections_in(arena: AnyArena, cast: Cast, takes_a_turn: bool = True) -> list[Objection]:
    """Those that hold in any game's fight."""
    found = [] if arena.fight.status == "running" else [Objection("stopped")]
    if any(id_ not in arena.places for id_ in (*cast.actors, *cast.targets)):
        return [*found, Objection("absent")]
    for id_ in (*cast.actors, *cast.targets):
        if arena.places[id_].exit:
            found.append(Objection("left", id_, arena.figures[id_].name))
    for id_ in cast.actors:
        if not arena.can_act(id_):
            found.append(Objection("down", id_, arena.figures[id_].name))
        if takes_a_turn and arena.places[id_].acted:
            found.append(Objection("acted", id_, arena.figures[id_].name))
    return found
