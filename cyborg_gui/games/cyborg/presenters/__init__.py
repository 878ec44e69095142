"""Private. What this game's screens show and do, in plain Python with no Qt."""
