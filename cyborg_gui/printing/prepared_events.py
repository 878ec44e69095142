"""Events, clocks and random tables, for the GM's table pack."""

from collections.abc import Iterator, Sequence

from cyborg_gui.core.blocks import Heading, Paragraph, Table, table
from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.parse import without_markup
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.events import Event
from cyborg_gui.play.event_words import EventWords
from cyborg_gui.printing.document import Document
from cyborg_gui.printing.flow import pour
from cyborg_gui.printing.lettering import BOLD, Style, wrap
from cyborg_gui.printing.tables import draw_panels
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.deadlines import moment_of_the_story
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.table_ranges import die_name, range_as_text

_BOX = 15
_BOX_STEP = 18
_SIZE = 9.5


def events_table(words: EventWords, events: Sequence[Event], title: str = "") -> Table:
    """Each has a box, to tick once it has happened."""
    rows = (
        (f"{'✔' if each.fired else '☐'} {words.when(each.when)}", capitalised(words.thens(each)))
        for each in events
    )
    return table(title, (_("When"), _("What happens")), rows)


def event_lines(words: EventWords, events: Sequence[Event]) -> Iterator[Paragraph]:
    for event in events:
        yield Paragraph(words.event(event), lead="✔" if event.fired else "☐")


def draw_clocks(page: Document, clocks: Sequence[Clock]) -> Iterator[None]:
    """Its boxes are on the right, and those already filled are struck. A deadline has its time."""
    if not clocks:
        return
    page.need(100)
    yield from pour(page, [Heading(_("Clocks"))])
    bold = Style(BOLD, _SIZE)
    plain = Style(size=_SIZE - 1)
    boxes = page.right - _BOX_STEP * max(8, *(clock.segments for clock in clocks))
    room = boxes - page.left - 12
    for clock in clocks:
        seen = _("Shown to the players") if clock.shown else ""
        name = wrap(local(clock.name), bold, room)
        stakes = dotted(without_markup(clock.stakes), seen)
        lines = wrap(stakes, plain, room) if stakes else []
        page.need(max(_BOX, len(name) * bold.leading + min(len(lines), 4) * plain.leading) + 8)
        page.y += 2
        if clock.deadline:
            when = capitalised(moment_of_the_story(clock.deadline))
            page.cell(boxes, page.y + _SIZE, when, bold, page.right - boxes)
        for box in range(0 if clock.deadline else clock.segments):
            page.tick_box(boxes + box * _BOX_STEP, page.y, _BOX, _BOX, crossed=box < clock.filled)
        for line, style in (*((each, bold) for each in name), *((each, plain) for each in lines)):
            page.need(style.leading)
            page.y = page.lines(page.left, page.y, [line], style)
        page.y += 4 if lines or len(name) > 1 else 8
        page.rule(page.left, page.y, page.width)
        page.y += 3
        yield


def draw_random_tables(page: Document, tables: Sequence[RandomTable]) -> Iterator[None]:
    """In two columns, so nothing may follow them on the page."""
    if not tables:
        return
    page.need(160)
    page.bookmark(_("Random tables"))
    yield from pour(page, [Heading(_("Random tables"))])
    if len(tables) > 1:
        page.split(2)
    yield from draw_panels(page, map(_on_paper, tables), _SIZE - 1.5)


def _on_paper(rolled: RandomTable) -> Table:
    die = rolled.die or f"1d{len(rolled.rows)}"
    rows = (
        (range_as_text(row, die) if rolled.die else number, without_markup(row.text))
        for number, row in enumerate(rolled.rows, 1)
    )
    notes = " ".join(without_markup(rolled.notes).split())
    return table(local(rolled.name), (die_name(die), _("Result")), rows, notes)
