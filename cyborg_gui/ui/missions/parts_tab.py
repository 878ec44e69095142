"""A mission's scenes, clues or handouts: their list, and the one that is being written."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.story.dossier import NEW_TITLES
from cyborg_gui.story.records import Mission, PartKind
from cyborg_gui.ui.kit.buttons import button, icon_button, repeatable
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import CheckField
from cyborg_gui.ui.kit.layout import Slot, column
from cyborg_gui.ui.missions.list_and_page import list_and_page
from cyborg_gui.ui.missions.part_editor import PartEditor
from cyborg_gui.ui.presenters.missions.parts import ADVICE, PartsPresenter
from cyborg_gui.ui.session import Session

_EMBLEMS: dict[PartKind, str] = {"scene": "scene", "clue": "search", "handout": "note"}


class PartsTab(QWidget):
    def __init__(self, session: Session, open_: Callable[[Target], object]) -> None:
        super().__init__()
        self._presenter = presenter = PartsPresenter(session.campaign, session.game)
        self.list = CardList(CardsModel(), _("Prepared for this mission"), height=50)
        self.list.chosen.connect(self._choose)
        self._new = button("", self._add, picture="plus")
        self.done = CheckField("")
        self.done.edited.connect(presenter.set_done)
        self.editor = PartEditor(
            session,
            open_,
            self.done,
            repeatable(icon_button("up", _("Move up"), partial(presenter.move, -1))),
            repeatable(icon_button("down", _("Move down"), partial(presenter.move, 1))),
            icon_button("bin", _("Delete"), presenter.delete),
        )
        self._body = list_and_page(self._new, self.list, self.editor)
        self._empty = Slot()
        self.setLayout(column(self._body, self._empty))

    def show_parts(self, mission: Mission, kind: PartKind) -> None:
        self._presenter.mission = mission
        self._presenter.kind = kind
        new = _(NEW_TITLES[kind])
        self._new.setText(f" {new}")
        if self._empty.is_stale(kind):
            title, advice = ADVICE[kind]
            begin = button(new, self._add, "primary")
            self._empty.fill(empty_state(_EMBLEMS[kind], _(title), _(advice), begin))
        self._refresh()

    def select(self, id_: str) -> None:
        self._presenter.selected = id_

    def _refresh(self) -> None:
        presenter = self._presenter
        presenter.selected = self.list.show_cards(presenter.cards(), presenter.selected)
        self._body.setVisible(bool(presenter.selected))
        self._empty.setVisible(not presenter.selected)
        if presenter.selected:
            self.editor.show_part(presenter.mission, presenter.part)
            self.done.show_value(presenter.part.done)
            self.done.setText(presenter.done_label())
            self.done.setVisible(bool(self.done.text()))

    def _choose(self, id_: str) -> None:
        self.select(id_)
        self._refresh()

    def _add(self) -> None:
        self._presenter.add()
        self._refresh()
        self.editor.title.setFocus()
        self.editor.title.selectAll()
