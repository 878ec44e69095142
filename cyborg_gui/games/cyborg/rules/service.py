"""Joining and leaving the squad."""

from cyborg_gui.core.people import Mustered


class Enrolled(Mustered, frozen=True, tag="cyborg.muster"):
    pass
