"""Private. What each step of the creation wizard shows and does."""
