"""Private. The creation wizard."""
