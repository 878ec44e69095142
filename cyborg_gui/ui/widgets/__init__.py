"""Private. Widgets that know the session, and that several screens use."""
