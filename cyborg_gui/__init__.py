"""Cyborg GM: character sheets and a game master's screen.

The public surface is the command line, ``cyborg_gui.cli.main`` and ``__version__``.
Every other module is private and may change in any release.
"""

__version__ = "0.1.0"
__all__ = ["__version__"]
