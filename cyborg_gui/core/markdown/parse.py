"""From Markdown to blocks. The library is imported at the first text, as it slows the start."""

from functools import lru_cache

from cyborg_gui.core.language import local
from cyborg_gui.core.markdown.model import TextBlock
from cyborg_gui.core.text import Text

LONGEST_TEXT = 1_000_000
"""In bytes of UTF-8, for what comes in."""


def parse(text: Text) -> tuple[TextBlock, ...]:
    """CommonMark with tables and ``[[links]]``. Line breaks are kept, and HTML is plain text."""
    source = local(text)
    return _parsed(source) if source.strip() else ()


@lru_cache(maxsize=128)
def _parsed(source: str) -> tuple[TextBlock, ...]:
    from cyborg_gui.core.markdown.reader import read

    return read(source)
