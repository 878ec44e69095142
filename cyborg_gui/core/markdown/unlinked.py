"""A text for those who may read its words, but not what its links lead to."""

import re

from cyborg_gui.core.markdown.reader import WIKI_LINK

# A path is how some programs link to another note, so it is a name too.
_TO_A_NOTE = re.compile(
    r"(?<!!)\[([^\[\]]*)\]\((?!<?(?:https?://|mailto:))(?:[^()\n]|\([^()\n]*\))*\)", re.IGNORECASE
)


def without_link_targets(source: str) -> str:
    """``[[true name|shown]]`` leaves “shown”. A link to the web stays."""
    shown = WIKI_LINK.sub(lambda link: (link[2] or "").strip() or link[1].strip(), source)
    return _TO_A_NOTE.sub(r"\1", shown)
