"""Private. The catalogue of foes."""
