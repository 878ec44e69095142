"""The GM's clocks: what is done from a list of them, and the form that makes or changes one."""

from functools import partial

from msgspec.structs import replace

from cyborg_gui.core.language import _, as_typed, in_every_language
from cyborg_gui.core.text import Text, capitalised
from cyborg_gui.engine.game_time import Moment
from cyborg_gui.play.clock import MoveClock
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.moves import make_move
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from cyborg_gui.story import clock_edits
from cyborg_gui.story.clock_standing import Standing, standing_of
from cyborg_gui.story.clocks import SEGMENTS, Clock, clocks_at_hand, time_of
from cyborg_gui.story.deadlines import deadline_in_words, moment_as_typed, read_moment
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.presenters.menu import SEPARATOR, FormEntry, Menu, MenuEntry, MenuItem


class ClocksPresenter:
    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game

    def at_hand(self, mission_id: str) -> list[Standing]:
        clocks = clocks_at_hand(self._campaign, mission_id)
        return [standing_of(self._campaign, clock) for clock in clocks]

    def move(self, id_: str, by: int) -> None:
        """In a fight, it is logged with the round."""
        campaign = self._campaign
        fight = campaign.find(self._game.rules.fights.kind, campaign.info.fight)
        if fight and campaign.get(Clock, id_).mission in ("", fight.mission):
            make_move(campaign, MoveClock(id_, by, fight.id, fight.round))
        else:
            make_move(campaign, MoveClock(id_, by))

    def menu(self, id_: str) -> Menu[Clock]:
        campaign = self._campaign
        clock = campaign.get(Clock, id_)
        show = partial(clock_edits.set_shown, campaign, clock, not clock.shown)
        moves: list[MenuItem[Clock]] = [
            MenuEntry(
                _("Fill a segment"),
                partial(self.move, id_, 1),
                enabled=clock.filled < clock.segments,
            ),
            MenuEntry(_("Empty a segment"), partial(self.move, id_, -1), enabled=clock.filled > 0),
            MenuEntry(
                _("Empty them all"),
                partial(self.move, id_, -clock.filled),
                enabled=clock.filled > 0,
            ),
            SEPARATOR,
        ]
        return [
            *([] if clock.deadline else moves),
            MenuEntry(_("Shown to the players"), show, ticked=clock.shown),
            FormEntry(_("Edit…"), clock),
            MenuEntry(_("Delete"), partial(clock_edits.delete_clock, campaign, clock)),
        ]


def retyped(stored: Text, typed: str) -> Text:
    """A text that was left as it was keeps its other languages."""
    return stored if typed.strip() == as_typed(stored).strip() else typed.strip()


def blank_clock(mission_id: str) -> Clock:
    return Clock(new_id(), "", mission_id, segments=6)


def named(clock: Clock) -> Clock:
    """With a name, if it was given none."""
    return clock if clock.name else replace(clock, name=in_every_language(lambda: _("New clock")))


class TypedMoment:
    """A field's text, and the moment that it stands for in a mission."""

    def __init__(self, campaign: Campaign, mission: Mission | None, stored: Moment | None) -> None:
        self._now = campaign.info.time
        self._stored = stored
        self._first_mission = mission
        self._first_text = moment_as_typed(stored, mission) if stored else ""
        self.mission = mission
        self.text = self._first_text

    @property
    def moment(self) -> Moment | None:
        """Left alone, it stays the same to the second."""
        if self._stored is None or self.text != self._first_text:
            return read_moment(self.text, self._now, self.mission)
        if self.mission == self._first_mission:
            return self._stored
        time = time_of(self._stored, self._first_mission)
        if time is None and self._stored.of_day:
            return read_moment(self.text, self._now, self.mission)
        return Moment(self._now + self._stored.seconds if time is None else time)

    def reading(self) -> str:
        """What was understood, or else what would be."""
        if moment := self.moment:
            return capitalised(deadline_in_words(moment, self._now, self.mission))
        return _("Type a time: 23:00, day 2 at 6:00, or in 40 minutes.")


class ClockForm:
    """``mission_id`` is the mission that a clock of the campaign may be given to."""

    COUNTS = range(SEGMENTS[0], SEGMENTS[1] + 1)

    def __init__(self, campaign: Campaign, clock: Clock | None, mission_id: str) -> None:
        self._campaign = campaign
        self.is_new = clock is None
        self.clock = clock or blank_clock(mission_id)
        self.mission = campaign.find(Mission, self.clock.mission or mission_id)
        self.name = as_typed(self.clock.name)
        self.stakes = as_typed(self.clock.stakes)
        self.has_deadline = self.clock.deadline is not None
        owner = campaign.find(Mission, self.clock.mission)
        self.deadline = TypedMoment(campaign, owner, self.clock.deadline)

    def set(self, field: str, value: object) -> None:
        self.clock = replace(self.clock, **{field: value})
        self.deadline.mission = self._campaign.find(Mission, self.clock.mission)

    def owners(self) -> dict[str, str]:
        own = {self.mission.id: _("This mission")} if self.mission else {}
        return {**own, "": _("The whole campaign")}

    @property
    def is_complete(self) -> bool:
        return not self.has_deadline or self.deadline.moment is not None

    def save(self) -> None:
        clock = replace(
            self.clock,
            name=retyped(self.clock.name, self.name) or self.clock.name,
            stakes=retyped(self.clock.stakes, self.stakes),
            deadline=self.deadline.moment if self.has_deadline else None,
        )
        if clock.deadline != self.clock.deadline:
            is_fixed = clock.deadline and not clock.deadline.after_start
            clock = replace(clock, set_at=self._campaign.info.time if is_fixed else None)
        clock_edits.save_clock(self._campaign, named(clock))

    def delete(self) -> None:
        clock_edits.delete_clock(self._campaign, self._campaign.get(Clock, self.clock.id))
