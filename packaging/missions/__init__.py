"""The sources of the ready missions, one folder a game."""
