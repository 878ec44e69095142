"""Private. The commands that need no window, each with its ``arguments`` and its ``run``."""
