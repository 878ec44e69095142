"""Before a roll: its value, large, with what it is made of."""

import re

from PySide6.QtWidgets import QWidget

from cyborg_gui.ui.kit.labels import Label, tip
from cyborg_gui.ui.kit.layout import STRETCH, column, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.presenters.odds import OddsLine

_TERM = re.compile(r"[+−] [^+−·]{1,30}?\d+\b")
"""A line never breaks inside one, such as “+ range 2”."""


class Odds(QWidget):
    def __init__(self, size: int = 46) -> None:
        super().__init__()
        self.value = Label(face=font(size, title=True))
        self.headline = Label(face=font(bold=True), wrap=True)
        self.detail = Label("", "muted", font(12), wrap=True)
        words = column(STRETCH, self.headline, self.detail, STRETCH, gap=1)
        self.setLayout(row(self.value, (words, 1), gap=10))

    def show_line(self, line: OddsLine) -> None:
        self.show_odds(line.value, line.headline, line.detail, line.tone)

    def show_odds(self, value: str, headline: str, detail: str, tone: str = "plain") -> None:
        self.value.setText(value)
        self.value.setToolTip(tip(detail))
        self.headline.setText(headline)
        self.headline.set_tone(tone)
        self.detail.setText(_TERM.sub(lambda term: term[0].replace(" ", "\u00a0"), detail))
