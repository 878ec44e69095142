"""What is this game's own in who comes, goes and is seen."""

from collections.abc import Sequence

from cyborg_gui.engine import cast
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.rules.fighters import Foe, with_states


def reveal_to_all(field: Battlefield, ids: Sequence[str]) -> None:
    """The humans present see a true form, which no human can bear."""
    cast.show(field, ids, "revealed")
    standing = map(field.figures.__getitem__, field.able(field.places))
    humans = [human for human in standing if isinstance(human, Foe) and human.kind == "human"]
    field.put(*(with_states(human, "unconscious") for human in humans))
    cast.announce(field, "fainted", [human.id for human in humans])
