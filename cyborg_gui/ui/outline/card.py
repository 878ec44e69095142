"""One part of a drafted mission, with the buttons that keep it and reroll it."""

from collections.abc import Callable

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QPushButton

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.ui.kit.buttons import Command, icon_button, repeatable, restyle
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, tip
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.missions.outline import PartCard


class PartView(Panel):
    def __init__(
        self,
        tone: str,
        name_face: QFont,
        text_size: int,
        reroll: Command,
        keep: Command,
        open_beside: Callable[[Target], object],
    ) -> None:
        super().__init__()
        self._card: PartCard | None = None
        self._open_beside = open_beside
        self._label = ElidedLabel(tone=tone, face=font(14, title=True))
        self._remark = Label(tone="accent", face=font(12))
        self._name = Label(face=name_face, wrap=True)
        self._text = Label(face=font(text_size), wrap=True)
        self._open = icon_button("eye", "", self._open_target)
        self._keep = icon_button("lock", "", keep)
        self._keep.setCheckable(True)
        self.reroll = repeatable(icon_button("dice", "", reroll))
        tools = row((self._label, 1), self._open, self._keep, self.reroll, gap=0)
        name = row((self._name, 1), self._remark)
        name.setContentsMargins(0, 0, px(6), 0)
        self.setLayout(box := column(tools, name, self._text, STRETCH, gap=1))
        box.setContentsMargins(px(12), px(5), px(6), px(8))

    def show_card(self, card: PartCard) -> None:
        self._keep.setChecked(card.is_kept)
        restyle(self._keep, "chip" if card.is_kept else "quiet")
        if card == self._card:
            return
        self._card = card
        summary = card.summary
        self._label.setText(card.label.upper())
        self._remark.say(card.remark)
        self._name.say(summary.name)
        bullet = "•\u00a0" if summary.part == "clues" else ""
        self._text.say("\n".join(bullet + line for line in summary.lines))
        self._text.set_tone("muted" if summary.name and summary.target else "plain")
        self._open.setVisible(summary.target is not None)
        _name(self._open, _("Open “{part}”", part=card.label))
        _name(self._keep, _("Keep “{part}”", part=card.label))
        _name(self.reroll, _("Reroll “{part}”", part=card.label))

    def _open_target(self) -> None:
        if self._card and self._card.summary.target:
            self._open_beside(self._card.summary.target)


def _name(named: QPushButton, name: str) -> None:
    named.setAccessibleName(name)
    named.setToolTip(tip(name))
