"""Private. This game's records as cards, and the tracker's selection."""
