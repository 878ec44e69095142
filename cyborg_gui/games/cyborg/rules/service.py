"""Joining and leaving the squad."""

from cyborg_gui.engine.people import Mustered


class Enrolled(Mustered, frozen=True, tag="cyborg.muster"):
    """Under the tag that this game's files have for it, and told in its own words."""
