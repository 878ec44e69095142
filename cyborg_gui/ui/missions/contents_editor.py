"""What lies in a scene; and, the other way round, the scenes in which something lies."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.story.records import MissionPart, PartKind
from cyborg_gui.ui.event_editor.list import EventList
from cyborg_gui.ui.kit.buttons import icon_button, pop_menu
from cyborg_gui.ui.kit.layout import column
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.missions.adding import offer_parts
from cyborg_gui.ui.missions.leads_editor import LeadsEditor
from cyborg_gui.ui.missions.piece_row import PieceRow, labelled_row
from cyborg_gui.ui.notebook.entry_picker import pick_entry
from cyborg_gui.ui.presenters.menu import MenuEntry, tidied
from cyborg_gui.ui.presenters.missions.arrangement import Arrangement, Piece
from cyborg_gui.ui.presenters.missions.encounters import EncountersPresenter
from cyborg_gui.ui.session import Session


class ContentsEditor(QWidget):
    _arrangement: Arrangement
    _scene: MissionPart
    _encounters: EncountersPresenter

    def __init__(self, session: Session, open_: Callable[[Target], object]) -> None:
        super().__init__()
        self._session = session
        line = partial(PieceRow, open_=open_, remove=self._take_out)
        self.entries = line(_("People and places"), _("Add a person or a place"), add=self._pick)
        self.clues = line(_("Clues"), _("Add a clue"), add=partial(self._offer, "clue"))
        self.handouts = line(_("Handouts"), _("Add a handout"), add=partial(self._offer, "handout"))
        self.encounters = PieceRow(
            _(session.game.words.encounters),
            _("Add a fight"),
            add=lambda anchor: offer_encounters(anchor, self._encounters),
            open_=lambda target: self._encounters.look(target.id),
            remove=lambda id_: self._encounters.toggle(id_),
        )
        self.events = EventList(session)
        add_event = icon_button("plus", _("Add an event"), lambda: self.events.add(add_event))
        events = labelled_row(_("Events"), add_event, self.events)
        self.leads = LeadsEditor()
        self.setLayout(
            column(
                self.entries, self.clues, self.handouts, self.encounters, events, self.leads, gap=5
            )
        )

    def show_scene(self, arrangement: Arrangement, scene: MissionPart) -> None:
        session = self._session
        self._arrangement = arrangement
        self._scene = scene
        self._encounters = EncountersPresenter(
            session.campaign, session.game, session.visit, arrangement.mission, scene
        )
        self.entries.show_pieces(arrangement.entries_in(scene))
        self.clues.show_pieces(arrangement.parts_in(scene, "clue"))
        self.handouts.show_pieces(arrangement.parts_in(scene, "handout"))
        self.encounters.show_pieces(
            [
                Piece(Target("fight", each.id), each.name, each.id in scene.encounters)
                for each in self._encounters.own()
            ]
        )
        self.events.show_of(arrangement.mission, scene.id)
        self.leads.show_scene(arrangement, scene)

    def _take_out(self, id_: str) -> None:
        self._arrangement.toggle(self._scene.id, id_)

    def _pick(self, anchor: QWidget) -> None:
        pick_entry(
            self._session, anchor, lambda entry: self._arrangement.put_entry(self._scene, entry)
        )

    def _offer(self, kind: PartKind, anchor: QWidget) -> None:
        menu = self._arrangement.holding_menu(self._scene, kind)
        offer_parts(anchor, menu, partial(self._arrangement.add_to, self._scene))


def offer_encounters(anchor: QWidget, encounters: EncountersPresenter) -> None:
    """If there is only a new fight to offer, it is prepared at once."""
    items = tidied(encounters.menu())
    if len(items) == 1 and isinstance(items[0], MenuEntry):
        items[0].run()
    else:
        pop_menu(anchor, lambda menu: fill_menu(menu, items))


class PlacesRow(PieceRow):
    """The scenes of a clue, a handout or an entry."""

    _arrangement: Arrangement
    _id: str

    def __init__(self, open_: Callable[[Target], object]) -> None:
        super().__init__(
            _("In the scenes"),
            _("Put in a scene"),
            add=self._offer,
            open_=open_,
            remove=lambda scene: self._arrangement.toggle(scene, self._id),
        )

    def show_places(self, arrangement: Arrangement, id_: str) -> None:
        self._arrangement = arrangement
        self._id = id_
        self.setVisible(bool(arrangement.scenes))
        self.show_pieces(arrangement.places_of(id_))

    def _offer(self, anchor: QWidget) -> None:
        pop_menu(anchor, lambda menu: fill_menu(menu, self._arrangement.placing_menu(self._id)))
