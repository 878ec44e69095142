"""A Windows Python on Linux, for ``packaging/under_wine.py``."""
