"""The modules whose actions a file may name."""

from cyborg_gui.games.anarchy.play import actions

__all__ = ["actions"]
