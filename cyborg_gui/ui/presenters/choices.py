"""A catalogue as the options of a drop-down list."""

from collections.abc import Mapping
from typing import Protocol

from cyborg_gui.core.language import local
from cyborg_gui.core.text import Text, sort_key


class Named(Protocol):
    @property
    def name(self) -> Text: ...


def named_options(catalogue: Mapping[str, Named], nothing: str = "") -> dict[str, str]:
    """Each id with its name, in the order of the names. ``nothing`` words a first, empty choice."""
    names = {id_: local(each.name) for id_, each in catalogue.items()}
    options = {"": nothing} if nothing else {}
    return options | dict(sorted(names.items(), key=lambda pair: sort_key(pair[1])))
