"""Private. What the fight screen of any game shows and does."""
