"""A PDF being drawn, top down: text, boxes, and the flow from page to page."""

import io
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Literal

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from cyborg_gui.core.language import _, language
from cyborg_gui.core.text import without_controls
from cyborg_gui.play.print_job import PaperSize, Printed
from cyborg_gui.printing import lettering
from cyborg_gui.printing.lettering import REGULAR, TITLE, Style

MARGIN = 11 * mm
HEADING = 17
RUNNING_HEAD = 22
GUTTER = 14
FAINT = 0.62
_FOOT = 12

rl_config.useA85 = 0  # Binary streams are smaller, and quicker to write.

Align = Literal["left", "centre", "right"]


class Document:
    """Distances are in points from the top left; ``y`` is where the flow has got to."""

    def __init__(
        self,
        paper: PaperSize,
        title: str,
        footer: str,
        stored_picture: Callable[[str], bytes | None] = lambda _id: None,
    ) -> None:
        self.stored_picture = stored_picture
        """Gives a picture that a text names."""
        self._paper = size = A4 if paper == "a4" else LETTER
        self._file = io.BytesIO()
        lettering.font_for(" ")
        # Without a font of ours to start with, the file would name Helvetica, unembedded.
        # reportlab's stubs take the font's name for a number.
        options: dict[str, Any] = {"initialFontName": REGULAR, "lang": language()}
        self._canvas = Canvas(self._file, size, invariant=True, **options)
        self._canvas.setTitle(without_controls(title))
        self._canvas.setCreator("Cyborg GM")
        self._canvas.setAuthor("")
        self._footer = footer
        self._characters: set[str] = set()
        self._subject: str | None = None
        self._bookmarks = 0
        self.top = self.y = MARGIN
        self._set_paper(landscape=False)
        self.shortened: list[str] = []
        """Texts too long for their cell since ``begin``. The page must give them in full."""

    def _set_paper(self, landscape: bool) -> None:
        self._width, self._height = self._paper[::-1] if landscape else self._paper
        self._canvas.setPageSize((self._width, self._height))
        self.bottom = self._height - MARGIN - _FOOT
        self.split(1)

    def split(self, columns: int) -> None:
        """From here down, and on the following pages, the flow runs in columns."""
        self._columns = columns
        self._column_top = self.y
        self._enter_column(0)

    def _enter_column(self, column: int) -> None:
        self._column = column
        self.y = self._column_top
        self.width = (self._width - 2 * MARGIN + GUTTER) / self._columns - GUTTER
        self.left = MARGIN + column * (self.width + GUTTER)
        self.right = self.left + self.width

    def bookmark(self, title: str) -> None:
        self._bookmarks += 1
        self._canvas.bookmarkPage(str(self._bookmarks))
        self._canvas.addOutlineEntry(lettering.printable(title)[:120], str(self._bookmarks))

    def begin(self, subject: str, bookmark: str = "", landscape: bool = False) -> None:
        """Start something on a page of its own. Its later pages are headed with ``subject``."""
        if self._subject is not None:
            self._turn_page()
        self._subject = subject
        self.shortened = []
        self._set_paper(landscape)
        if bookmark:
            self.bookmark(bookmark)

    def need(self, height: float) -> bool:
        """Go to the next column or page unless this much fits. Says whether it did."""
        if self.y + height <= self.bottom:
            return False
        if self._column + 1 < self._columns:
            self._enter_column(self._column + 1)
            return True
        self._turn_page()
        self.text(self._width - MARGIN, self.y + 13, _("continued"), Style(grey=0.35), "right")
        self.running_head()
        self.split(self._columns)
        return True

    def running_head(self) -> None:
        """The subject, at the top of a page."""
        room = self._width - 2 * MARGIN - 60
        self.cell(MARGIN, self.y + 13, self._subject or "", Style(TITLE, 15), room)
        self.y += RUNNING_HEAD

    def finish(self) -> Printed:
        self._turn_page()
        self._canvas.save()
        characters = sorted(self._characters)
        return Printed(
            self._file.getvalue(),
            missing="".join(each for each in characters if not lettering.font_for(each)),
            unembedded="".join(filter(lettering.needs_system_font, characters)),
        )

    def _turn_page(self) -> None:
        room = self._width - 2 * MARGIN
        style = Style(
            size=min(6, 6 * room / max(1, lettering.width(self._footer, Style(size=6)))), grey=0.4
        )
        self.text(MARGIN, self._height - MARGIN - 2, self._footer, style)
        self._canvas.showPage()
        self.y = MARGIN

    def text(
        self, x: float, baseline: float, text: str, style: Style, align: Align = "left"
    ) -> None:
        self._characters.update(lettering.printable(text))
        if align != "left":
            x -= lettering.width(text, style) / (2 if align == "centre" else 1)
        line = self._canvas.beginText(x, self._height - baseline)
        line.setFillGray(style.grey)
        for font, run in lettering.runs(text, style.face):
            line.setFont(font, style.size)
            line.textOut(run)
        self._canvas.drawText(line)

    def cell(
        self, x: float, baseline: float, text: str, style: Style, room: float, align: Align = "left"
    ) -> None:
        """One line, made smaller to fit. If that is not enough, it goes into ``shortened``."""
        wanted = lettering.width(text, style)
        smallest = min(style.size, max(6, style.size / 2))
        if wanted > room:
            style = replace(style, size=max(smallest, style.size * room / wanted))
        if lettering.width(text, style) > room + 0.01:
            if text not in self.shortened:
                self.shortened.append(text)
            text = lettering.first_line(text, style, room - style.size) + "…"
        self.text(x, baseline, text, style, align)

    def lines(self, x: float, top: float, lines: Iterable[str], style: Style) -> float:
        """Returns where they end."""
        for line in lines:
            self.text(x, top + style.size, line, style)
            top += style.leading
        return top

    def heading(self, x: float, top: float, room: float, title: str, remark: str = "") -> None:
        """It is ``HEADING`` points tall."""
        style = Style(TITLE, 11)
        self.shape([(x, top + 12), (x + 3, top + 4), (x + 7, top + 4), (x + 4, top + 12)], fill=0)
        self.cell(x + 11, top + 11.5, title.upper(), style, room - 11)
        left = room - 22 - lettering.width(title.upper(), style)
        if remark:
            self.cell(x + room, top + 11, remark, Style(size=6.8, grey=0.3), left, "right")
        self.rule(x, top + 14.5, room, grey=0, weight=0.7)

    def section(self, title: str, remark: str = "", room: float | None = None) -> None:
        """A heading where the flow has got to, across ``room`` or the whole column."""
        self.heading(self.left, self.y, room or self.width, title, remark)

    def rule(
        self, x: float, y: float, length: float, grey: float = FAINT, weight: float = 0.3
    ) -> None:
        self.shape([(x, y), (x + length, y)], grey, weight)

    def box(
        self,
        x: float,
        top: float,
        width: float,
        height: float,
        grey: float = 0,
        weight: float = 0.5,
        fill: float | None = None,
        bevel: float = 0,
    ) -> None:
        right = x + width
        foot = top + height
        corners = [(x + bevel, top), (right, top), (right, foot - bevel), (right - bevel, foot)]
        corners += [(x, foot), (x, top + bevel)]
        self.shape(list(dict.fromkeys(corners)), grey, weight, fill)

    def tick_box(self, x: float, top: float, width: float, height: float, crossed: bool) -> None:
        self.box(x, top, width, height, weight=0.4)
        if crossed:
            self.shape([(x, top + height), (x + width, top)], weight=0.8)

    def shape(
        self,
        points: list[tuple[float, float]],
        grey: float = 0,
        weight: float = 0.5,
        fill: float | None = None,
    ) -> None:
        path = self._canvas.beginPath()
        for index, (x, y) in enumerate(points):
            (path.lineTo if index else path.moveTo)(x, self._height - y)
        if len(points) > 2:
            path.close()
        self._canvas.setStrokeGray(grey)
        self._canvas.setLineWidth(weight)
        if fill is not None:
            self._canvas.setFillGray(fill)
        self._canvas.drawPath(path, fill=int(fill is not None))

    def proportions(self, picture: bytes) -> float:
        """Height over width."""
        wide, tall = ImageReader(io.BytesIO(picture)).getSize()
        return float(tall / wide)

    def picture(self, content: bytes, x: float, top: float, width: float, height: float) -> None:
        image = ImageReader(io.BytesIO(content))
        self._canvas.drawImage(
            image, x, self._height - top - height, width, height, preserveAspectRatio=True
        )
