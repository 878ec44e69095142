"""The modules whose actions a file may name."""

from cyborg_gui.games.cyborg.play import actions, debriefing

__all__ = ["actions", "debriefing"]
