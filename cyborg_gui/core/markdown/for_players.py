"""A text for those who may read its words, but not the GM's asides nor where links lead."""

import re

from cyborg_gui.core.markdown.asides import comments_in, opens_an_aside
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.markdown.reader import WIKI_LINK

# A path is how some programs link to another note, so it is a name too.
_TO_A_NOTE = re.compile(
    r"(?<!!)\[([^\[\]]*)\]\((?!<?(?:https?://|mailto:))(?:[^()\n]|\([^()\n]*\))*\)", re.IGNORECASE
)
_GONE = "\0"
_EMPTIED_LINES = re.compile(r"^(?:[ \t>]|[-*+] )*\0[\0 \t]*(?:\n|\Z)", re.MULTILINE)
_BARE_QUOTE = re.compile(r"[ >]*>(?: *\[![^\]]*\][+-]?)? *")


def for_players(source: str) -> str:
    return _without_link_targets(_without_asides(source))


def _without_asides(source: str) -> str:
    """Both kinds are found in the whole text first, as taking out one may unmake the other."""
    text = re.sub(r"\r\n?", "\n", source).replace(_GONE, "\ufffd")
    hidden = {n for block in parse(text) if block.secret for n in range(*block.lines)}
    comments = list(comments_in(text))
    if not (hidden or comments):
        return source
    letters = list(text)
    for comment in comments:
        letters[comment.start() : comment.end()] = _GONE * len(comment[0])
    start = 0
    for number, line in enumerate(text.split("\n")):
        is_its_frame = _BARE_QUOTE.fullmatch(line) and (
            number - 1 in hidden or opens_an_aside(line)
        )
        if number in hidden or is_its_frame:
            hidden.add(number)
            letters[start : start + len(line)] = _GONE * len(line)
        start += len(line) + 1
    kept = _EMPTIED_LINES.sub("", "".join(letters))
    # A gap would show where something was.
    return re.sub(r" \0+(?= |$)|\0+", "", kept, flags=re.MULTILINE).strip("\n")


def _without_link_targets(source: str) -> str:
    """``[[true name|shown]]`` leaves “shown”. A link to the web stays."""
    shown = WIKI_LINK.sub(lambda link: (link[2] or "").strip() or link[1].strip(), source)
    return _TO_A_NOTE.sub(r"\1", shown)
