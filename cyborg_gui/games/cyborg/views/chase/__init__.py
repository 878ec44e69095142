"""Private. The chase screen."""
