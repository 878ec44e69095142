"""Private. The Print screen."""
