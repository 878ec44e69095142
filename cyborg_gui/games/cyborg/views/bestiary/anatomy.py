"""A foe's body plan, with its own location table if it has one."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.rules.fighters import Foe
from cyborg_gui.games.cyborg.rules.wounds import LOCATIONS, location_table, own_table
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField, LineField, options
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import Panel, column, holder, row


class AnatomyPanel(Panel):
    edited = Signal(object)

    def __init__(self) -> None:
        self._form = form = Form[Foe](lambda foe, _field: self.edited.emit(foe))
        faces = []
        for face in range(len(LOCATIONS)):
            name = LineField(_("Part"), patient=True)
            role = ChoiceField(options(names.ROLES), _("Counts as"))
            for field, part in ((name, "name"), (role, "role")):
                form.bind(field, partial(_read, face, part), partial(_write, face, part))
            faces.append(row(caption(str(face + 1)), (name, 1), role, gap=5))
        self._table = holder(
            column(
                caption(_("D6 at 0 health. Faces with one name are one part."), wrap=True),
                *faces,
                gap=3,
            )
        )
        super().__init__(
            heading(_("Body")),
            form.attribute(ChoiceField(options(names.BODIES), _("Body")), "body"),
            self._table,
            form.attribute(CheckField(_("Breathes")), "breathes"),
            form.attribute(CheckField(_("Simply drops at 0 health")), "drops_at_zero"),
        )

    def show_value(self, value: Foe) -> None:
        self._form.show(value)
        self._table.setVisible(value.body == "custom")


def _read(face: int, part: str, foe: Foe) -> object:
    return getattr(location_table(foe)[face], part)


def _write(face: int, part: str, foe: Foe, value: object) -> Foe:
    table = list(location_table(foe))
    table[face] = replace(table[face], **{part: value})
    return replace(foe, locations=own_table([(place.name, place.role) for place in table]))
