"""Private. Facts and ids put into words, in the current language."""

# Importing these registers how each fact is told.
from cyborg_gui.games.cyborg.wording import attacks, by_hand, care, chases, checks, debriefs, fights

__all__ = ["attacks", "by_hand", "care", "chases", "checks", "debriefs", "fights"]
