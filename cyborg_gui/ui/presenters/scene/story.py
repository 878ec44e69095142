"""Where the players are in the current mission, and where they may go."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.people import BaseCharacter
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.opening import open_mission
from cyborg_gui.play.scene_contents import contents_of, leads_from, main_leads
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry, Search
from cyborg_gui.story import dossier, missions, playing
from cyborg_gui.story.improvising import Improviser
from cyborg_gui.story.missions import current_mission
from cyborg_gui.story.notebook import blank_entry
from cyborg_gui.story.records import Lead, Mission, MissionPart
from cyborg_gui.ui.presenters.cards import Card, urgent_first
from cyborg_gui.ui.presenters.menu import SEPARATOR, MenuEntry, PlainMenu

_WHOLE_BADGES = 2


class WayOn(Struct, frozen=True):
    """A scene that may come next."""

    scene: str
    title: str
    when: str = ""

    @property
    def words(self) -> str:
        return f"{self.when} › {self.title}" if self.when else self.title


class ScenePresenter:
    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self.looked_at = ""
        """A scene being read ahead. Only playing it moves the story."""
        self.shows_briefing = False
        self.is_editing = False

    @property
    def mission(self) -> Mission | None:
        return current_mission(self._campaign)

    @property
    def current(self) -> MissionPart | None:
        return dossier.current_scene(self.mission) if self.mission else None

    @property
    def scene(self) -> MissionPart | None:
        """The one on screen."""
        return self._scene_with(self.looked_at) or self.current

    @property
    def scene_id(self) -> str:
        scene = self.scene
        return scene.id if scene else ""

    @property
    def is_reading_ahead(self) -> bool:
        return self.scene != self.current

    @property
    def has_something_to_read(self) -> bool:
        """Whether the mission's own page is worth showing."""
        if (mission := self.mission) is None:
            return False
        has_text = bool((local(mission.briefing) + local(mission.secrets)).strip())
        fights = self._game.rules.fights.of_mission(self._campaign, mission.id)
        return has_text or bool(fights) or self.scene is not None

    def reading_in_words(self) -> str:
        """Where the players are, if that is not the scene on screen."""
        if not (self.current and self.is_reading_ahead):
            return ""
        return _("Only being read: the players are in “{title}”.", title=local(self.current.title))

    def missions_to_play(self) -> list[MenuEntry]:
        """While none is being played, those that could be, the latest first."""
        return [
            MenuEntry(local(each.title), partial(self._take_up, each.id))
            for each in reversed([] if self.mission else self._campaign.all(Mission))
            if each.status in ("planned", "under_way")
        ]

    def _take_up(self, id_: str) -> None:
        open_mission(self._campaign, self._game, self._campaign.get(Mission, id_))

    def rename_mission(self, title: str) -> None:
        if self.mission:
            missions.edit_mission(self._campaign, self.mission.id, "title", title)

    def look_at(self, id_: str) -> None:
        """The current scene is not held on to: the screen follows the story from there."""
        self.shows_briefing = False
        self.looked_at = "" if self.current and id_ == self.current.id else id_

    def cards(self) -> list[Card]:
        current = self.current
        return [
            Card(
                scene.id,
                local(scene.title),
                tone="muted" if scene.done and scene != current else "plain",
                mark="current" if scene == current else "",
                done=scene.done and scene != current,
            )
            for scene in self._scenes()
        ]

    def ways_on(self, scene: MissionPart) -> list[WayOn]:
        assert self.mission
        contents = contents_of(self._campaign, self._game, self.mission, scene)
        return self._ways(leads_from(self.mission, scene, contents))

    def next_menu(self) -> list[MenuEntry]:
        """From the scene in play, whichever is on screen."""
        leads = main_leads(self.mission, self.current) if self.mission and self.current else []
        return [MenuEntry(way.words, partial(self.play, way.scene)) for way in self._ways(leads)]

    @property
    def is_at_the_end(self) -> bool:
        """The scene on screen is in play, and no other follows it."""
        return bool(self.current) and not (self.is_reading_ahead or self.next_menu())

    def _ways(self, leads: list[Lead]) -> list[WayOn]:
        titles = {each.id: local(each.title) for each in self._scenes()}
        return [WayOn(lead.scene, titles[lead.scene], local(lead.when).strip()) for lead in leads]

    def follow(self, id_: str) -> None:
        """A lead of the scene on screen. From one that is only being read, it only reads on."""
        if self.is_reading_ahead:
            self.look_at(id_)
        else:
            self.play(id_)

    def play(self, id_: str) -> None:
        self.look_at("")
        if self.mission and (scene := self._scene_with(id_)):
            playing.go_to(self._campaign, self.mission, scene)

    def menu(self, id_: str) -> PlainMenu:
        """For one scene of the list."""
        campaign = self._campaign
        mission = self.mission
        scene = self._scene_with(id_)
        if not (mission and scene):
            return []
        is_other = scene != self.current
        tick = partial(playing.set_played, campaign, mission, scene, not scene.done)
        return [
            MenuEntry(_("Play this scene"), partial(self.play, id_), enabled=is_other),
            MenuEntry(_("Already played"), tick, scene.done and is_other, is_other),
            SEPARATOR,
            MenuEntry(_("Move up"), partial(dossier.move_part, campaign, mission, scene, -1)),
            MenuEntry(_("Move down"), partial(dossier.move_part, campaign, mission, scene, 1)),
            MenuEntry(_("Delete"), partial(dossier.delete_part, campaign, mission, scene)),
        ]

    def party_cards(self, card_of: Callable[[BaseBook, BaseCharacter], Card]) -> list[Card]:
        """The game's own cards, with the player in place of the scores and no condition cut."""
        rules = self._game.rules
        book = rules.material.book_of(self._campaign)
        squad = rules.roster.party(self._campaign)
        cards = [replace(card_of(book, each), left=local(each.player), right="") for each in squad]
        return [
            urgent_first(card, card.badges[: max(card.urgent, _WHOLE_BADGES)]) for card in cards
        ]

    def last_lines(self, count: int) -> list[Entry]:
        return self._campaign.log.latest(Search(mission=self._campaign.info.mission), count)

    def add_scene(self, title: str) -> None:
        self.look_at("")
        self.improviser().add_scene(title)

    def add_clue(self, title: str) -> None:
        self.improviser().add_clue(title)

    def add_place(self, name: str) -> None:
        self.improviser().add_entry(blank_entry("place", name))

    def improviser(self) -> Improviser:
        everyone = self._game.rules.roster.squad_of(self._campaign, "")
        squad = tuple(character.id for character in everyone)
        return Improviser(self._campaign, squad, self.scene_id)

    def _scenes(self) -> list[MissionPart]:
        return dossier.parts_of(self.mission, "scene") if self.mission else []

    def _scene_with(self, id_: str) -> MissionPart | None:
        return next((scene for scene in self._scenes() if scene.id == id_), None)
