"""Private. Facts and ids put into words, in the current language."""

# Importing these registers how each fact is told.
from cyborg_gui.games.simulacres.wording import blows, healing, passes, rolls

__all__ = ["blows", "healing", "passes", "rolls"]
