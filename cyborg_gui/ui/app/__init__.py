"""Private. The main window: its menus, its rail, and opening campaigns."""

import builtins
from importlib import import_module

# PySide hooks every later import and reads each module's source, in search of its optional
# "features". We use none, and the search is a twentieth of the start.
import_module("PySide6.QtCore")
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
