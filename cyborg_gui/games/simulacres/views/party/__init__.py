"""Private. The party, its sheets and its wizard."""
