"""The skills that a foe's stat block gives."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import percent
from cyborg_gui.games.cyborg.rules import limits
from cyborg_gui.games.cyborg.rules.fighters import Foe
from cyborg_gui.games.cyborg.rules.sheet import FOE_DEFAULT_SKILL
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.ui.kit.buttons import button, entry, icon_button, with_menu
from cyborg_gui.ui.kit.fields import NumberField
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import ElidedLabel, caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session


class FoeSkills(Panel):
    edited = Signal(object)

    def __init__(self, session: Session) -> None:
        self._campaign, self._slot = session.campaign, Slot()
        add = with_menu(button(_("Add"), role="quiet", picture="plus"), self._fill_menu)
        others = caption(
            _("Any other skill is at {chance}.", chance=percent(FOE_DEFAULT_SKILL)), wrap=True
        )
        super().__init__(row(heading(_("Skills")), STRETCH, add), self._slot, others, STRETCH)

    def show_value(self, value: Foe) -> None:
        skills = book_of(self._campaign).skills
        given = [skills[id_] for id_ in value.skills if id_ in skills]
        if self._slot.is_stale(given):
            self._form = Form[Foe](lambda foe, _field: self.edited.emit(foe))
            lines = []
            for skill in given:
                field = self._form.item(
                    NumberField(*limits.PERCENTAGE, local(skill.name)), "skills", skill.id
                )
                field.setFixedWidth(px(48))
                remove = icon_button("close", _("Remove"), partial(self._set, skill.id, None))
                lines.append(row((ElidedLabel(local(skill.name)), 1), field, remove, gap=4))
            self._slot.fill(column(*lines, gap=3))
        self._form.show(value)

    def _set(self, skill: str, chance: int | None) -> None:
        foe = self._form.value
        skills = {id_: n for id_, n in {**foe.skills, skill: chance}.items() if n is not None}
        self.edited.emit(replace(foe, skills=skills))

    def _fill_menu(self, menu: QMenu) -> None:
        for skill in book_of(self._campaign).skills.values():
            if skill.id not in (*self._form.value.skills, "dodge"):
                entry(menu, local(skill.name), partial(self._set, skill.id, FOE_DEFAULT_SKILL))
