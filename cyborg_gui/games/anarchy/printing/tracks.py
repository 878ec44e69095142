"""The part of a sheet that a pencil changes: monitors, armour, Edge, Anarchy points and karma."""

from cyborg_gui.core.language import _, ngettext
from cyborg_gui.core.text import capitalised, dotted, number, signed
from cyborg_gui.games.anarchy.rules import sheet
from cyborg_gui.games.anarchy.rules.book import Book, Monitor
from cyborg_gui.games.anarchy.rules.fighters import MOST_ANARCHY, Runner
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.printing.document import GUTTER, HEADING, Document
from cyborg_gui.printing.lettering import BOLD, Style
from cyborg_gui.printing.parts import CAPTION, unless_blank

_BOX = 13
_WIDEST_BOX = 19
_TRACK = _BOX + 3.5
_TRACKS = 4
_TITLE = Style(BOLD, 8.4)
_MARK = Style(size=7, grey=0.3)
_MONITOR_TITLE = 70
_RESERVE_TITLE = 48
# A blank sheet has boxes enough for any new runner.
_BLANK_BOXES = 15
_BLANK_EDGE = 7


def print_tracks(page: Document, book: Book, runner: Runner) -> None:
    page.need(HEADING + _TRACKS * _TRACK)
    room = page.width * 0.64
    x = page.left + room + GUTTER
    top = page.y + HEADING + 1
    ignored = sheet.bonus(runner, "ignored_wounds")
    remark = ngettext("{n} die of it is ignored", "{n} dice of it are ignored", ignored)
    remark = dotted(_("Every third box costs a die"), remark if ignored > 0 else "")
    page.section(_("Condition"), remark, room)
    page.heading(x, page.y, page.right - x, _("Reserves"))
    _condition(page, book, runner, top, room)
    _reserves(page, book, runner, x, top)
    page.y = top + _TRACKS * _TRACK


def penalties(boxes: int) -> dict[int, str]:
    """The dice lost, in each box of a monitor that costs one more."""
    thirds = range(sheet.BOXES_A_DIE, boxes + 1, sheet.BOXES_A_DIE)
    return {box: signed(-box // sheet.BOXES_A_DIE) for box in thirds}


def _condition(page: Document, book: Book, runner: Runner, top: float, room: float) -> None:
    """The physical monitor and its overflow, the stun monitor, then the armour."""

    def size(monitor: Monitor) -> int:
        return sheet.boxes(book, runner, monitor) if runner.id else _BLANK_BOXES

    def title(monitor: Monitor) -> str:
        return capitalised(_(names.MONITOR_NAMES[monitor]))

    physical = size("physical")
    overflow = (sheet.DEADLY - 1) * physical
    natural = sheet.natural(book, runner)
    armour = _("Armour") + (f" +{natural}" if natural else "")
    rows: tuple[tuple[str, int, int, dict[int, str]], ...] = (
        (title("physical"), physical, runner.physical, penalties(physical)),
        (
            _("Overflow"),
            overflow,
            runner.physical - physical,
            {overflow: unless_blank(runner, "†")},
        ),
        (title("stun"), size("stun"), runner.stun, penalties(size("stun"))),
        (armour, runner.armour if runner.id else _BLANK_BOXES, runner.wear, {}),
    )
    longest = max(physical, size("stun"))
    for line, (name, count, taken, marks) in enumerate(rows):
        y = top + line * _TRACK
        wide = min(_WIDEST_BOX, (room - _MONITOR_TITLE) / max(longest, count))
        page.cell(page.left, y + 9.5, name, _TITLE, _MONITOR_TITLE - 4)
        for box in range(1, count + 1):
            left = page.left + _MONITOR_TITLE + (box - 1) * wide
            page.tick_box(left, y, wide, _BOX, box <= taken)
            if marks.get(box):
                page.text(left + wide / 2, y + 9, marks[box], _MARK, "centre")


def _reserves(page: Document, book: Book, runner: Runner, x: float, top: float) -> None:
    edge = sheet.attribute(book, runner, "edge") if runner.id else _BLANK_EDGE
    reserves = (
        (names.attribute("edge"), edge, sheet.edge_left(book, runner) if runner.id else 0),
        (_("Anarchy"), MOST_ANARCHY, runner.anarchy),
    )
    start = x + _RESERVE_TITLE
    for line, (title, count, left_over) in enumerate(reserves):
        y = top + line * _TRACK
        wide = min(_WIDEST_BOX, (page.right - start) / max(1, count))
        page.text(x, y + 9.5, title, _TITLE)
        for box in range(count):
            fill = 0.8 if box < left_over else None
            page.box(start + box * wide, y + 0.5, wide - 3, _BOX - 1, fill=fill, bevel=wide / 5)
    _karma(page, runner, x, top + len(reserves) * _TRACK)


def _karma(page: Document, runner: Runner, x: float, top: float) -> None:
    """Each number stands in a corner of its box, and leaves the rest to a pencil."""
    page.text(x, top + 9.5, _("Karma"), _TITLE)
    start = x + _RESERVE_TITLE
    step = (page.right - start + 4) / 2
    boxes = ((_("To spend"), runner.karma), (_("Earned"), runner.karma_total))
    for index, (label, karma) in enumerate(boxes):
        left = start + index * step
        page.box(left, top, step - 4, _TRACK + _BOX, bevel=4)
        page.text(left + 5, top + 8, label.upper(), CAPTION)
        page.text(left + 5, top + 22, unless_blank(runner, number(karma)), Style(BOLD, 10))
