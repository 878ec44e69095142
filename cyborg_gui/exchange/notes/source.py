"""The source of a Markdown file: its limit, its lines, and finding what stands in them."""

import re
from collections.abc import Callable, Iterable

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.parse import LONGEST_TEXT
from cyborg_gui.exchange.files import as_text, refusal

OUR_KEY = "cyborg-gm"
"""In the front matter of the files that we export."""
OUR_DOCUMENTS = ("mission", "tables")
"""Any other value of that key is the id of an entry."""

_LONGEST_EXPORT = 20 * LONGEST_TEXT
"""A file of ours holds many texts, each of which has the limit to itself."""
_MOST_BYTES_A_LETTER = 4
_OURS = re.compile(rf"(?m)^{OUR_KEY}: *(\S+)".encode())
_HEAD = 2000
_NOTION_ID = re.compile(r"(?: |%20)[0-9a-f]{32}(?=\.md\)|\Z)")
_ENCODED = re.compile(rb";base64,[\w+/=]*|<!-- cyborg-gm data\s[\w+/=\r\n]*")
"""Pictures and the like, which are not text."""
_CODE = r"^[ >]*(?P<fence>`{3,}|~{3,})[^`\n]*\n(?s:.*?)(?:^[ >]*(?P=fence)|\Z)|`[^`\n]+`"


def text_of(content: bytes, source: str) -> str:
    """Refuses one that is too long, before any slow work is done on it."""
    is_ours = _OURS.search(content[:_HEAD])
    longest = _LONGEST_EXPORT if is_ours else LONGEST_TEXT * _MOST_BYTES_A_LETTER
    if _is_longer(content, longest):
        raise too_long(source)
    return checked(as_text(content, source) if content else "", source)


def checked(text: str, source: str) -> str:
    """Within the limit, and with one kind of line break."""
    if _OURS.search(text[:_HEAD].encode()):
        return with_newlines(text)
    check_length(text, source)
    # A no-break space after “#” cannot be seen, and would leave the heading a paragraph.
    return re.sub("(?m)^(#{1,6})\u00a0", r"\1 ", with_newlines(text))


def check_length(text: str, source: str) -> None:
    if _is_longer(text.encode(), LONGEST_TEXT):
        raise too_long(source)


def _is_longer(content: bytes, limit: int) -> bool:
    """Not counting what is encoded. It looks no further than the limit, however long the file."""
    start = 0
    while len(content) - start > limit:
        found = _ENCODED.search(content, start, start + limit)
        whole = found and _ENCODED.match(content, found.start())
        if not whole:
            return True
        limit -= whole.start() - start
        start = whole.end()
    return False


def is_an_exported_entry(content: bytes) -> bool:
    ours = _OURS.search(content[:_HEAD])
    return ours is not None and ours[1] not in map(str.encode, OUR_DOCUMENTS)


def too_long(source: str) -> UserError:
    return refusal(source, "", _("its text is over {n} MB", n=LONGEST_TEXT // 1_000_000))


def with_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def trimmed(text: str) -> str:
    """Without blank lines around it. The first line keeps its indent, which has a meaning."""
    start = len(text) - len(text.lstrip())
    return text[text.rfind("\n", 0, start) + 1 :].rstrip()


def joined(texts: Iterable[str]) -> str:
    """As paragraphs."""
    return "\n\n".join(filter(None, map(trimmed, texts)))


def one_line(text: str) -> str:
    return " ".join(text.split())


def without_notion_ids(text: str) -> str:
    """Notion ends the name of each file with a long number, and so each link to one."""
    return _NOTION_ID.sub("", text)


def outside_code(pattern: str) -> re.Pattern[str]:
    """For ``replaced``. What stands in code is no link and no picture."""
    return re.compile(rf"(?P<code>{_CODE})|{pattern}", re.MULTILINE)


def replaced(pattern: re.Pattern[str], by: Callable[[re.Match[str]], str], text: str) -> str:
    return pattern.sub(lambda found: found["code"] or by(found), text)
