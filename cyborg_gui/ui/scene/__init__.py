"""Private. The screen on which a mission is played."""
