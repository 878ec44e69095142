"""What every reader of the GM's files needs: limits, text in any encoding, plain refusals."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from cyborg_gui.core.errors import UserError, cause_of
from cyborg_gui.core.language import _, labelled

MOST_BYTES = 500_000_000
"""Four times the JSON of ten years of play."""
MOST_ROWS = 20_000
"""Of a table that the GM typed. The rows of an export do not count."""

SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".ods", ".xls")
MARKDOWN_SUFFIXES = (".md", ".markdown")
NOTES_SUFFIXES = (*MARKDOWN_SUFFIXES, ".docx", ".zip")
IMPORT_SUFFIXES = (".json", ".pdf", *SPREADSHEET_SUFFIXES, *NOTES_SUFFIXES)

_ENCODINGS = (
    *("utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
    "cp1252",
)


class Pasted(NamedTuple):
    """What the clipboard offers, to be imported as a mission."""

    text: str
    html: str = ""


class _Refusal(UserError):
    """It ends by saying that nothing was imported."""

    def __init__(self, place: str, problem: str) -> None:
        super().__init__(
            _("{place}: {problem}. Nothing was imported.", place=place, problem=problem)
        )
        self.cause = labelled(place, f"{problem}.")


class RefusedFile(UserError):
    """One file among several cannot be read. ``cause`` serves where the others go on without it."""

    def __init__(self, path: Path, error: UserError) -> None:
        super().__init__(str(error))
        self.path = path
        self.cause = error.cause if isinstance(error, _Refusal) else str(error)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """A refusal inside is this file's."""
    try:
        yield
    except UserError as error:
        raise RefusedFile(path, error) from error


def refusal(source: str, where: str, problem: str) -> UserError:
    place = _("“{name}”", name=source) + (f", {where}" if where else "")
    return _Refusal(place, problem)


def too_large(source: str) -> UserError:
    return refusal(source, "", _("it is over {n} MB", n=MOST_BYTES // 1_000_000))


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise too_large(path.name)
        with path.open("rb") as file:
            # A limit is reserved whole, which Windows pays for: only a pipe has no known size.
            content = file.read() if path.is_file() else file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UserError(
            _("Cannot open “{path}”: {cause}.", path=path, cause=cause_of(error))
        ) from error
    if len(content) > MOST_BYTES:
        raise too_large(path.name)
    return content


def as_text(content: bytes, source: str) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252."""
    import chardet

    # By default it would stop at 200,000 bytes, and a file's first accent may come later.
    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS)
    if encoding := found["encoding"]:
        with suppress(UnicodeDecodeError):
            return content.decode(encoding).lstrip("\ufeff").rstrip("\x1a")
    raise refusal(source, "", _("expected text in UTF-8, UTF-16, UTF-32 or Windows-1252"))
