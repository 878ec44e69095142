"""How an exported scene, clue or entry is laid out in Markdown, and read again.

What the players may know stands in Obsidian's callouts. All that is outside them is the GM's alone.
"""

import re

from msgspec import Struct

from cyborg_gui.core.language import _
from cyborg_gui.exchange.notes.source import joined, trimmed

_KIND = r"\[!(?P<kind>players|outcome|revealed|uses)\]"
_CALLOUT = re.compile(rf"^> ?{_KIND}[+-]? ?(?P<title>.*)(?P<text>(?:\n>.*)*)\n*", re.MULTILINE)
_PICTURE = re.compile(r"^!\[picture\|\d+\][(\[](.+)[)\]] *$\n*", re.MULTILINE)
_LOOKS_LIKE_OURS = re.compile(rf"^> ?(?={_KIND})|^(?=!\[picture\||\[[^]]+\]: *<?data:)")


class Page(Struct, omit_defaults=True):
    """Each value is as the file shows it."""

    title: str = ""
    picture: str = ""
    """Its path or its label."""
    players: str = ""
    outcome: str = ""
    revealed: list[tuple[str, str]] = []
    """Each with its evening first."""
    secrets: str = ""
    uses: str = ""
    """Links and figures, which are only for reading. In a mission, aliases too."""
    aliases: list[tuple[str, bool]] = []
    """Of an entry, each with whether it is secret."""


def told_from_our_marks(line: str) -> str:
    """A line of the GM's, escaped where it would be read as our layout or hide what follows."""
    line = _LOOKS_LIKE_OURS.sub(lambda found: f"{found[0]}\\", line)
    return re.sub(r"<!--(?= cyborg-gm|(?!.*-->))", r"\\<!--", line)


def without_our_escapes(text: str) -> str:
    return text.replace("\\<!--", "<!--")


def picture_shown(words: str, address: str) -> str:
    """The address is a path, or the label of a picture at the end of the file."""
    return f"![{words}]({address})" if "/" in address else f"![{words}][{address}]"


def written(page: Page, players_title: str) -> str:
    """Without its title and its aliases."""
    return joined(
        [
            picture_shown("picture|320", page.picture) if page.picture else "",
            _callout("players", players_title, page.players),
            *(_callout("revealed", evening, text) for evening, text in page.revealed),
            _callout("outcome", _("Outcome"), page.outcome),
            page.secrets,
            _callout("uses", _("In play (links and figures are not read back)"), page.uses),
        ]
    )


def _callout(kind: str, title: str, text: str) -> str:
    if not text:
        return ""
    lines = (f"> {line}" if line else ">" for line in text.split("\n"))
    return "\n".join([f"> [!{kind}] {title}", *lines])


def read_page(title: str, text: str) -> Page:
    page = Page(title)
    for callout in _CALLOUT.finditer(text):
        inside = trimmed(re.sub(r"(?m)^> ?", "", callout["text"]))
        match callout["kind"]:
            case "players":
                page.players = joined([page.players, inside])
            case "outcome":
                page.outcome = joined([page.outcome, inside])
            case "revealed":
                page.revealed.append((callout["title"].strip(), inside))
            case "uses":
                page.uses = joined([page.uses, inside])
    if picture := _PICTURE.search(text):
        page.picture = picture[1]
    page.secrets = trimmed(_CALLOUT.sub("", _PICTURE.sub("", text, count=1)))
    return page
