"""The fights that a person of the notebook may be brought into, as a menu."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.fight import FOES, BaseFight
from cyborg_gui.play.bringing import bring_into, bring_into_new_fight, warning_about
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.dossier import current_scene
from cyborg_gui.story.missions import current_mission
from cyborg_gui.story.records import NotebookEntry
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.presenters.menu import SEPARATOR, MenuEntry, PlainMenu, tidied

_MOST_FIGHTS = 6


class Brought(Struct, frozen=True):
    """What the GM is to see next: the fight, or else a notice; and perhaps a warning."""

    destination: Destination | None
    notice: str = ""
    warning: str = ""


class IntoFightPresenter:
    """One choice says both which fight and which side."""

    def __init__(
        self,
        campaign: Campaign,
        game: AnyGame,
        entry: NotebookEntry,
        done: Callable[[Brought], object],
    ) -> None:
        self._campaign = campaign
        self._game = game
        self._entry = campaign.get(NotebookEntry, entry.id)
        self._done = done
        self._mission = current_mission(campaign)
        self._scene = current_scene(self._mission) if self._mission else None

    def menu(self) -> PlainMenu:
        """The likeliest line is first."""
        present = []
        as_foe = []
        as_ally = []
        for fight in self._fights():
            name = local(fight.name)
            place = next((p for p in fight.places if p.id == self._entry.figure), None)
            if place is None:
                join = partial(self._join, fight)
                as_foe.append(MenuEntry(_("As a foe in “{name}”", name=name), partial(join, FOES)))
                words = _("As an ally in “{name}”", name=name)
                as_ally.append(MenuEntry(words, partial(join, fight.sides[0].id)))
            elif place.exit:
                words = _("Back into “{name}”", name=name)
                present.append(MenuEntry(words, partial(self._join, fight, place.side)))
            else:
                go = partial(self._done, Brought(_where(fight)))
                present.append(MenuEntry(_("Already in “{name}”: go there", name=name), go))
        as_foe.append(MenuEntry(_("As a foe in a new fight"), partial(self._prepare, False)))
        as_ally.append(MenuEntry(_("As an ally in a new fight"), partial(self._prepare, True)))
        return tidied([*present, SEPARATOR, *as_foe, SEPARATOR, *as_ally])

    def _fights(self) -> list[BaseFight]:
        """The running one, then those that wait in the scene, then those of the mission."""
        campaign = self._campaign
        fights = self._game.rules.fights
        of_mission = fights.of_mission(campaign, self._mission.id) if self._mission else []
        waiting = [fight for fight in of_mission if fight.status in ("prepared", "paused")]
        in_scene = self._scene.encounters if self._scene else ()
        waiting.sort(key=lambda fight: fight.id not in in_scene)
        running = campaign.find(fights.kind, campaign.info.fight)
        return ([running, *waiting] if running else waiting)[:_MOST_FIGHTS]

    def _join(self, fight: BaseFight, side: str) -> None:
        """The GM who is only preparing stays where they are."""
        bring_into(self._campaign, self._game, self._entry, fight.id, side)
        if fight.status == "running":
            self._done(Brought(_where(fight), warning=self._warning()))
            return
        name = self._campaign.get(type(fight), fight.id).name
        notice = _("{name} will be in “{fight}”.", name=local(self._entry.name), fight=local(name))
        self._done(Brought(None, notice, self._warning()))

    def _prepare(self, as_ally: bool) -> None:
        scene = self._scene.id if self._scene else ""
        id_ = bring_into_new_fight(self._campaign, self._game, self._entry, scene, as_ally)
        self._done(Brought(Destination(ScreenId.FIGHT, id_), warning=self._warning()))

    def _warning(self) -> str:
        return warning_about(self._campaign, self._game, self._entry)


def _where(fight: BaseFight) -> Destination:
    return Destination(ScreenId(fight.screen), fight.id)
