"""In the review of an import: the selected scene, clue or entry as it will read, and its kind."""

from collections.abc import Callable

from cyborg_gui.core.markdown.model import TextBlock
from cyborg_gui.exchange.pieces import PieceKind
from cyborg_gui.ui.kit.buttons import Segments, button
from cyborg_gui.ui.kit.labels import heading, literal, shortened
from cyborg_gui.ui.kit.layout import STRETCH, Slot, column, holder, row
from cyborg_gui.ui.kit.markdown_document import PictureSource
from cyborg_gui.ui.kit.markdown_view import MarkdownView
from cyborg_gui.ui.presenters.import_pieces import Kinds, Writing

_MOST_TEXTS = 20
_LONGEST_TEXT = 20_000


class WritingPanel(Slot):
    """``kinds`` is a widget apart, so that it stays in view while the texts scroll."""

    def __init__(
        self,
        set_kind: Callable[[PieceKind, bool], None],
        pictures: PictureSource,
        linked: Callable[[str], tuple[TextBlock, ...]],
    ) -> None:
        super().__init__()
        self._set_kind = set_kind
        self._pictures = pictures
        self._linked = linked
        self._choice = Slot()
        self._chosen: PieceKind = "note"
        self._segments: Segments[PieceKind] | None = None
        self._for_group = button("", self._give_to_group, "chip")
        self.kinds = holder(column(self._choice, row(self._for_group, STRETCH), gap=6))

    def show_writing(self, writing: Writing | None, kinds: Kinds | None) -> None:
        self.kinds.setVisible(kinds is not None)
        if kinds:
            self._show_kinds(kinds)
        if self.is_stale(writing):
            texts = column(gap=6)
            for title, text in (writing or [])[:_MOST_TEXTS]:
                view = MarkdownView(pictures=self._pictures)
                view.setAccessibleName(title)
                view.show_blocks(self._linked(text[:_LONGEST_TEXT]))
                texts.addWidget(heading(shortened(title, 60)))
                texts.addWidget(view)
            self.fill(texts)

    def _show_kinds(self, kinds: Kinds) -> None:
        if self._choice.is_stale(kinds.options) or self._segments is None:
            self._segments = Segments(kinds.options, "chip", wrap=True)
            self._segments.edited.connect(lambda kind: self._set_kind(kind, False))
            self._choice.fill(column(self._segments))
        self._segments.show_value(kinds.chosen)
        self._chosen = kinds.chosen
        self._for_group.setText(literal(kinds.for_its_group))
        self._for_group.setVisible(bool(kinds.for_its_group))

    def _give_to_group(self) -> None:
        self._set_kind(self._chosen, True)
