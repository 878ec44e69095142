"""The fights and chases of a mission, or of one of its scenes."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from cyborg_gui.core.language import _
from cyborg_gui.play.game import AnyGame, Encounter
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import dossier
from cyborg_gui.story.records import Mission, MissionPart
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.menu import SEPARATOR, MenuEntry, PlainMenu
from cyborg_gui.ui.presenters.text_rows import RowText, TextRow


class EncountersPresenter:
    """Made anew at each refresh. ``visit`` takes the GM to an encounter's own screen."""

    def __init__(
        self,
        campaign: Campaign,
        game: AnyGame,
        visit: Callable[[Destination], object],
        mission: Mission,
        scene: MissionPart | None = None,
    ) -> None:
        self._campaign = campaign
        self._game = game
        self._visit = visit
        self._mission = mission
        self._scene = scene
        self._all = {each.id: each for each in game.encounters(campaign, mission.id)}

    def cards(self) -> list[Card]:
        return [Card(each.id, each.name, badges=((each.summary, "muted"),)) for each in self._own()]

    def rows(self) -> list[TextRow]:
        """As the scene in play shows them, each with its way in."""
        return [
            TextRow(
                each.id,
                (RowText(each.name, size=15, bold=True), RowText(each.summary, "muted", 12)),
                button=_("Play") if each.waiting else _("Look"),
                primary=each.waiting,
            )
            for each in self._own()
        ]

    def menu(self) -> PlainMenu:
        """Preparing a new one and, for a scene, ticking which of the mission's are its own."""
        preparations = [
            MenuEntry(_(invitation), partial(self._prepare, ScreenId(screen)))
            for screen, invitation in self._game.words.preparations.items()
        ]
        if (scene := self._scene) is None:
            return preparations
        links = [
            MenuEntry(each.name, partial(self._toggle, scene, id_), id_ in scene.encounters)
            for id_, each in self._all.items()
        ]
        return [*preparations, SEPARATOR, *links]

    def look(self, id_: str) -> None:
        self._visit(Destination(ScreenId(self._all[id_].screen), id_))

    def play(self, id_: str) -> None:
        """One that is running or over is only looked at."""
        if self._all[id_].waiting:
            self._game.rules.fights.play(self._campaign, id_)
        self.look(id_)

    def _own(self) -> list[Encounter]:
        scene = self._scene
        return [each for each in self._all.values() if scene is None or each.id in scene.encounters]

    def _prepare(self, screen: ScreenId) -> None:
        scene = self._scene.id if self._scene else ""
        id_ = self._game.rules.fights.prepare(self._campaign, self._mission.id, screen.value, scene)
        self._visit(Destination(screen, id_))

    def _toggle(self, scene: MissionPart, id_: str) -> None:
        others = tuple(other for other in scene.encounters if other != id_)
        linked = others if id_ in scene.encounters else (*others, id_)
        dossier.edit_part(self._campaign, self._mission, replace(scene, encounters=linked))
