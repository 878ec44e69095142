"""One box that finds everything, and the list of a screen's keys."""
