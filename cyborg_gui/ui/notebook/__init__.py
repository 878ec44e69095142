"""Private. The notebook's screen."""
