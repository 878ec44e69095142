"""The last action, step by step, or the dice of the one in progress."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QTextOption
from PySide6.QtWidgets import QTextBrowser

from cyborg_gui.core.language import _
from cyborg_gui.engine.asking import Roll
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.store.log import Entry
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.dice_entry import DiceEntry


def _span(text: str, tone: str = "plain", style: str = "") -> str:
    return f'<span style="color: {colour(tone).name()}; {style}">{escape(text)}</span>'


def _paragraph(content: str) -> str:
    return f'<p style="margin: 0 0 {px(5)}px 0">{content}</p>'


def _in_full(account: Account) -> str:
    if not account.steps:
        return _paragraph(_span(account.sentence, account.tone))
    cell = f'<td style="padding: {px(2)}px {px(14)}px {px(2)}px 0">'
    steps = "".join(
        f"<tr>{cell}<nobr>{_span(step.label, 'muted')}</nobr></td>"
        f"{cell}{_span(step.text, step.tone)}</td></tr>"
        for step in account.steps
    )
    headline = _span(account.title, style=f"font-size: {px(16)}px; font-weight: 600")
    return _paragraph(headline) + f'<table cellspacing="0">{steps}</table>'


class Report(QTextBrowser):
    def __init__(self, session: Session, advice: str, in_full: bool = False) -> None:
        """``in_full``: each of several facts has its steps too."""
        super().__init__()
        self._session = session
        self._advice = advice
        self._html = ""
        self._in_full = in_full
        self.setAccessibleName(_("Last action"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFont(font())
        self.setWordWrapMode(QTextOption.WrapMode.WordWrap)  # Qt would also cut inside a word.
        self.document().setDocumentMargin(0)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(120), px(54))

    def show_action(self, entries: Sequence[Entry], dice: DiceEntry | None = None) -> None:
        accounts = [tell(entry.fact) for entry in entries]
        if dice and (asked := self._session.referee.waiting):
            rolling = isinstance(asked.question, Roll)
            advice = (
                _("Waiting for a die. Type it, or press Enter to roll it.")
                if rolling
                else _("Waiting for your choice.")
            )
            waiting = _span(advice, "accent")
            parts = [
                _paragraph(waiting),
                *(_paragraph(_span(die)) for die in reversed(dice.so_far())),
            ]
        elif len(accounts) == 1 or self._in_full:
            parts = [_in_full(account) for account in accounts]
        else:
            parts = [_paragraph(_span(account.sentence, account.tone)) for account in accounts]
        html = "".join(parts) or _span(self._advice, "muted")
        if html != self._html:
            self._html = html
            self.setHtml(html)
