"""Private. What the combat trackers of all games share."""
