"""The manual, read from the pages that ship with the program."""

from functools import partial

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextCharFormat, QTextCursor, QTextTable
from PySide6.QtWidgets import QTextBrowser, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.resources import manual_folder
from cyborg_gui.ui.kit.buttons import button, repeatable
from cyborg_gui.ui.kit.layout import STRETCH, row
from cyborg_gui.ui.kit.side_window import SideWindow
from cyborg_gui.ui.kit.theme import colour, font, px

_PICTURE_WIDTH = 760


class Pages(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Manual"))
        self.setSearchPaths([str(manual_folder())])
        self.setFont(font(15))
        self.sourceChanged.connect(self._dress)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """Pictures fit the page."""
        address = QUrl(name)
        if address.path().endswith(".png"):
            picture = QImage(str(manual_folder() / "pictures" / address.fileName()))
            side = int(px(_PICTURE_WIDTH) * self.devicePixelRatio())
            picture = picture.scaled(
                side,
                side,
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
            picture.setDevicePixelRatio(self.devicePixelRatio())
            return picture
        return super().loadResource(kind, name)

    def _dress(self) -> None:
        """Qt's Markdown takes no style sheet."""
        document = self.document()
        document.setDocumentMargin(px(14))
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                look = frame.format()
                look.setCellPadding(px(5))
                look.setBorderCollapse(True)
                look.setBorderBrush(colour("edge"))
                frame.setFormat(look)
        block = document.begin()
        link = QTextCharFormat()
        link.setForeground(colour("accent"))
        while block.isValid():
            cursor = QTextCursor(block)
            spacing = block.blockFormat()
            if spacing.headingLevel():
                spacing.setTopMargin(px(18))
                spacing.setBottomMargin(px(6))
            elif not (cursor.currentTable() or spacing.nonBreakableLines()):
                spacing.setBottomMargin(px(4 if block.textList() else 9))
            cursor.setBlockFormat(spacing)
            for run in block.textFormats():
                if run.format.isAnchor():
                    cursor.setPosition(block.position() + run.start)
                    cursor.setPosition(
                        cursor.position() + run.length, QTextCursor.MoveMode.KeepAnchor
                    )
                    cursor.mergeCharFormat(link)
            block = block.next()


class ManualWindow(SideWindow):
    def __init__(self, parent: QWidget, page: str) -> None:
        super().__init__(parent, _("Manual"), 880, 660)
        self.pages = Pages()
        back = repeatable(button(_("Back"), self.pages.backward))
        self.pages.backwardAvailable.connect(back.setEnabled)
        self.open_on(
            row(
                back,
                button(_("Contents"), partial(self._turn_to, "README.md")),
                STRETCH,
                button(_("Close"), self.close),
            ),
            (self.pages, 1),
        )
        self._turn_to(page)
        self.pages.setFocus()

    def _turn_to(self, page: str) -> None:
        self.pages.setSource(QUrl.fromLocalFile(manual_folder() / page))
