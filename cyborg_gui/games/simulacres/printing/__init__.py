"""Private. This game's pages."""
