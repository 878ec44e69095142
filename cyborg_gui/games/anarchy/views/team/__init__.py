"""The team: its sheets, the wizard, and the end of a run."""
