"""Private. Widgets that know nothing of campaigns."""
