"""Private. Setting up tests, duels and resistance."""
