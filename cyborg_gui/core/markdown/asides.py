"""What stays the GM's within any text: a comment, and a quote that is marked as theirs."""

import re
from collections.abc import Iterator

from cyborg_gui.core.text import fold

CALLOUT = re.compile(r"\[!([\w-]+)(?:\|[^\]\n]*)?\][+-]? *")
"""How Obsidian begins a quote that it draws in colour. The rest of the line is its title."""
_CODE_OR_COMMENT = re.compile(
    r"^[ >]*(?P<fence>`{3,}|~{3,})[^`\n]*\n.*?(?:^[ >]*(?P=fence)|\Z)|\\[%`<\\]|`[^`\n]+`"
    r"|(?P<comment>%%.*?(?:(?P<end>%%)|\Z)|<!--(?:(?!<!--).)*?-->)",
    re.DOTALL | re.MULTILINE,
)
_SPOKEN = re.compile(
    r"(?!.*(?:secret|[gd]m|mj)).*\b(?:quote|cite|citation|read|aloud|recite|boxed|narrat|players"
    r"|lire|lecture|joueurs)"
)
_LABEL = re.compile(
    r"[\W_]*(?:(?:notes?|secrets?|infos?|pour|for|to|au|du|le|the) )*(?:mj|gm|dm|meneur)"
    r"(?:['’]s)?(?: (?:notes?|only|seul|seulement|uniquement|de jeu))?[\s*_]*[:\])]"
)
_BEFORE_WORDS = re.compile(r"(?:[\s>\\]|[-*+] |\d+[.)] )*")


def comments_in(source: str) -> Iterator[re.Match[str]]:
    """``%%…%%`` and ``<!-- … -->``, outside code. As in Obsidian, a lone ``%%`` hides the rest."""
    if "%%" in source or "<!--" in source:
        yield from (found for found in _CODE_OR_COMMENT.finditer(source) if found["comment"])


def ends_in_a_comment(source: str) -> bool:
    return any(found[0].startswith("%%") and not found["end"] for found in comments_in(source))


def opens_an_aside(line: str) -> bool:
    """Of a line in a quote: a callout that is not for reading aloud, or a label like “GM note:”."""
    words = _BEFORE_WORDS.sub("", line, count=1)[:80]
    if callout := CALLOUT.match(words):
        return not _SPOKEN.match(callout[1].lower())
    return bool(_LABEL.match(fold(words)))
