"""The forecast of a whole mission: its fights in order, and what becomes of the party."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted, share
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.lineup_in_words import FIGHT_STATUSES
from cyborg_gui.forecast import mission_wording, wording
from cyborg_gui.forecast.difficulty import state_of
from cyborg_gui.forecast.itinerary import Care, Itinerary, StageResults, stage_results, worst_stage
from cyborg_gui.forecast.mission_plan import (
    MissionPlan,
    encounters_left,
    itinerary_of,
    keep_plan,
    plan_of,
)
from cyborg_gui.forecast.simulation import Results
from cyborg_gui.forecast.workers import Forecast
from cyborg_gui.play.fight_names import foes_in_words
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.presenters.forecast import RisksGrid, chosen_fire
from cyborg_gui.ui.presenters.missions.arrangement import toggled
from cyborg_gui.ui.presenters.odds import OddsLine

MISSIONS = 2000
"""They give the chance within about two points."""
_MISSION_DRAFT = "forecast_mission"


class Leg(Struct, frozen=True):
    """One of the mission's fights or chases, in the list."""

    id: str
    screen: str
    name: str
    detail: str
    events_counted: str
    wave_awaited: str
    left_out: str
    events: tuple[str, ...]
    can_be_ticked: bool
    rank: int | None
    """Among those that are forecast, if it is one."""
    care: Care
    """Just before it."""


class MissionForecastPresenter:
    """The missions are played in other processes. The view asks now and then how far they are."""

    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self._mission_id = campaign.drafts.get(_MISSION_DRAFT, str) or campaign.info.mission
        self._plan = MissionPlan()
        self._arenas: list[AnyArena] = []
        self._state: object = None
        self._itinerary = Itinerary((), 0)
        self.legs: list[Leg] = []
        self.forecast: Forecast | None = None
        self.risks = RisksGrid()

    @property
    def mission(self) -> Mission | None:
        return self._campaign.find(Mission, self._mission_id)

    def open(self, mission_id: str) -> None:
        """The screen comes back to it when the program starts again."""
        self._mission_id = mission_id
        with suppress(UserError):  # Looking around a read-only campaign is no error.
            self._campaign.drafts.keep(_MISSION_DRAFT, mission_id, typing=False)

    def follow(self) -> bool:
        """Read the campaign again, and say whether the forecast must start again."""
        campaign = self._campaign
        game = self._game
        mission = self.mission
        self._plan = plan = plan_of(campaign, self._mission_id)
        self._arenas = []
        self.legs = []
        for fight in encounters_left(campaign, game, mission, plan) if mission else ():
            self._add_leg(game.rules.fights.load(campaign, fight.id))
        cares = [plan.care_before(arena.fight.id) for arena in self._arenas]
        known = self._state
        self._state = [
            *map(state_of, self._arenas),
            cares,
            chosen_fire(campaign),
            campaign.info.time,
        ]
        return known != self._state

    def _add_leg(self, arena: AnyArena) -> None:
        fight = arena.fight
        name = local(fight.name)
        excuse = mission_wording.why_not_forecast(self._game, arena)
        rank = None
        if not excuse and fight.id not in self._plan.unticked:
            rank = len(self._arenas)
            self._arenas.append(arena)
        foes = foes_in_words(arena)
        detail = excuse or dotted(
            "" if fight.status == "prepared" else _(FIGHT_STATUSES[fight.status]),
            "" if foes == name else foes,
        )
        leg = Leg(
            fight.id,
            fight.screen,
            name,
            detail,
            events_counted="" if excuse else wording.events_counted(self._campaign, fight),
            wave_awaited="" if excuse else wording.wave_awaited(arena),
            left_out="" if excuse else wording.events_left_out(self._campaign, self._game, fight),
            events=tuple(wording.events_in_words(self._campaign, self._game, arena)),
            can_be_ticked=not excuse,
            rank=rank,
            care=self._plan.care_before(fight.id),
        )
        self.legs.append(leg)

    def forget(self) -> None:
        """The next ``follow`` asks for a new start."""
        self._state = None

    def start(self) -> None:
        fire = chosen_fire(self._campaign)
        itinerary = itinerary_of(self._campaign, self._game, self._arenas, self._plan, fire)
        self._itinerary = itinerary
        self.forecast = Forecast(itinerary, MISSIONS) if self._arenas else None
        self.risks.party = [(id_, local(each.name)) for id_, each in itinerary.characters.items()]
        self.risks.tally = Results()
        self.risks.has_maiming = all(stage.tactics.HAS_MAIMING for stage in itinerary.stages)

    def advance(self) -> bool:
        """Take in the missions played since the last call, and say whether that was all of them."""
        assert self.forecast
        over = self.forecast.is_over()
        self.risks.tally = self.forecast.tally
        return over

    @property
    def tally(self) -> Results:
        return self.risks.tally

    def excuse(self) -> str:
        """Why there is no forecast, if there is none."""
        if self._arenas:
            return ""
        if any(leg.can_be_ticked for leg in self.legs):
            return _("Tick the fights that the party will go through.")
        return _("None of these can be forecast: a fight needs foes, and a party to face them.")

    def odds(self) -> OddsLine:
        headline = _("The party gets through")
        if not self.tally.fights:
            return OddsLine("…", headline)
        return OddsLine(share(self.tally.mean("won")), headline, mission_wording.margin(self.tally))

    def verdict(self) -> str:
        if not self.tally.fights:
            return ""
        return mission_wording.where_it_goes_wrong(self._itinerary, self.tally)

    def results_of(self, leg: Leg) -> StageResults | None:
        if leg.rank is None or not self.tally.fights:
            return None
        return stage_results(self.tally, leg.rank)

    def worst_rank(self) -> int | None:
        return worst_stage(self.tally, len(self._arenas)) if self._arenas else None

    def assumptions(self) -> str:
        game = self._game
        fires = wording.fires(game, chosen_fire(self._campaign))
        return "\n\n".join((mission_wording.assumptions(game), wording.assumptions(game), fires))

    def toggle(self, fight_id: str) -> None:
        self._keep(replace(self._plan, unticked=toggled(self._plan.unticked, fight_id)))

    def set_care(self, fight_id: str, care: Care) -> None:
        self._keep(replace(self._plan, care=self._plan.care | {fight_id: care}))

    def move(self, fight_id: str, step: int) -> None:
        order = [leg.id for leg in self.legs]
        index = order.index(fight_id)
        order.insert(max(0, index + step), order.pop(index))
        self._keep(replace(self._plan, order=tuple(order)))

    @property
    def is_reordered(self) -> bool:
        return bool(self._plan.order)

    def restore_order(self) -> None:
        self._keep(replace(self._plan, order=()))

    def _keep(self, plan: MissionPlan) -> None:
        keep_plan(self._campaign, self._mission_id, plan)
        self._plan = plan
