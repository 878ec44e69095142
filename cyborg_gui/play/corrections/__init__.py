"""Correcting a finished action: rewind, play forward again, and save the difference as one step."""
