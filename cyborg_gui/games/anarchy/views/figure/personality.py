"""The narrative half of a sheet as a form: keywords, behaviours, cues and contacts."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from cyborg_gui.core.language import N_, _, as_typed
from cyborg_gui.core.text import Text
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.ui.kit.fields import TextField
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.layout import column, grid, titled

_LISTS = {
    "keywords": (N_("Keywords"), N_("What sums this runner up. One a line.")),
    "behaviours": (N_("Behaviours"), N_("What this runner always does, or never. One a line.")),
    "cues": (N_("Cues"), N_("What this runner might say. One a line.")),
    "contacts": (N_("Contacts"), N_("Who picks up when this runner calls. One a line.")),
}


class _LinesField(QWidget):
    """A list, typed one item a line. A line that is left alone keeps its translations."""

    edited = Signal(object)

    def __init__(self, title: str, hint: str) -> None:
        super().__init__()
        self._items: tuple[Text, ...] = ()
        self._text = TextField(hint, lines=7)
        self._text.edited.connect(lambda: self.edited.emit(self._typed()))
        self.setLayout(column(titled(title, self._text)))

    def _typed(self) -> tuple[Text, ...]:
        known = {as_typed(item): item for item in self._items}
        lines = (line.strip() for line in self._text.value().splitlines())
        return tuple(known.get(line, line) for line in lines if line)

    def show_value(self, items: tuple[Text, ...]) -> None:
        self._items = items
        # Rewriting what was just saved would take away the line that the GM has only begun.
        if items != self._typed():
            self._text.show_value("\n".join(map(as_typed, items)))


def personality_fields(form: Form[Runner]) -> QGridLayout:
    fields = [
        form.attribute(_LinesField(_(title), _(hint)), key) for key, (title, hint) in _LISTS.items()
    ]
    return grid(fields, 2, gap=12)
