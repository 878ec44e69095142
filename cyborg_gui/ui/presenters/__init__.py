"""Private. What the shared screens show and do, in plain Python with no Qt."""
