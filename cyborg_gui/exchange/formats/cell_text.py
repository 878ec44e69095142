"""What becomes of a text on its way into a cell, and back out."""

import re
import unicodedata

_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_FORBIDDEN_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# Excel writes a carriage return as _x000D_, which openpyxl leaves as it is.
_LINE_END = re.compile(r"(?:\r|_x000D_)\n?")


def writable(text: str) -> str:
    """Without what no workbook can hold. The ``internal`` cell keeps the text whole."""
    return _FORBIDDEN_IN_XML.sub("", text)


def guarded(text: str) -> str:
    """With an apostrophe, if a spreadsheet would take it for a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def cleaned(cell: str) -> str:
    """Without invisible edges, or the apostrophe that an export puts before a formula."""
    text = _LINE_END.sub("\n", writable(cell)).strip().strip("\u200b\ufeff")
    if not text.isascii():
        text = unicodedata.normalize("NFC", text)
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def survives(text: str) -> bool:
    """Whether a cell gives this text back exactly."""
    return text == cleaned(guarded(text)) and text.replace("\n", "").isprintable()


def still_says(typed: str, written: str) -> bool:
    """Whether a cell is what the export wrote, but for what reading it cleans away."""
    return typed == written or _bare(typed) == _bare(written)


def _bare(text: str) -> str:
    return re.sub(r"^[\s'\u200b\ufeff]+", "", cleaned(cleaned(text))).rstrip()
