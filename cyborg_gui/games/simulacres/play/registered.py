"""The modules whose actions a file may name."""

from cyborg_gui.games.simulacres.play import actions, adventures

__all__ = ["actions", "adventures"]
