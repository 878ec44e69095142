"""The people and places of a mission, which are entries of the notebook."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.story.records import Mission, NotebookEntry
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import button, icon_button
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.labels import ElidedLabel, heading
from cyborg_gui.ui.kit.layout import STRETCH, column, holder, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.missions.contents_editor import PlacesRow
from cyborg_gui.ui.missions.list_and_page import list_and_page
from cyborg_gui.ui.missions.text_section import TextSection
from cyborg_gui.ui.notebook.entry_picker import pick_entry
from cyborg_gui.ui.presenters.missions.entries import EntriesPresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.linked_text import LinkedText


class EntriesTab(QWidget):
    def __init__(self, session: Session, open_: Callable[[Target], object]) -> None:
        super().__init__()
        self._session = session
        self._presenter = presenter = EntriesPresenter(session.campaign, session.game)
        pictures = session.campaign.pictures.get
        self.list = CardList(CardsModel(), _("People and places"), height=50, pictures=pictures)
        self.list.chosen.connect(self._choose)
        self._name = ElidedLabel(face=font(25, title=True))
        to_page = button(_("Its page"), lambda: session.go(ScreenId.NOTEBOOK, presenter.selected))
        self._remove = icon_button("close", _("Take out of this mission"), presenter.remove)
        self._text = TextSection(session, _("What the players may know"))
        self._text.edited.connect(partial(presenter.write, "text"))
        self._secrets = TextSection(session, _("For the GM alone"), "warning")
        self._secrets.edited.connect(partial(presenter.write, "secrets"))
        self._revealed = LinkedText(session)
        self._revealed.setAccessibleName(_("Revealed to the players"))
        title = heading(_("Revealed to the players"), "good")
        self._revelations = holder(column(title, self._revealed, gap=4))
        self._places = PlacesRow(open_)
        page = column(
            row((self._name, 1), to_page, self._remove, gap=4),
            self._text,
            self._secrets,
            self._revelations,
            self._places,
            STRETCH,
            gap=12,
        )
        add = button(_("Add…"), lambda: self._pick(add), picture="plus")
        self._body = list_and_page(add, self.list, holder(page))
        begin = button(_("Add a person or a place"), lambda: self._pick(begin), "primary")
        advice = _("Take them from the notebook, or type a new name. They serve in every mission.")
        self._empty = empty_state("notebook", _("Nobody yet"), advice, begin)
        self.setLayout(column(self._body, self._empty))

    def show_entries(self, mission: Mission) -> None:
        self._presenter.mission = mission
        self._refresh()

    def select(self, id_: str) -> None:
        self._presenter.selected = id_

    def _refresh(self) -> None:
        presenter = self._presenter
        presenter.selected = self.list.show_cards(presenter.cards(), presenter.selected)
        self._body.setVisible(bool(presenter.selected))
        self._empty.setVisible(not presenter.selected)
        if presenter.selected:
            entry = presenter.entry
            itself = Target("entry", entry.id)
            self._name.setText(local(entry.name))
            self._remove.setVisible(presenter.can_be_removed)
            self._text.show_text(entry.text, presenter.mission.id, itself)
            self._secrets.show_text(entry.secrets, presenter.mission.id, itself)
            revealed = "\n\n".join(local(each.text) for each in entry.revealed)
            self._revealed.show_text(revealed, presenter.mission.id, itself)
            self._revelations.setVisible(bool(revealed))
            self._places.show_places(presenter.arrangement(), entry.id)

    def _choose(self, id_: str) -> None:
        self.select(id_)
        self._refresh()

    def _pick(self, anchor: QWidget) -> None:
        pick_entry(self._session, anchor, self._add)

    def _add(self, entry: NotebookEntry) -> None:
        self._presenter.add(entry)
        self._refresh()
