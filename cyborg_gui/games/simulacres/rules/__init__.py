"""Private. The rules, in plain Python: no Qt, no files, no chance."""
