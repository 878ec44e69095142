"""Private. This game's screens."""
