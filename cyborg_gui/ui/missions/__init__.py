"""Private. Missions: their preparation, their scenes in play, and their log."""
