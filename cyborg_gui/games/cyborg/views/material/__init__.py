"""Private. The GM's own weapons, vehicles, poisons and skills."""
