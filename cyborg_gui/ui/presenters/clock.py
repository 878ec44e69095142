"""The game clock: what it reads, and moving it on."""

from collections.abc import Collection

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised
from cyborg_gui.engine.game_time import DAY, HOUR, MINUTE, TURN, day_of
from cyborg_gui.engine.time_in_words import hour_in_words, moment_in_words
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.perils import Peril, last_news, perils_of


class ClockPresenter:
    def __init__(self, campaign: Campaign, game: AnyGame, referee: Referee) -> None:
        self._campaign = campaign
        self._game = game
        self._referee = referee

    def face(self) -> str:
        now = self._campaign.info.time
        return f"{capitalised(_('day {n}', n=day_of(now)))}\n{hour_in_words(now)}"

    def moment(self) -> str:
        return moment_in_words(self._campaign.info.time)

    def units(self) -> dict[int, str]:
        """By their length in seconds."""
        turns = _(self._game.words.turns)
        return {HOUR: _("hours"), DAY: _("days"), MINUTE: _("minutes"), TURN: turns}

    def usual_steps(self) -> dict[int, str]:
        return {seconds: f"+ {self._game.words.span(seconds)}" for seconds in (TURN, HOUR, DAY)}

    def may_rest(self) -> dict[str, str]:
        """The names of the characters in service, in a game where it matters who rests."""
        if not self._game.rules.rests:
            return {}
        return {each.id: each.name for each in self._game.characters(self._campaign) if each.active}

    def perils(self) -> tuple[Peril, ...]:
        everyone = self._game.rules.fights.in_the_story(self._campaign)
        return perils_of(self._campaign, self._game, everyone)

    def caveat(self) -> str:
        """What the clock does about those in peril, where that is not obvious."""
        caveat = self._game.words.clock_caveat
        return caveat and _(caveat)

    def move_on(self, seconds: int, active: Collection[str] = ()) -> str:
        """``active`` do not rest. Gives what happened, or nothing while a die is awaited."""
        if action := self._game.rules.pass_time(self._campaign, seconds, active):
            self._referee.start(action)
        if self._referee.in_progress:
            return ""
        return last_news(self._campaign)
