"""Private. The campaign file: changes, undo, the log, drafts, backups and upgrades."""

SUFFIX = ".cyborg"
