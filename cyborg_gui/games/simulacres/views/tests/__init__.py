"""Private. Tests, duels and resistance."""
