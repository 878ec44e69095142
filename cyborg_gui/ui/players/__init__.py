"""The second window, which the players look at."""
