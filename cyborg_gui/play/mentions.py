"""Looking through every text for a few names, too many texts to parse them all."""

from msgspec import Struct

from cyborg_gui.core.markdown.links import Target
from cyborg_gui.play.writings import NamedKind


class Mention(Struct, frozen=True):
    source: Target
    name: str
    kind: NamedKind
    """Of the source, as is the name."""
    excerpt: str
