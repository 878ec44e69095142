"""What is this game's own in who comes, goes and is seen."""

from collections.abc import Sequence

from cyborg_gui.engine import lineup
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.rules.fighters import Foe, with_states


def reveal_to_all(arena: Battlefield, ids: Sequence[str]) -> None:
    """The humans present see a true form, which no human can bear."""
    lineup.show(arena, ids, "revealed")
    standing = map(arena.figures.__getitem__, arena.able(arena.places))
    humans = [human for human in standing if isinstance(human, Foe) and human.kind == "human"]
    arena.put(*(with_states(human, "unconscious") for human in humans))
    lineup.announce(arena, "fainted", [human.id for human in humans])
