"""The head of what a link leads to, and the card that shows it under the mouse."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import local
from cyborg_gui.ui.kit.card_painting import PictureSource, draw_thumbnail
from cyborg_gui.ui.kit.labels import Label, caption, shortened
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.beside.page import Page

_LONGEST_NAME = 120
_LONGEST_OPENING = 170


class _Thumbnail(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._content: bytes | None = None
        self._icon = "note"

    def show_picture(self, content: bytes | None, icon: str) -> None:
        self._content = content
        self._icon = icon
        side = px(72 if content else 48)
        self.setFixedSize(side, side)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_thumbnail(painter, self.rect(), self._content, self._icon)


class PageHead(QWidget):
    """A picture, a name, a kind and a state."""

    def __init__(self, pictures: PictureSource) -> None:
        super().__init__()
        self._pictures = pictures
        self._thumbnail = _Thumbnail()
        self._name = Label(face=font(21, title=True), wrap=True)
        self._about = caption(wrap=True)
        self._secret_names = Label(tone="warning", face=font(12), wrap=True)
        self._state = Label(tone="warning", wrap=True)
        labels = (self._name, self._about, self._secret_names, self._state)
        for label in labels:
            label.setMinimumWidth(1)  # Or one long word would widen the whole page.
        words = column(STRETCH, *labels, STRETCH, gap=0)
        self.setLayout(row(column(self._thumbnail, STRETCH, gap=0), (words, 1), gap=10))

    def show_page(self, page: Page) -> None:
        self._thumbnail.show_picture(self._pictures(page.named.picture), page.icon)
        self._name.setText(shortened(local(page.named.name), _LONGEST_NAME))
        self._about.setText(shortened(page.about, _LONGEST_NAME))
        self._secret_names.say(shortened(page.secret_names, _LONGEST_NAME))
        self._state.say(page.state)


class LinkCard(Panel):
    """Like a tooltip, it takes neither the keyboard nor the mouse."""

    def __init__(self, owner: QWidget, page: Page, pictures: PictureSource, link: QRect) -> None:
        """``link`` is where the link is on the screen."""
        head = PageHead(pictures)
        openings = [
            Label(
                shortened(" ".join(local(each.text).split()), _LONGEST_OPENING),
                "warning" if each.is_secret else "plain",
                wrap=True,
            )
            for each in page.first_lines()
        ]
        super().__init__(head, *openings, role="popover")
        head.show_page(page)
        self.setParent(owner, Qt.WindowType.ToolTip | Qt.WindowType.WindowTransparentForInput)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.ensurePolished()
        width = px(340)
        self.setFixedSize(width, self.heightForWidth(width))
        room = owner.window().geometry()
        below = link.bottom() + px(6)
        y = below if below + self.height() <= room.bottom() else link.top() - px(6) - self.height()
        self.move(max(room.left(), min(link.left(), room.right() - width)), max(room.top(), y))
        self.show()
