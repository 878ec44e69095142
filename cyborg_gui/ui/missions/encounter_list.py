"""The fights and chases of a mission, or of one of its scenes."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.play.game import Encounter
from cyborg_gui.story import dossier
from cyborg_gui.story.records import Mission, MissionPart
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import button, entry, with_menu
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import STRETCH, column, row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.session import Session


class EncounterList(QWidget):
    _mission: Mission

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._campaign = session, session.campaign
        self._scene: MissionPart | None = None
        self._all: dict[str, Encounter] = {}
        self.list = CardList(CardsModel(), _(session.game.words.encounters), height=34)
        self.list.on_click(lambda id_: session.go(ScreenId(self._all[id_].screen), id_))
        self.add = with_menu(button(_("Prepare"), role="quiet", picture="plus"), self._fill_menu)
        self.setLayout(
            column(
                row(caption(_(session.game.words.encounters)), STRETCH, self.add), self.list, gap=2
            )
        )

    def show_of(self, mission: Mission, scene: MissionPart | None = None) -> None:
        self._mission, self._scene = mission, scene
        self._all = {
            each.id: each for each in self._session.game.encounters(self._campaign, mission.id)
        }
        shown = [
            each for each in self._all.values() if scene is None or each.id in scene.encounters
        ]
        self.list.cards.set_rows(
            [Card(each.id, each.name, badges=((each.summary, "muted"),)) for each in shown]
        )
        self.list.setFixedHeight(px(34) * min(4, len(shown)))

    def _fill_menu(self, menu: QMenu) -> None:
        for screen, invitation in self._session.game.words.preparations.items():
            entry(menu, _(invitation), partial(self._prepare, screen))
        if scene := self._scene:
            menu.addSeparator()
            for each in self._all.values():
                entry(
                    menu,
                    each.name,
                    partial(self._toggle, scene, each.id),
                    each.id in scene.encounters,
                )

    def _prepare(self, screen: str) -> None:
        where = self._mission.id, screen, self._scene.id if self._scene else ""
        self._session.go(
            ScreenId(screen), self._session.game.rules.fights.prepare(self._campaign, *where)
        )

    def _toggle(self, scene: MissionPart, id_: str) -> None:
        others = tuple(other for other in scene.encounters if other != id_)
        linked = others if id_ in scene.encounters else (*others, id_)
        dossier.edit_part(self._campaign, self._mission, replace(scene, encounters=linked))
