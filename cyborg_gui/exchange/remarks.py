"""What the GM is told about the cells of a sheet that were not simply read."""

from collections import defaultdict
from collections.abc import Iterator

from cyborg_gui.core.language import N_, _
from cyborg_gui.exchange.formats.page import Page, Position, cell_names, letters, shortened

OUTSIDE = N_("Outside the table of “{name}”, and passed over: {list}.")
UNKNOWN = N_("Columns not understood in “{name}”: {list}.")
UNUSED = N_("Passed over in “{name}”, as they do not apply to their row: {list}.")
OVERRIDDEN = N_("Overridden in “{name}” by another cell of their row: {list}.")
MERGED = N_("Merged across columns in “{name}”, and read in the first only: {list}.")
DATE = N_("Dates in “{name}”, read as text; check that they are what you typed: {list}.")
SMALL_PERCENTAGE = N_(
    "In “{name}”, a percentage may be 100 times too small, as xls gives 1 for 100 %: {list}."
)
SWALLOWED = N_("In “{name}”, a quote seems to have swallowed the rows that follow {list}.")
ONLY_A_NAME = N_("Only a name in “{name}”, so the usual figures were given: {list}.")
NO_VALUE = N_("Formulas with an error or no result in “{name}” were passed over: {list}.")
COMMENT = N_("Comments in “{name}” were passed over: {list}.")
TOTAL = N_("Row {n} of “{name}” is a total, and was passed over.")

_QUOTED = (OUTSIDE, DATE, ONLY_A_NAME)


class Remarks:
    """One line for each reason, with the cells that it concerns."""

    def __init__(self, source: str, page: Page) -> None:
        self._source = source
        self._page = page
        self._cells: dict[str, dict[Position, str]] = defaultdict(dict)

    def add(self, reason: str, at: Position, heading: str = "") -> None:
        """With a ``heading``, the cells of a column are listed together under it."""
        self._cells[reason][at] = heading

    def __iter__(self) -> Iterator[str]:
        for reason, cells in self._cells.items():
            if reason == TOTAL:
                yield from (_(TOTAL, n=at.row, name=self._source) for at in cells)
            else:
                yield _(reason, name=self._source, list=self._listed(reason, cells))

    def _listed(self, reason: str, cells: dict[Position, str]) -> str:
        if reason in _QUOTED:
            return shortened([self._quoted(at) for at in sorted(cells)])
        if reason == UNKNOWN:
            columns = (f"{_brief(cells[at])} ({letters(at.column)})" for at in sorted(cells))
            return ", ".join(dict.fromkeys(columns))
        if reason == SWALLOWED:
            return shortened([_("row {n} ({cell})", n=at.row, cell=at) for at in sorted(cells)])
        if not any(cells.values()):
            return cell_names(cells)
        by_heading = defaultdict(list)
        for at in sorted(cells):
            by_heading[cells[at]].append(at)
        return ", ".join(f"{_brief(each)} ({cell_names(by_heading[each])})" for each in by_heading)

    def _quoted(self, at: Position) -> str:
        text = _brief(self._page.text(at))
        return f"{at} {_('“{name}”', name=text)}" if text else str(at)


def _brief(text: str) -> str:
    words = " ".join(text[:200].split())
    return words if len(words) <= 30 else f"{words[:29]}…"
