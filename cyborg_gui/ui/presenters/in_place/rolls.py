"""The party's test or the dice that were clicked in a text, from the click to the last change."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.markdown.links import CheckButton, DiceButton
from cyborg_gui.engine.asking import Roll
from cyborg_gui.engine.dice import is_a_count, read_dice
from cyborg_gui.engine.kept_answers import Asked
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.play.action import decoded
from cyborg_gui.play.checks import able_party
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.last_roll import last_roll
from cyborg_gui.play.party_check import PartyCheck
from cyborg_gui.play.referee import Referee
from cyborg_gui.play.tray import Throw
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.story.dossier import current_scene
from cyborg_gui.story.missions import current_mission

Stage: TypeAlias = Literal["held", "waiting", "ended", "past"]
"""``held``: it has not begun. ``past``: something has happened since, and it cannot change."""


class Shown(Struct, frozen=True):
    action: PartyCheck | Throw
    stage: Stage
    answered: tuple[Asked, ...] = ()
    awaited: Asked | None = None
    facts: tuple[Fact, ...] = ()
    """Those that are settled."""


class RollsInPlace:
    """One for a session, whichever panel shows it. The referee keeps the action and its dice."""

    def __init__(
        self, campaign: Campaign, game: AnyGame, referee: Referee, changed: Callable[[], None]
    ) -> None:
        self.campaign = campaign
        self.game = game
        self.referee = referee
        self._changed = changed
        self._held: PartyCheck | None = None
        self._opened: tuple[int, str] | None = None
        """The campaign's last step and its scene when the roll began, until it is closed."""
        self.begun = 0
        """How many have begun, so that a screen can tell that one began on it."""
        self._expression = ""
        """Of the dice that were clicked last. Any others belong to the tray."""

    def shown(self) -> Shown | None:
        referee = self.referee
        if self._held:
            return Shown(self._held, "held", awaited=referee.first_question(self._held))
        if action := self._ours(referee.waiting_action()):
            self._opened = self._opened or self._now()  # It was waiting when the campaign opened.
            facts = referee.so_far().settled.facts
            return Shown(action, "waiting", referee.correctable(), referee.waiting, facts)
        if self._opened is None:
            return None
        step, scene = self._opened
        last = last_roll(self.campaign.history)
        if last is None or last.step <= step or scene != self._now()[1]:
            return None
        if not (action := self._ours(decoded(last.played.action))):
            return None
        entries = self.campaign.log.latest(Search(step=last.step, recent=True))
        facts = tuple(entry.fact for entry in entries)
        return Shown(action, "ended" if last.on_top else "past", last.played.answered, None, facts)

    @property
    def is_held(self) -> bool:
        return self._held is not None

    @property
    def is_asking(self) -> bool:
        """Whether the referee's waiting action is shown here."""
        return not self._held and self._ours(self.referee.waiting_action()) is not None

    @property
    def check(self) -> CheckButton | None:
        shown = self.shown()
        return shown.action.check if shown and isinstance(shown.action, PartyCheck) else None

    @property
    def succeeded(self) -> tuple[Who, ...]:
        """So far, in the order of their dice."""
        shown = self.shown()
        if not (shown and isinstance(shown.action, PartyCheck)):
            return ()
        verdicts = filter(None, map(shown.action.verdict, shown.facts))
        return tuple(verdict.who for verdict in verdicts if verdict.success)

    # Beginning and ending.

    def test(self, check: CheckButton, ask_first: bool = False) -> None:
        """``ask_first``: the program rolls nothing until the GM says so."""
        who = tuple(character.id for character in able_party(self.campaign, self.game))
        action = self.game.rules.checks.action(check, who)
        first = self.referee.first_question(action)
        is_typed = first is not None and self.referee.is_typed(first.question)
        has_nobody = not any(action.test_of(self.campaign, id_) for id_ in who)
        self._open()
        if has_nobody or (ask_first and not is_typed):
            self._held = action
            self._changed()
        else:
            self.referee.start(action)

    def throw(self, dice: DiceButton, secret: bool = False) -> None:
        self._open()
        self._expression = dice.expression
        self.referee.start(Throw(dice.expression, secret))

    def close(self) -> None:
        """A roll that waits is given up, which undo takes back."""
        shown = self.shown()
        self._held = None
        if shown and shown.stage == "waiting":
            self.referee.cancel()
        else:
            self._opened = None
            self._changed()

    # Dice.

    def enter(self, key: str, typed: str) -> None:
        """The awaited die, or an earlier one again. An impossible die raises ``UserError``."""
        shown = self.shown()
        if shown is None or shown.stage == "past":
            return
        asked = next((a for a in (*shown.answered, shown.awaited) if a and a.key == key), None)
        if asked is None or not isinstance(asked.question, Roll):
            return
        if not typed and shown.stage == "held":
            self.roll_the_rest()
            return
        if not typed and asked.answer is not None:
            return
        roll = asked.question
        dice = read_dice(typed, roll) if typed else self.referee.dice.answer(roll)
        counted = bool(typed) and is_a_count(typed, roll)
        if dice == asked.answer:
            return
        if shown.stage == "held":
            self._open()
            self.referee.start(shown.action, dice, counted)
            return
        self._make_way(shown)
        self.referee.answer(key, dice, counted)
        self._save_if_whole(shown.action)

    def roll_the_rest(self) -> None:
        if action := self._held:
            self._open()
            self.referee.start(action)
        elif self._ours(self.referee.waiting_action()):
            self.referee.roll_the_rest()

    # Changes, before the dice or after them.

    def set_secret(self, secret: bool) -> None:
        shown = self.shown()
        if shown and isinstance(shown.action, Throw):
            self._amend(replace(shown.action, secret=secret))
        else:
            self._change_check(secret=secret)

    def set_modifier(self, modifier: int) -> None:
        self._change_check(modifier=modifier)

    def set_against(self, dice: int) -> None:
        self._change_check(against=dice)

    def set_until_success(self, until_success: bool) -> None:
        self._change_test(until_success=until_success)

    def set_left_out(self, left_out: tuple[str, ...]) -> None:
        self._change_test(left_out=left_out)

    def set_declared(self, declared: dict[str, str]) -> None:
        self._change_test(declared=declared)

    def _change_check(self, **changes: object) -> None:
        if check := self.check:
            self._change_test(check=replace(check, **changes))

    def _change_test(self, **changes: object) -> None:
        shown = self.shown()
        if shown and isinstance(shown.action, PartyCheck):
            self._amend(replace(shown.action, **changes))

    def _amend(self, action: PartyCheck | Throw) -> None:
        shown = self.shown()
        if shown is None or shown.stage == "past" or action == shown.action:
            return
        if self._held and isinstance(action, PartyCheck):
            self._held = action
            self._changed()
            return
        self._make_way(shown)
        self.referee.amend(action)
        self._save_if_whole(action)

    def _make_way(self, shown: Shown) -> None:
        """The attack that came back when the test ended steps aside again, with its dice."""
        if shown.stage == "ended" and self.referee.in_progress:
            self.referee.park()

    def _save_if_whole(self, action: PartyCheck | Throw) -> None:
        """There is nothing to confirm: once saved, it can be changed just the same."""
        if self.referee.waiting_action() == action and self.referee.waiting is None:
            self.referee.confirm()

    def _open(self) -> None:
        self._held = None
        self._opened = self._now()
        self.begun += 1

    def _now(self) -> tuple[int, str]:
        step = self.campaign.history.to_undo()
        mission = current_mission(self.campaign)
        scene = current_scene(mission) if mission else None
        where = f"{self.campaign.info.mission} {scene.id if scene else ''}"
        return step.id if step else 0, where

    def _ours(self, action: object) -> PartyCheck | Throw | None:
        if isinstance(action, Throw):
            return action if action.expression == self._expression else None
        return action if isinstance(action, PartyCheck) else None
