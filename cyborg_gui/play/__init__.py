"""Private. Running a game against a campaign: the referee, fights, the roster and ``Game``."""
