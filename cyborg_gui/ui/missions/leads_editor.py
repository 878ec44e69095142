"""The scenes to which one scene leads, each with the words that say when."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.story.records import MissionPart
from cyborg_gui.ui.kit.buttons import icon_button
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.labels import ElidedLabel
from cyborg_gui.ui.kit.layout import Slot, column, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.missions.adding import offer_parts
from cyborg_gui.ui.missions.piece_row import labelled_row
from cyborg_gui.ui.presenters.missions.arrangement import Arrangement


class LeadsEditor(QWidget):
    _arrangement: Arrangement
    _scene: MissionPart

    def __init__(self) -> None:
        super().__init__()
        self._lines = Slot()
        self._fields: dict[str, LineField] = {}
        self.add = icon_button("plus", _("Lead to a scene"), self._offer)
        self.setLayout(row(labelled_row(_("Then"), self.add, self._lines)))

    def show_scene(self, arrangement: Arrangement, scene: MissionPart) -> None:
        self._arrangement = arrangement
        self._scene = scene
        titles = {each.id: local(each.title) for each in arrangement.scenes}
        leads = [lead for lead in scene.leads if lead.scene in titles]
        ends = [(lead.scene, titles[lead.scene]) for lead in leads]
        others = arrangement.unwritten_leads(scene)
        if self._lines.is_stale((scene.id, ends, others)):
            self._fields = {}
            lines = [self._line(id_, title) for id_, title in ends]
            unwritten = [ElidedLabel(others, "muted", font(12))] if others else []
            self._lines.fill(column(*lines, *unwritten, gap=4))
        for lead in leads:
            self._fields[lead.scene].show_value(lead.when)

    def _line(self, to: str, title: str) -> QHBoxLayout:
        when = self._fields[to] = LineField(_("If… (optional)"))
        when.setAccessibleName(_("When it leads to {title}", title=title))
        when.edited.connect(lambda words: self._arrangement.word_lead(self._scene, to, words))
        remove = icon_button(
            "close",
            _("Remove {name}", name=title),
            lambda: self._arrangement.toggle_lead(self._scene, to),
        )
        return row((when, 1), (ElidedLabel(f"› {title}", face=font(bold=True)), 1), remove)

    def _offer(self) -> None:
        add = partial(self._arrangement.add_to, self._scene)
        offer_parts(self.add, self._arrangement.leads_menu(self._scene), add)
