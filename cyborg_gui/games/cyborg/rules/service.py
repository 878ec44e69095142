"""Joining and leaving the squad."""

from cyborg_gui.engine.people import Mustered


class Enrolled(Mustered, frozen=True, tag="cyborg.muster"):
    pass
