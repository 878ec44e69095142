"""The block quotes of a scene, which are read to the players."""

import re
from itertools import groupby

from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import fold
from cyborg_gui.exchange.notes.source import joined

_QUOTED = re.compile(r" {0,3}> ?")
_CALLOUT = re.compile(r"\s*\\?\[!([^\]\n]*)\][^\n]*")
_COMMENT = re.compile(r"%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL)
_SPOKEN = re.compile(r"quote|cite|read|aloud|recite|boxed|narrat|players|lire|lecture|joueurs")


def read_aloud_apart(text: str) -> tuple[str, str]:
    """What is read aloud, and the rest.

    Obsidian writes its callouts as quotes too. One such as ``[!warning]`` stays with the GM,
    and so does a comment inside a quote.
    """
    if ">" not in text:
        return "", text
    lines = text.split("\n")
    is_quoted = [bool(_QUOTED.match(line)) for line in lines]
    for block in parse(text):
        first, end = block.lines
        # A quote's paragraph may go on without the sign, and code may hold the sign.
        is_quoted[first:end] = [bool(block.quoted) and is_quoted[first]] * (end - first)
    aloud = []
    rest = []
    for quoted, numbers in groupby(range(len(lines)), is_quoted.__getitem__):
        source = "\n".join(lines[number] for number in numbers)
        inside = re.sub(rf"(?m)^{_QUOTED.pattern}", "", source)
        callout = _CALLOUT.match(inside)
        if not quoted or (callout and not _SPOKEN.search(fold(callout[1]))):
            rest.append(source)
        else:
            spoken = inside[callout.end() :] if callout else inside
            aloud.append(_COMMENT.sub("", spoken))
            rest += _COMMENT.findall(spoken)
    return joined(aloud), joined(rest)
