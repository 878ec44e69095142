"""What every reader of the GM's files needs: limits, text in any encoding, plain refusals."""

import codecs
from pathlib import Path

from cyborg_gui.core.errors import UserError, cause_of
from cyborg_gui.core.language import _

MOST_BYTES = 500_000_000
"""Four times the JSON of ten years of play."""
MOST_ROWS = 20_000


def refusal(source: str, where: str, problem: str) -> UserError:
    place = _("“{name}”", name=source) + (f", {where}" if where else "")
    return UserError(_("{place}: {problem}. Nothing was imported.", place=place, problem=problem))


def too_large(source: str) -> UserError:
    return refusal(source, "", _("it is over {n} MB", n=MOST_BYTES // 1_000_000))


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise too_large(path.name)
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UserError(
            _("Cannot open “{path}”: {cause}.", path=path, cause=cause_of(error))
        ) from error
    if len(content) > MOST_BYTES:
        raise too_large(path.name)
    return content


def as_text(content: bytes, source: str) -> str:
    """UTF-8, UTF-16 with or without its mark, or else Windows-1252."""
    head = content[:400]
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in head:
        encodings = ["utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8"] if head.startswith(codecs.BOM_UTF8) else ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff").rstrip("\x1a")
    raise refusal(source, "", _("expected text in UTF-8, UTF-16 or Windows-1252"))
