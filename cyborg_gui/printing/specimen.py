"""A page with one character in each square of a grid, to see which ones a PDF reader can draw."""

import io

from reportlab.pdfgen.canvas import Canvas

from cyborg_gui.printing.lettering import REGULAR, runs

SQUARE = 24
"""Its side, in points."""
_COLUMNS = 60


def corner_of(index: int) -> tuple[int, int]:
    """The top left of a character's square, from the top left of the page."""
    row, column = divmod(index, _COLUMNS)
    return column * SQUARE, row * SQUARE


def specimen(characters: str) -> bytes:
    """Each character is drawn as a document would draw it."""
    height = corner_of(len(characters))[1] + SQUARE
    file = io.BytesIO()
    canvas = Canvas(file, (_COLUMNS * SQUARE, height))
    for index, character in enumerate(characters):
        x, top = corner_of(index)
        line = canvas.beginText(x + SQUARE / 4, height - top - SQUARE * 2 / 3)
        for font, run in runs(character, REGULAR):
            line.setFont(font, SQUARE / 2)
            line.textOut(run)
        canvas.drawText(line)
    canvas.save()
    return file.getvalue()
