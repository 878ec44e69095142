"""Private. Facts and ids put into words, in the current language."""

# Importing these registers how each fact is told.
from cyborg_gui.games.anarchy.wording import (
    attacks,
    care,
    karma,
    magic,
    narration,
    points,
    roleplay,
    rolls,
)

__all__ = ["attacks", "care", "karma", "magic", "narration", "points", "roleplay", "rolls"]
