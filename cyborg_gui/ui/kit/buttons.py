"""Buttons and menus."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QMenu, QPushButton, QToolButton, QWidget

from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.input_guard import count_every_click, guard
from cyborg_gui.ui.kit.labels import CENTRE, draw_text, literal, shortened, tip
from cyborg_gui.ui.kit.layout import Flow, row
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.kit.unsaved import settle_fields
from cyborg_gui.ui.presenters.shortcuts import all_keys

Command: TypeAlias = Callable[[], object]
V = TypeVar("V")


def _settled(command: Command) -> None:
    """A screen reader or the system's own menu bar runs a command with no event to watch for."""
    settle_fields()
    command()


def button(
    text: str, command: Command | None = None, role: str = "", picture: str = ""
) -> QPushButton:
    """A click leaves the keyboard where it was, which is usually a die field."""
    made = QPushButton((" " if picture and text else "") + literal(text))
    made.setProperty("role", role)
    made.setAutoDefault(True)  # Outside a dialog, this only lets Enter press it.
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if picture:
        made.setIcon(icon(picture, "ink" if role == "primary" else "plain", "ink"))
        made.setIconSize(QSize(px(15), px(15)))
    if command:
        made.clicked.connect(lambda: _settled(command))
    return made


def icon_button(
    picture: str, name: str, command: Command | None = None, role: str = "quiet"
) -> QPushButton:
    made = button("", command, role, picture)
    made.setAccessibleName(name)
    made.setToolTip(tip(name))
    return made


def repeatable(made: QPushButton) -> QPushButton:
    """A double-click on any other button acts once."""
    count_every_click(made)
    return made


def toggle(text: str, command: Command, role: str = "chip") -> QPushButton:
    def switch(checked: bool) -> None:
        settle_fields()  # It may refresh the screen, which puts the button back.
        made.setChecked(checked)
        command()

    made = button(text, role=role)
    made.setCheckable(True)
    made.clicked.connect(switch)
    return made


def action(
    owner: QWidget, text: str, command: Command, keys: str | QKeySequence.StandardKey = ""
) -> QAction:
    made = QAction(literal(text), owner)
    if isinstance(keys, str):
        made.setShortcuts([QKeySequence(each) for key in keys.split() for each in all_keys(key)])
    else:
        made.setShortcuts(keys)
    made.setAutoRepeat(False)
    made.triggered.connect(lambda: _settled(command))
    return made


class CommandGroup(NamedTuple):
    """Commands that a menu shows under one title."""

    title: str
    commands: Sequence[QAction]

    @staticmethod
    def flat(item: "QAction | CommandGroup") -> Sequence[QAction]:
        return item.commands if isinstance(item, CommandGroup) else [item]


def keys_of(source: QAction) -> str:
    """As the menus show it."""
    return source.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


def button_for(source: QAction, text: str = "", role: str = "") -> QPushButton:
    """Its tooltip teaches the shortcut."""
    made = button(text or source.text(), source.trigger, role)
    made.setToolTip(tip(f"{source.text()}  {keys_of(source)}".strip()))
    made.setEnabled(source.isEnabled())
    source.enabledChanged.connect(made.setEnabled)
    return made


def entry(menu: QMenu, text: str, command: Command, checked: bool | None = None) -> QAction:
    made = action(menu, shortened(text, 90), command)
    if checked is not None:
        made.setCheckable(True)
        made.setChecked(checked)
    menu.addAction(made)
    return made


def entry_with_key(
    menu: QMenu, name: str, command: Command, key: str, enabled: bool = True
) -> None:
    """It only teaches the key, which a widget takes for itself while it has the keyboard."""
    made = entry(menu, name, command)
    made.setShortcut(QKeySequence(key))
    made.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    made.setShortcutVisibleInContextMenu(True)
    made.setEnabled(enabled)


def submenu(menu: QMenu, text: str) -> QMenu:
    made = QMenu(literal(text), menu)
    made.aboutToShow.connect(lambda: guard(made))
    menu.addMenu(made)
    return made


def pop_menu(anchor: QWidget, fill: Callable[[QMenu], object], at: QPoint | None = None) -> None:
    """Under the anchor unless told where. The menu is made for the occasion."""
    menu = QMenu(anchor.window())
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    guard(menu)
    fill(menu)
    menu.popup(anchor.mapToGlobal(anchor.rect().bottomLeft()) if at is None else at)


def with_menu(made: QPushButton, fill: Callable[[QMenu], object]) -> QPushButton:
    made.clicked.connect(lambda: _settled(lambda: pop_menu(made, fill)))
    return made


class Segments(QWidget, Generic[V]):
    """One choice among a few, all in view."""

    edited = Signal(object)

    def __init__(self, options: Mapping[V, str], role: str = "", wrap: bool = False) -> None:
        super().__init__()
        self._group = QButtonGroup(self)
        self.buttons = {
            value: toggle(text, partial(self.edited.emit, value), role)
            for value, text in options.items()
        }
        for each in self.buttons.values():
            self._group.addButton(each)
        self.setLayout((Flow if wrap else row)(*self.buttons.values(), gap=4))
        self.show_value(next(iter(options), None))

    def show_value(self, value: object) -> None:
        chosen = next((each for key, each in self.buttons.items() if key == value), None)
        if chosen:
            chosen.setChecked(True)
        else:
            self._group.setExclusive(False)
            for each in self.buttons.values():
                each.setChecked(False)
            self._group.setExclusive(True)

    def value(self) -> V:
        return next(value for value, each in self.buttons.items() if each.isChecked())


def restyle(made: QPushButton, role: str) -> None:
    if made.property("role") != role:
        made.setProperty("role", role)
        made.style().polish(made)


def separator(owner: QWidget) -> QAction:
    made = QAction(owner)
    made.setSeparator(True)
    return made


class RailButton(QToolButton):
    def __init__(self, picture: str) -> None:
        super().__init__()
        self.setProperty("role", "rail")
        self.setIcon(icon(picture, "muted", "accent"))
        self.setIconSize(QSize(px(24), px(24)))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.setFixedWidth(px(68))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Each has a key of its own.
        self.count = 0

    def show_count(self, count: int, words: str) -> None:
        """A small number in its corner, while it leads away from the screen in view."""
        if count != self.count:
            self.count = count
            self.setAccessibleDescription(words)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.count or self.isChecked():
            return
        disc = QRect(self.width() - px(20), px(2), px(16), px(16))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("warning"))
            painter.drawEllipse(disc)
            draw_text(painter, disc, str(self.count), font(11, bold=True), "panel", CENTRE)

    def set_picture_size(self, size: int) -> None:
        """At 0 it has only its words, with less room round them."""
        if bool(self.property("tight")) != (size == 0):
            self.setProperty("tight", size == 0)
            self.style().polish(self)
        style = Qt.ToolButtonStyle
        self.setToolButtonStyle(style.ToolButtonTextUnderIcon if size else style.ToolButtonTextOnly)
        if size:
            self.setIconSize(QSize(px(size), px(size)))
