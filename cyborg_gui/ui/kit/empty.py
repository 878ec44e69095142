"""What an empty screen shows: what to do next, and the button that does it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLabel, QWidget

from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.labels import CENTRE, Label
from cyborg_gui.ui.kit.layout import STRETCH, Item, Panel, row
from cyborg_gui.ui.kit.theme import font, px


def emblem(picture: str, side: int, tone: str) -> QLabel:
    label = Label()
    label.setPixmap(icon(picture, tone, side=256).pixmap(px(side), px(side)))
    label.setAlignment(CENTRE)
    return label


def empty_state(
    picture: str, title: str, advice: str, *buttons: QWidget, under: Sequence[Item] = ()
) -> Panel:
    labels = Label(title, face=font(26, title=True)), Label(advice, "muted", wrap=True)
    for label in labels:
        label.setAlignment(CENTRE)
    return Panel(
        STRETCH,
        emblem(picture, 64, "edge"),
        *labels,
        row(STRETCH, *buttons, STRETCH),
        *under,
        STRETCH,
        gap=14,
    )
