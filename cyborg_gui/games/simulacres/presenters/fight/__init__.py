"""Private. What this game's fight screen shows and does."""
