"""Private. This game's records as cards, and the attack that is being set up."""
