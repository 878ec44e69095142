"""Private. Qt item models over this game's records."""
