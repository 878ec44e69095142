"""What the fight screen shows: a fight, a foe that is being corrected, or the waiting fights."""

from msgspec import Struct

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.engine.lineup_in_words import FIGHT_STATUSES
from cyborg_gui.engine.people import BaseOpponent
from cyborg_gui.engine.so_far import NOTHING_YET, SoFar
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.destinations import ScreenId


class EncounterKind(Struct, frozen=True):
    """A fight or a chase: its screen, and the untranslated words of its commands."""

    screen: ScreenId = ScreenId.FIGHT
    title: str = N_("Fights")
    go_on: str = N_("End phase")
    end: str = N_("End the fight")
    pause: str = N_("Pause the fight")
    new: str = N_("New fight")


class FightScreenPresenter:
    """It shows the running fight, unless the GM asked for another one or for a foe in play."""

    def __init__(self, campaign: Campaign, game: AnyGame, kind: EncounterKind) -> None:
        self._campaign = campaign
        self._game = game
        self._fights = game.rules.fights
        self._kind = kind
        self._draft = f"{game.id}.{kind.screen}_shown"
        self._asked_for = campaign.drafts.get(self._draft, str) or ""
        self._running_id = campaign.info.fight
        self._last_in_view = ""
        self.fight: BaseFight | None = None
        self.foe: BaseOpponent | None = None

    def open(self, id_: str) -> None:
        """A fight or a foe in play; with no id, the running fight."""
        if self.fight:
            self._last_in_view = self.fight.id
        self._asked_for = "" if id_ == self._campaign.info.fight else id_
        self._campaign.drafts.keep(self._draft, self._asked_for or None)

    def refresh(self) -> ScreenId | None:
        """Gives the screen to which the fight in view has gone, as a chase that ends in blows."""
        campaign = self._campaign
        if campaign.info.fight not in ("", self._running_id):  # One started, or its end was undone.
            self._asked_for = ""
        self._running_id = campaign.info.fight
        in_view = self.fight
        self.fight = None
        self.foe = campaign.find(self._fights.arena_kind.OPPONENT, self._asked_for)
        if self.foe:
            return None
        kind = self._fights.kind
        fight = campaign.find(kind, self._asked_for) or campaign.find(kind, self._running_id)
        if fight and fight.screen != self._kind.screen:
            self._asked_for = ""
            return ScreenId(fight.screen) if in_view and in_view.id == fight.id else None
        self.fight = fight
        return None

    def heading(self, so_far: SoFar = NOTHING_YET) -> tuple[str, str]:
        """The title, and the line beside it."""
        if self.foe and self.foe.unique:
            return _("Correct by hand"), _("These figures are the same in every fight.")
        if self.foe:
            return _("Correct by hand"), _("Only this copy changes, not the bestiary.")
        if not (fight := self.fight):
            return _(self._kind.title), ""
        mission = self._campaign.find(Mission, fight.mission)
        mission_title = local(mission.title) if mission else ""
        if self.running:
            title = _(self._game.words.round, n=so_far.round_of(fight))
            return title, dotted(local(fight.name), mission_title)
        return local(fight.name), dotted(_(FIGHT_STATUSES[fight.status]), mission_title)

    def _has_status(self, *statuses: str) -> bool:
        return self.fight is not None and self.fight.status in statuses

    @property
    def in_lobby(self) -> bool:
        return not (self.fight or self.foe)

    @property
    def running(self) -> bool:
        return self._has_status("running")

    @property
    def has_ended(self) -> bool:
        return self._has_status("ended")

    @property
    def may_play(self) -> bool:
        return self._has_status("prepared", "paused")

    @property
    def may_end(self) -> bool:
        return self._has_status("running", "paused")

    @property
    def may_go_back(self) -> bool:
        return not (self.in_lobby or self.running)

    def play_words(self) -> str:
        return _("Resume") if self._has_status("paused") else _("Start")

    def go_back(self) -> None:
        """From a foe to its fight, and from any other fight to the running one."""
        fights = self._fights.with_figure(self._campaign, self.foe.id) if self.foe else []
        came_from = [fight.id for fight in fights if fight.id == self._last_in_view]
        unfinished = [fight.id for fight in fights if fight.status != "ended"]
        self.open(next(iter(came_from or unfinished), ""))

    def prepare(self) -> None:
        self.open(self._fights.prepare(self._campaign, screen=self._kind.screen.value))

    def play(self, fight_id: str) -> None:
        from cyborg_gui.forecast.following_party import start_fight

        start_fight(self._campaign, self._game, fight_id)
        self.open("")

    def pause(self) -> None:
        self._fights.pause(self._campaign)

    def end(self) -> None:
        """Its summary stays in view."""
        if self.fight:
            self._asked_for = self.fight.id
            self._fights.end(self._campaign, self.fight.id)

    def rename(self, name: str) -> None:
        if self.fight:
            self._fights.edit(self._campaign, self.fight.id, "name", name)
