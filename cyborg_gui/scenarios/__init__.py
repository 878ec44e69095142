"""Missions that the program supplies: those that ship ready to play, and drafts."""
