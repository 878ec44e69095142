"""Building an event, and listing those that a mission has prepared."""
