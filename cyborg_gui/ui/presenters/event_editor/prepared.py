"""The events of a mission and of its fights, as they are listed to be prepared."""

from functools import partial
from typing import NamedTuple

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.events import Event, SceneEntered
from cyborg_gui.play.event_states import Situation
from cyborg_gui.play.event_words import EventWords, Holder
from cyborg_gui.play.events import delete_event, put_back
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.dossier import find_part
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.presenters.menu import SEPARATOR, FormEntry, Menu, MenuEntry, by_name
from cyborg_gui.ui.presenters.text_rows import RowText, TextRow


class Held(NamedTuple):
    """An event, or the place for a new one."""

    holder: Holder
    event: Event | None = None


class PreparedEvents:
    def __init__(
        self, campaign: Campaign, game: AnyGame, mission: Mission, scene_id: str = ""
    ) -> None:
        """With a scene, only its own events and those of its fights."""
        self._campaign = campaign
        self._game = game
        self.mission = mission
        self.scene_id = scene_id
        self._fights = game.rules.fights.of_mission(campaign, mission.id)
        if scene := find_part(mission, scene_id):
            self._fights = [fight for fight in self._fights if fight.id in scene.encounters]
        self._held = {
            f"{holder.id}/{event.id}": (holder, event)
            for holder in self._holders()
            for event in holder.events
        }

    def _holders(self) -> list[Holder]:
        return [self.mission, *self._fights]

    def rows(self) -> list[TextRow]:
        """The mission's own, then each fight's under its name."""
        rows = []
        for holder in self._holders():
            words = EventWords(self._campaign, self._game, holder)
            events = [each for each in holder.events if self._is_listed(holder, each)]
            if events and not isinstance(holder, Mission):
                rows.append(TextRow("", (RowText(local(holder.name), "foe", 13, bold=True),)))
            broken = self._broken(holder) if events else []
            rows += (self._row(holder, event, words, event in broken) for event in events)
        return rows

    def _broken(self, holder: Holder) -> list[Event]:
        """Those that name what was deleted. A figure may well go once its event has happened."""
        fights = self._game.rules.fights
        arena = None if isinstance(holder, Mission) else fights.load(self._campaign, holder.id)
        situation = Situation(self._campaign, fights, self.mission.id, arena)
        return [
            event
            for event in holder.events
            if any(kind != "figure" or not event.fired for kind in situation.lost_in(event))
        ]

    def _is_listed(self, holder: Holder, event: Event) -> bool:
        if self.scene_id and isinstance(holder, Mission):
            return event.scene == self.scene_id or event.when == SceneEntered(self.scene_id)
        return True

    def _row(self, holder: Holder, event: Event, words: EventWords, is_broken: bool) -> TextRow:
        scene = None if self.scene_id else find_part(self.mission, event.scene)
        where = _("beside “{scene}”", scene=local(scene.title)) if scene else ""
        fate = _("ignored this time") if event.ignored else _("has happened")
        about = capitalised(dotted(fate if event.fired else "", where))
        lost = _("Something that it names was deleted.") if is_broken else ""
        tone = "muted" if event.fired else "plain"
        paragraphs = (
            RowText(words.when(event.when), tone, bold=True),
            RowText(capitalised(words.thens(event)), tone),
            RowText(about, "muted", 12),
            RowText(lost, "warning", 12),
        )
        said = tuple(paragraph for paragraph in paragraphs if paragraph.text)
        outline = "warning" if is_broken else ""
        return TextRow(f"{holder.id}/{event.id}", said, opens=True, has_menu=True, outline=outline)

    def held(self, row_id: str) -> Held:
        return Held(*self._held[row_id])

    def menu(self, row_id: str) -> Menu[Held]:
        holder, event = self._held[row_id]
        back = MenuEntry(_("Put the event back"), partial(put_back, self._campaign, holder, event))
        return [
            FormEntry(_("Edit…"), Held(holder, event)),
            *([back] if event.ignored else []),
            MenuEntry(_("Delete"), partial(delete_event, self._campaign, holder, event.id)),
        ]

    def adding_menu(self) -> Menu[Held]:
        """Empty if there is no fight to choose."""
        fights = [
            FormEntry(_("In the fight “{name}”", name=local(fight.name)), Held(fight))
            for fight in self._fights
            if fight.status != "ended"
        ]
        if not fights:
            return []
        own = FormEntry(
            _("In the scene") if self.scene_id else _("In the mission"), Held(self.mission)
        )
        return [own, SEPARATOR, *by_name((fight.text, [fight]) for fight in fights)]
