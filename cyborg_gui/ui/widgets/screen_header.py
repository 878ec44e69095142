"""The top of every screen: its title, Undo, who rolls the dice, and the screen's own buttons."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QLayout, QMenu, QPushButton, QSizePolicy, QWidget

from cyborg_gui.core.language import N_, _
from cyborg_gui.play.action_in_hand import Typist
from cyborg_gui.ui.kit.buttons import button, entry, repeatable, with_menu
from cyborg_gui.ui.kit.labels import ElidedLabel, literal, shortened, text_width, tip
from cyborg_gui.ui.kit.layout import STRETCH, Item, row, stack
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.session import Session

TYPISTS: dict[Typist, str] = {
    "nobody": N_("Dice: rolled for me"),
    "players": N_("Dice: players’ are typed"),
    "everybody": N_("Dice: all typed"),
}
_GAP = 10
_ICON_BUTTON = 46
_ROOMY = 1126
"""From this width, Undo says more of what it undoes."""
_LONGEST_TITLE = 200
"""The buttons give way to this much of the title."""


class ScreenHeader(QWidget):
    """When room is short, Undo and Dice shrink to their icons; then the tools go below."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.title = ElidedLabel(face=font(25, title=True))
        self.subtitle = ElidedLabel(tone="muted")
        self.subtitle.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._undo = repeatable(button("", session.undo, picture="undo"))
        self._dice = with_menu(button("", picture="dice"), self._fill_dice_menu)
        first = row(self.title, (self.subtitle, 1), self._undo, self._dice, gap=_GAP)
        first.addStrut(px(34))
        self._tools = row(gap=_GAP)
        self._box = row((first, 1), gap=_GAP)
        self._box.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._box)

    def add_tools(self, tools: Sequence[Item], dice: bool) -> None:
        self._tools = row(STRETCH, *tools, gap=_GAP)
        self._box.addLayout(self._tools)
        self._dice.setHidden(not dice)

    def refresh(self) -> None:
        undone = self._session.undo_title()
        self._undo.setEnabled(bool(undone))
        _name(self._undo, _("Undo: {title}", title=undone) if undone else _("Undo"))
        _name(self._dice, _(TYPISTS[self._session.referee.typist]))
        self._fit()

    def minimumSizeHint(self) -> QSize:
        return QSize(self._tools.minimumSize().width(), super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        room = self.width() - min(self.title.sizeHint().width(), px(_LONGEST_TITLE)) - px(_GAP)
        tools = self._tools.sizeHint().width() + px(_GAP)
        wraps = self._width_of("", "") + tools > room
        if not wraps:
            room -= tools
        stack(self._box, wraps)
        undo, dice = self._words_within(room)
        self._undo.setText(undo and f" {literal(undo)}")
        self._dice.setText(dice and f" {dice}")

    def _words_within(self, room: int) -> tuple[str, str]:
        """The most that Undo and Dice can say."""
        undo = shortened(self._undo.accessibleName(), 40 if self.width() > px(_ROOMY) else 18)
        dice = self._dice.accessibleName()
        for words in ((undo, dice), ("", dice)):
            if self._width_of(*words) <= room:
                return words
        return "", ""

    def _width_of(self, undo: str, dice: str) -> int:
        shown = [undo] if self._dice.isHidden() else [undo, dice]
        return sum(text_width(words, font()) + px(_ICON_BUTTON + _GAP) for words in shown)

    def _fill_dice_menu(self, menu: QMenu) -> None:
        fill_typist_menu(menu, self._session)


def _name(named: QPushButton, name: str) -> None:
    named.setAccessibleName(name)
    named.setToolTip(tip(name))


def fill_typist_menu(menu: QMenu, session: Session) -> None:
    for typist, text in TYPISTS.items():
        entry(menu, _(text), partial(session.set_typist, typist), typist == session.referee.typist)
