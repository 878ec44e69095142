"""Private. The players' characters in any game: their list, their wizard, their sheet's frame."""
