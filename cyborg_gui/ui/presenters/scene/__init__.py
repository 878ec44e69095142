"""A mission in play, scene by scene."""
