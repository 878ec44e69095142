"""Writing one scene, clue or handout. The Missions screen and the Scene screen share it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import N_, _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.store.pictures import HANDOUT
from cyborg_gui.story.records import Mission, MissionPart, PartKind
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.layout import STRETCH, Item, column, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.missions.contents_editor import ContentsEditor, PlacesRow
from cyborg_gui.ui.missions.text_section import TextSection
from cyborg_gui.ui.presenters.missions.arrangement import Arrangement
from cyborg_gui.ui.presenters.missions.parts import PartField, write_part
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.portrait import Portrait

_PUBLIC_TEXTS: dict[PartKind, str] = {
    "scene": N_("To read aloud"),
    "clue": N_("What the players learn"),
    "handout": N_("What the players read"),
}


class PartEditor(QWidget):
    _mission: Mission
    _part: MissionPart

    def __init__(
        self,
        session: Session,
        open_: Callable[[Target], object],
        *tools: Item,
        is_open: bool = False,
    ) -> None:
        """``is_open``: its texts are ready for typing, not formatted. ``tools`` end its title."""
        super().__init__()
        self._session = session
        self.title = LineField(_("Title"), role="name").required()
        self.title.setFont(font(25, title=True))
        self.text = TextSection(session, "", lines=4 * is_open)
        self.secrets = TextSection(session, _("For the GM alone"), "warning", 7 * is_open)
        self._picture = Portrait(session, 120, HANDOUT)
        self.contents = ContentsEditor(session, open_)
        self.places = PlacesRow(open_)
        self.title.edited.connect(partial(self._write, "title"))
        self.text.edited.connect(partial(self._write, "text"))
        self.secrets.edited.connect(partial(self._write, "secrets"))
        self._picture.edited.connect(partial(self._write, "picture"))
        self.setLayout(
            column(
                row((self.title, 1), *tools, gap=2),
                (self.text, 2 if is_open else 0),
                self._picture,
                (self.secrets, 4 if is_open else 0),
                self.contents,
                self.places,
                *(() if is_open else (STRETCH,)),
                gap=12,
            )
        )
        self.setTabOrder(self.title, self.text.input)

    def show_part(self, mission: Mission, part: MissionPart) -> None:
        self._mission = mission
        self._part = part
        arrangement = Arrangement(self._session.campaign, self._session.game, mission)
        self.title.show_value(part.title)
        self.text.retitle(_(_PUBLIC_TEXTS[part.kind]))
        self.text.show_text(part.text, mission.id, arrangement.target(part))
        self.secrets.show_text(part.secrets, mission.id, arrangement.target(part))
        self._picture.show_value(part.picture)
        self._picture.setVisible(part.kind == "handout")
        self.contents.setVisible(part.kind == "scene")
        if part.kind == "scene":
            self.places.hide()
            self.contents.show_scene(arrangement, part)
        else:
            self.places.show_places(arrangement, part.id)

    def _write(self, field: PartField, value: str) -> None:
        write_part(self._session.campaign, self._mission, self._part, field, value)
