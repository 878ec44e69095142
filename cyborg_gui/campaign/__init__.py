"""Private. The campaign file: records, transactions, undo and the log."""
