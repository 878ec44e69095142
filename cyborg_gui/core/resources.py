"""Finding the files that ship with the program."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

import tomli  # The compiled twin of tomllib: it reads the tables in under half the time.

FACES = ("FiraSans-Regular", "FiraSans-SemiBold", "Rajdhani-Bold")
"""Regular, bold and title."""
ITALIC_FACES = ("FiraSans-Italic", "FiraSans-SemiBoldItalic")
"""Regular and bold, for paper."""
_PACKAGE = Path(__file__).resolve().parent.parent


def resource(*parts: str) -> Path:
    """A path under resources/: inside the package in a wheel or bundle, beside it in a checkout."""
    packed = _PACKAGE / "resources"
    return (packed if packed.is_dir() else _PACKAGE.parent / "resources").joinpath(*parts)


def read_table(*parts: str) -> dict[str, Any]:
    """A TOML file of resources/, for its reader to convert to a type."""
    return tomli.loads(resource(*parts).read_text(encoding="utf-8"))


def font_file(face: str) -> Path:
    """The TTF of one of the ``FACES``."""
    package = "fontpkg_rajdhani" if face.startswith("Rajdhani") else "fontpkg_fira_sans"
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent / "files" / f"{face}.ttf"


def manual_folder() -> Path:
    packed = resource("manual")
    return packed if packed.is_dir() else _PACKAGE.parent / "docs"
