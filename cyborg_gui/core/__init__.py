"""Private. Text, language, errors and files. It knows nothing of games."""
