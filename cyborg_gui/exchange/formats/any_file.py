"""Any spreadsheet. One that is read is known by its first bytes, whatever its name."""

import io
from collections.abc import Callable, Sequence
from zipfile import ZipFile

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.exchange.files import MOST_BYTES, refusal, too_large
from cyborg_gui.exchange.formats.csv_file import read_csv, write_csv
from cyborg_gui.exchange.formats.page import Page

_ZIP = b"PK\3\4"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
"""An xls, an xlsx that has a password, or another document of Microsoft Office."""


def write_spreadsheet(suffix: str, lines: Sequence[Sequence[object]]) -> bytes:
    """The first line is the header."""
    if suffix == ".csv":
        return write_csv(lines)
    from cyborg_gui.exchange.formats.xlsx_file import write_xlsx

    return write_xlsx(lines)


def pages_in(content: bytes, source: str, known_columns: Callable[[list[str]], int]) -> list[Page]:
    if not content.strip():
        raise refusal(source, "", _("it is empty"))
    if (
        content[:100]
        .lstrip(b"\xef\xbb\xbf \r\n")
        .lower()
        .startswith((b"<?xml", b"<!doc", b"<html"))
    ):
        problem = _("it is a web page or XML; save it as xlsx, ods or CSV")
        raise refusal(source, "", problem)
    if not content.startswith((_ZIP, _COMPOUND_FILE)):
        return [_text_page(content, source, known_columns)]
    try:
        return _workbook_pages(content, source)
    except UserError:
        raise
    except BaseException as error:
        if not _comes_of_a_bad_file(error):
            raise
        raise _damaged(source) from error


def _comes_of_a_bad_file(error: BaseException) -> bool:
    """The libraries raise errors of every kind, and a panic of calamine's is no ``Exception``."""
    return isinstance(error, Exception) or type(error).__name__ == "PanicException"


def _text_page(content: bytes, source: str, known_columns: Callable[[list[str]], int]) -> Page:
    try:
        return read_csv(content, source, known_columns)
    except UserError as error:
        if source.lower().endswith((".xlsx", ".ods", ".xls")):
            raise _damaged(source) from error
        raise


def _workbook_pages(content: bytes, source: str) -> list[Page]:
    if content.startswith(_COMPOUND_FILE):
        from cyborg_gui.exchange.formats.xls_file import has_a_password, read_xls

        if has_a_password(content):
            raise _locked(source)
        return read_xls(content)
    with ZipFile(io.BytesIO(content)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MOST_BYTES:
            raise too_large(source)
        paths = archive.namelist()
        if any(path.startswith("xl/") and path.endswith(".xml") for path in paths):
            from cyborg_gui.exchange.formats.xlsx_file import read_xlsx

            return read_xlsx(content, archive)
        if "mimetype" not in paths or b".spreadsheet" not in archive.read("mimetype"):
            problem = _("it is another kind of document, not an xlsx or ods workbook")
            raise refusal(source, "", problem)
        if b"encryption-data" in archive.read("META-INF/manifest.xml"):
            raise _locked(source)
        from cyborg_gui.exchange.formats.ods_file import read_ods

        return read_ods(content, archive, source)


def _locked(source: str) -> UserError:
    return refusal(source, "", _("it is protected by a password; save a copy without one"))


def _damaged(source: str) -> UserError:
    return refusal(source, "", _("it is damaged, or it is not a workbook"))
