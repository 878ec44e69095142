"""How a text names a picture of the campaign. The same path works in an exported folder."""

import re

_PATH = re.compile(r"pictures/([0-9a-f]{24})\.jpg")


def picture_path(id_: str) -> str:
    return f"pictures/{id_}.jpg"


def picture_markup(id_: str) -> str:
    return f"![]({picture_path(id_)})"


def picture_at(path: str) -> str:
    """The id that a path stands for. Empty for any other path."""
    found = _PATH.fullmatch(path)
    return found[1] if found else ""


def pictures_named(text: str) -> list[str]:
    return _PATH.findall(text)
