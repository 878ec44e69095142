"""From Markdown to blocks. The library is imported at the first text, as it slows the start."""

import re
from functools import lru_cache

from cyborg_gui.core.language import local
from cyborg_gui.core.markdown.model import TextBlock, plain_text
from cyborg_gui.core.text import Text

LONGEST_TEXT = 1_000_000
"""In bytes of UTF-8, for what comes in."""
_MAY_BE_MARKUP = re.compile(r"[*_`~#>|\[\\\n]|%%|==|^[-+] ")


def parse(text: Text) -> tuple[TextBlock, ...]:
    """CommonMark with tables and ``[[links]]``. Line breaks are kept, and HTML is plain text."""
    source = local(text)
    return _parsed(source) if source.strip() else ()


def without_markup(text: Text) -> str:
    """Its words, to go in a sentence. A plain line does not need the parser, nor its import."""
    source = local(text)
    return plain_text(parse(source)) if _MAY_BE_MARKUP.search(source) else source


@lru_cache(maxsize=128)
def _parsed(source: str) -> tuple[TextBlock, ...]:
    from cyborg_gui.core.markdown.reader import read

    return read(source)
