"""Private. The roster and the live sheet."""
