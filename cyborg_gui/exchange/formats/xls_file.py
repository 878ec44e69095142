"""The workbooks of Excel 97 to 2003."""

import re
import struct

from cyborg_gui.exchange.formats.calamine_book import read_values
from cyborg_gui.exchange.formats.page import Page, Position

# calamine leaves out comments. The record of one has a type, a length, a row and a column.
_RECORDS = re.compile(
    rb"""
      (?P<sheet> \x09\x08\x10\x00 \x00\x06\x10\x00 )                       # BOF of a worksheet
    | \x1c\x00.\x00 (?P<comment> ...\x00 ) [\x00\x02]\x00 .. .\x00 [\x00\x01] [\x20-\xff]  # NOTE
    """,
    re.VERBOSE | re.DOTALL,
)

_FILEPASS = re.compile(
    rb"\x09\x08\x10\x00\x00\x06\x05\x00.{12}(?:\x86\x00\x00\x00)?\x2f\x00", re.DOTALL
)
"""The record that says that all after it is encrypted, at the start of the workbook."""


def has_a_password(content: bytes) -> bool:
    """An xlsx with a password is wrapped like an xls. calamine, given bytes, names neither."""
    return "EncryptedPackage".encode("utf-16-le") in content or bool(_FILEPASS.search(content))


def read_xls(content: bytes) -> list[Page]:
    pages = read_values(content, with_merged=True)
    for page in pages:
        page.shows_percentages = False
    following = iter(pages)
    current = None
    for record in _RECORDS.finditer(content):
        if record["sheet"]:
            current = next(following, None)
        elif current is not None:
            row, column = struct.unpack("<HH", record["comment"])
            if row + 1 in current.lines:
                current.comments.add(Position(row + 1, column))
    return pages
