"""The game clock: what it reads, and moving it on."""

from collections.abc import Callable, Collection

from cyborg_gui.core.language import _, enumerated, ngettext
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.dice import AZERTY_DIGITS
from cyborg_gui.engine.game_time import DAY, HOUR, MINUTE, TURN, day_of
from cyborg_gui.engine.time_in_words import hour_in_words, moment_in_words
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.clock_standing import deadlines_between
from cyborg_gui.story.clocks import clocks_at_hand
from cyborg_gui.story.deadlines import read_span
from cyborg_gui.ui.presenters.perils import Peril, last_news, perils_of


class ClockPresenter:
    def __init__(self, campaign: Campaign, game: AnyGame, referee: Referee) -> None:
        self._campaign = campaign
        self._game = game
        self._referee = referee
        self._watched_until = campaign.info.time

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
        steps = TURN, 30 * MINUTE, HOUR, DAY
        return {seconds: f"+ {self._game.words.span(seconds)}" for seconds in steps}

    def span_of(self, typed: str, unit: int) -> int:
        """In seconds, or 0 for what is not a length of time between one turn and 999 days."""
        digits = typed.strip().translate(AZERTY_DIGITS)
        seconds = read_span(digits if digits.isdecimal() and typed[:1] != "-" else typed, unit)
        return seconds - seconds % TURN if seconds and seconds < 1000 * DAY else 0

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

    def has_clocks(self) -> bool:
        return bool(clocks_at_hand(self._campaign, self._campaign.info.mission))

    def warning_before(self, seconds: int) -> str:
        """About the deadlines that moving on by so much would reach."""
        now = self._campaign.info.time
        ahead = deadlines_between(self._campaign, now, now + seconds)
        names = enumerated([_("“{title}”", title=each.name) for each in ahead])
        words = ngettext(
            "This reaches the deadline {names}.",
            "This reaches the deadlines {names}.",
            len(ahead),
            names=names,
        )
        return words if ahead else ""

    def deadlines_just_passed(self, known: Callable[[], Collection[str]] = tuple) -> str:
        """Since this was last asked, whatever moved the time: a line for each.

        ``known`` gives the ids of those that the screen already tells of.
        """
        since = self._watched_until
        now = self._watched_until = self._campaign.info.time
        passed = deadlines_between(self._campaign, since, now) if now > since else []
        passed = [each for each in passed if each.id not in known()]
        return "\n".join(
            dotted(_("Time is up for “{name}”", name=each.name), each.stakes) for each in passed
        )

    def move_on(self, seconds: int, active: Collection[str] = ()) -> str:
        """``active`` do not rest. Gives what happened, or nothing while a die is awaited."""
        if action := self._game.rules.pass_time(self._campaign, seconds, active):
            self._referee.start(action)
        if self._referee.in_progress:
            return ""
        return last_news(self._campaign)
