"""Private. Cyborg Anti-Alien."""
