"""Private. Missions: their preparation, their closing and their log."""
