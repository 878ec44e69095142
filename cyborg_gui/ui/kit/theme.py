"""Colours, fonts and sizes. Widgets read them when built; a change rebuilds the window."""

import re
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette, QPixmapCache
from PySide6.QtWidgets import QApplication

from cyborg_gui.core.resources import FACES, font_file, resource

# The first seven are the tones of text, and stand at 4.5:1 or more on the four grounds.
# ``ink`` is text on a tone; ``faint`` is only for what is disabled.
THEMES = {
    "dark": {
        "plain": "#e9eef3", "muted": "#9eacbc", "accent": "#4cc9e0", "foe": "#ff9448",
        "good": "#5fd38d", "warning": "#f5c04e", "bad": "#ff8080",
        "window": "#0e1218", "panel": "#161c24", "card": "#1f2832", "field": "#10151c",
        "line": "#33404e", "edge": "#6a7a8c", "faint": "#6a7a8c", "ink": "#0b1016",
    },
    "light": {
        "plain": "#16202b", "muted": "#4f5d6d", "accent": "#00677c", "foe": "#a34400",
        "good": "#166b3a", "warning": "#7d5800", "bad": "#b21f1f",
        "window": "#e4e9ef", "panel": "#ffffff", "card": "#f2f5f8", "field": "#ffffff",
        "line": "#c8d1db", "edge": "#7d8b9b", "faint": "#8693a2", "ink": "#ffffff",
    },
}  # fmt: skip

_current = ""
_scale = 1.0


def colour(name: str) -> QColor:
    return QColor(THEMES[_current][name])


def px(size: float) -> int:
    return round(size * _scale)


@cache
def font(size: int = 13, bold: bool = False, title: bool = False) -> QFont:
    made = QFont()
    made.setFamilies(["Rajdhani", "Fira Sans"] if title else ["Fira Sans"])
    made.setPixelSize(px(size))
    # Windows would round each letter's width, and lines that fit elsewhere would not fit there.
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    if title:
        made.setWeight(QFont.Weight.Bold)
    else:
        made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return made


def system_theme() -> str:
    return "light" if QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Light else "dark"


def apply_theme(name: str, text_size: int = 100) -> None:
    global _current, _scale
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    name = name if name in THEMES else system_theme()
    if (name, text_size / 100) == (_current, _scale):
        return
    if not _current:
        for face in FACES:
            QFontDatabase.addApplicationFont(str(font_file(face)))
    _current = name
    _scale = text_size / 100
    font.cache_clear()
    QPixmapCache.clear()
    app.setFont(font())
    app.setPalette(_palette())


def style_sheet() -> str:
    written = resource("style.qss").read_text(encoding="utf-8")
    scaled = Template(re.sub(r"(\d+)px", lambda size: f"{px(int(size[1]))}px", written))
    return scaled.safe_substitute(
        THEMES[_current], theme=_current, icons=resource("icons").as_posix()
    )


def _palette() -> QPalette:
    palette = QPalette(colour("card"), colour("window"))
    role = QPalette.ColorRole
    for name, roles in {
        "plain": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        "field": (role.Base,),
        "card": (role.AlternateBase, role.ToolTipBase),
        "accent": (role.Highlight, role.Link, role.Accent),
        "ink": (role.HighlightedText,),
        "muted": (role.PlaceholderText,),
        "line": (role.Dark,),
    }.items():
        for each in roles:
            palette.setColor(each, colour(name))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, colour("faint"))
    return palette
