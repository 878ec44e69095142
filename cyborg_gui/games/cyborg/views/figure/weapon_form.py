"""Every figure of one weapon."""

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.games.cyborg.rules import limits
from cyborg_gui.games.cyborg.rules.book import Book, Weapon
from cyborg_gui.games.cyborg.rules.matrix import FACTORS
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField, LineField, NumberField, options
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.layout import column, grid, titled


class WeaponForm(QWidget):
    edited = Signal(object)

    def __init__(self, book: Book, of_foe: bool = False) -> None:
        super().__init__()
        self._form = form = Form[Weapon](lambda weapon, _field: self.edited.emit(weapon))
        self._poisons = dict(book.poisons)
        self._poison = ChoiceField()
        magazine = NumberField(*limits.MAGAZINE, zero=_("unlimited"))
        form.bind(
            magazine,
            lambda w: w.magazine or 0,
            lambda w, n: replace(w, magazine=n or None, spent=min(n, w.spent)),
        )
        form.bind(
            self._poison,
            lambda w: w.poison.id if w.poison else "",
            lambda w, id_: replace(w, poison=self._poisons.get(id_)),
        )
        self.name = form.attribute(LineField(), "name")
        fields: dict[str, QWidget] = {
            _("Range"): form.attribute(ChoiceField(options(names.REACHES)), "reach"),
            _("Damage type"): form.attribute(
                ChoiceField(options(names.DAMAGE_TYPES)), "damage_type"
            ),
            _("Factor"): form.attribute(
                ChoiceField({letter: letter for letter in FACTORS}), "factor"
            ),
            _("Poison"): self._poison,
            _("Rounds a turn"): form.attribute(NumberField(*limits.RATE), "rate"),
            _("Magazine"): magazine,
        }
        traits = {
            "two_handed": _("Two hands"),
            "forearm": _("On the forearm"),
            "butt": _("Has a butt"),
        }
        traits |= {"natural": _("Part of its body")} if of_foe else {}
        boxes = [form.attribute(CheckField(text), trait) for trait, text in traits.items()]
        figures = grid([titled(title, field) for title, field in fields.items()], 2)
        self.setLayout(column(titled(_("Name"), self.name), figures, grid(boxes, 2)))

    def show_value(self, value: Weapon) -> None:
        if value.poison:
            self._poisons.setdefault(value.poison.id, value.poison)
        self._poison.offer(
            {"": _("None")} | {id_: local(p.name) for id_, p in self._poisons.items()}
        )
        self._form.show(value)
