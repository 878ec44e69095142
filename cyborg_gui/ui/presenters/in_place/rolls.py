"""The party's test, the dice or the table that were clicked in a text, until the last change."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import in_every_language
from cyborg_gui.core.markdown.links import CheckButton, DiceButton, Target
from cyborg_gui.engine.asking import Answer, Roll
from cyborg_gui.engine.dice import is_a_count, read_dice
from cyborg_gui.engine.kept_answers import Asked
from cyborg_gui.engine.records import Who, people_in
from cyborg_gui.play.action import Action, decoded
from cyborg_gui.play.checks import ability_name, able_party
from cyborg_gui.play.event_firing import ApplyEvent
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.last_roll import LastRoll, last_roll, roll_at
from cyborg_gui.play.party_check import PartyCheck
from cyborg_gui.play.random_tables import find_table
from cyborg_gui.play.referee import Referee
from cyborg_gui.play.table_rolls import RollTable
from cyborg_gui.play.tray import Throw
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry, Search
from cyborg_gui.story.dossier import current_scene
from cyborg_gui.story.missions import current_mission
from cyborg_gui.ui.presenters.in_place.finders import Finders
from cyborg_gui.ui.presenters.in_place.shown import InPlace, Shown, Stage, dice_so_far, in_place


class Reopened(Struct, frozen=True):
    """A roll that the GM brought back from the log. It stays until the next roll."""

    step: int
    last_roll: int
    who: str
    """Whose line was clicked."""


class RollsInPlace:
    """One for a session, whichever panel shows it. The referee keeps the action and its dice."""

    def __init__(
        self, campaign: Campaign, game: AnyGame, referee: Referee, changed: Callable[[], None]
    ) -> None:
        self.campaign = campaign
        self.game = game
        self.referee = referee
        self.finders = Finders(campaign)
        self._changed = changed
        self._held: PartyCheck | None = None
        self._opened: tuple[int, str] | None = None
        """The campaign's last step and its scene when the roll began, until it is closed."""
        self.begun = 0
        """How many have begun, so that a screen can tell that one began on it."""
        self.reopened: Reopened | None = None
        self._test_before = 0
        """The step of the test that was on screen when dice were clicked."""
        self.kept: dict[tuple[str, str], Target] = {}
        """What the table's result on screen has become, by its words and what it was kept as."""
        self._step_that_kept = 0

    def shown(self) -> Shown | None:
        referee = self.referee
        if held := self._held:
            dice = dice_so_far(held, self.campaign, {})
            return Shown(held, "held", dice, referee.first_question(held))
        if action := in_place(referee.waiting_action()):
            # It may have waited since the campaign opened, or since another scene.
            self._opened = (self._opened or self._now())[0], self._now()[1]
            if isinstance(action, ApplyEvent) and referee.objection:
                return Shown(action, "waiting")
            dice = dice_so_far(action, referee.rewound() or self.campaign, referee.kept)
            return Shown(action, "waiting", dice, referee.waiting, referee.so_far().settled.facts)
        if self._opened is None:
            return None
        step, scene = self._opened
        last = last_roll(self.campaign.history)
        if last is None or scene != self._now()[1]:
            return None
        if self.reopened and self.reopened.last_roll == last.step:
            return self._finished(roll_at(self.campaign.history, self.reopened.step))
        return self._finished(last) if last.step > step else None

    def shown_test(self) -> Shown | None:
        """Dice that follow a test, such as how many crates are found, leave its result standing."""
        shown = self.shown()
        if shown and not isinstance(shown.action, PartyCheck):
            shown = self._finished(roll_at(self.campaign.history, self._test_before))
        return shown if shown and isinstance(shown.action, PartyCheck) else None

    def can_change(self, shown: Shown) -> bool:
        from cyborg_gui.play.corrections.timeline import can_correct

        roll = shown.roll
        return roll is None or roll.on_top or can_correct(self.campaign.history, roll.step)

    @property
    def is_held(self) -> bool:
        return self._held is not None

    @property
    def is_asking(self) -> bool:
        """Whether the referee's waiting action is shown here."""
        return not self._held and in_place(self.referee.waiting_action()) is not None

    @property
    def check(self) -> CheckButton | None:
        shown = self.shown_test()
        return shown.action.check if shown and isinstance(shown.action, PartyCheck) else None

    @property
    def succeeded(self) -> tuple[Who, ...]:
        """So far, in the order of their dice."""
        shown = self.shown_test()
        return tuple(each.who for each in shown.verdicts if each.success) if shown else ()

    # Beginning and ending.

    def test(self, check: CheckButton, ask_first: bool = False) -> None:
        """``ask_first``: the program rolls nothing until the GM says so."""
        waiting = self.referee.waiting_action()
        if isinstance(waiting, PartyCheck) and waiting.check == check:
            return
        self._wind_up()
        who = tuple(character.id for character in able_party(self.campaign, self.game))
        name = in_every_language(lambda: ability_name(self.campaign, self.game, check))
        action = self.game.rules.checks.action(check, who, name=name)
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
        self._open_after_the_test()
        self.referee.start(Throw(dice.expression, secret, in_place=True))

    def roll_table(self, table_id: str, typed: str | None = None) -> None:
        """``typed`` is its die as the GM gave it: empty, the program rolls that one in any case.

        An impossible die raises ``UserError``.
        """
        table = find_table(self.campaign, table_id)
        if table is None:
            return
        action = RollTable(table.id, table.name, self.game.rules.setting(self.campaign))
        asked = self.referee.first_question(action)
        first: Answer | None = None
        counted = False
        if typed is not None and asked and isinstance(roll := asked.question, Roll):
            first = read_dice(typed, roll) if typed else self.referee.dice.answer(roll)
            counted = bool(typed) and is_a_count(typed, roll)
        self._open_for_a_table()
        self.referee.start(action, first, counted)

    def make_way_for(self, action: Action) -> None:
        """An event's table is the one roll in place that begins elsewhere."""
        if isinstance(action, ApplyEvent):
            self._open_for_a_table()

    def _open_for_a_table(self) -> None:
        """One that was waiting ends, or goes if it has no die yet."""
        if isinstance(self.referee.waiting_action(), RollTable):
            if self.referee.has_thrown:
                self.referee.roll_the_rest()
            else:
                self.referee.cancel()
        self._open_after_the_test()

    def note_kept(self, key: tuple[str, str], target: Target) -> None:
        self.kept[key] = target
        self._step_that_kept = self._now()[0]

    @property
    def has_just_kept(self) -> bool:
        """Whether keeping the result is the last thing that happened."""
        return bool(self.kept) and self._step_that_kept == self._now()[0]

    def _open_after_the_test(self) -> None:
        test = self.shown_test()
        opened = self._opened
        self._open()
        if test and test.roll:
            self._opened = opened  # Without these dice, the test is back.
            self._test_before = test.roll.step

    def reopen(self, entry: Entry) -> None:
        """The roll that this line of the log tells, to correct it."""
        self._wind_up()
        self._open()
        last = last_roll(self.campaign.history)
        who = next((each.id for each in people_in(entry.fact)), "")
        self.reopened = Reopened(entry.step, last.step if last else 0, who)
        self._changed()

    def close(self) -> None:
        """A roll that waits is given up, which undo takes back."""
        shown = self.shown()
        self._held = None
        if shown and shown.stage == "waiting":
            self.referee.cancel()
        else:
            self._opened = None
            self._changed()

    def _wind_up(self) -> None:
        """What waits makes way for good: it ends with those who have rolled, or goes."""
        referee = self.referee
        self._held = None
        while referee.in_progress and (shown := self.shown()) and shown.stage == "waiting":
            thrown = [asked for asked in shown.dice if asked.answer is not None]
            if referee.objection or not thrown:
                referee.cancel()
                continue
            if isinstance(test := shown.action, PartyCheck):
                rolled = set(map(shown.owner_of, thrown))
                left_out = tuple(id_ for id_ in test.who if id_ not in rolled)
                referee.amend(replace(test, left_out=left_out))
            referee.roll_the_rest()
            if referee.waiting and referee.waiting == shown.awaited:  # A choice is never rolled.
                return

    # Dice.

    def enter(self, key: str, typed: str) -> None:
        """Anyone's next die, or an earlier one again. An impossible die raises ``UserError``."""
        shown = self.shown()
        if shown is None or not self.can_change(shown):
            return
        asked = next((each for each in shown.dice if each.key == key), None)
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
        action = _asking_for(asked, shown)
        if shown.stage == "held":
            self._open()
            self.referee.start(action, dice, counted)
        elif shown.roll:
            self.finders.before_correction(shown)
            self.referee.play_again(shown.roll, action, {key: asked.kept(dice, counted)})
        else:
            self.referee.answer_as(action, asked, asked.kept(dice, counted))
            self._save_if_whole(action)
        self.finders.follow(self.shown())

    def roll_the_rest(self) -> None:
        if action := self._held:
            self._open()
            self.referee.start(action)
        elif self.is_asking:
            self.referee.roll_the_rest()
            self.finders.follow(self.shown())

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

    def _amend(self, action: InPlace) -> None:
        shown = self.shown()
        if shown is None or action == shown.action or not self.can_change(shown):
            return
        if self._held and isinstance(action, PartyCheck):
            self._held = action
            self._changed()
        elif shown.roll:
            self.finders.before_correction(shown)
            self.referee.play_again(shown.roll, action, {})
        else:
            self.referee.amend(action)
            self._save_if_whole(action)
        self.finders.follow(self.shown())

    def _save_if_whole(self, action: InPlace) -> None:
        """There is nothing to confirm: once saved, it can be changed just the same."""
        if self.referee.waiting_action() == action and self.referee.waiting is None:
            self.referee.confirm()

    def _open(self) -> None:
        self._held = None
        self._opened = self._now()
        self.reopened = None
        self._test_before = 0
        self.kept = {}
        self.begun += 1

    def _now(self) -> tuple[int, str]:
        step = self.campaign.history.to_undo()
        mission = current_mission(self.campaign)
        scene = current_scene(mission) if mission else None
        where = f"{self.campaign.info.mission} {scene.id if scene else ''}"
        return step.id if step else 0, where

    def _finished(self, roll: LastRoll | None) -> Shown | None:
        action = in_place(decoded(roll.played.action)) if roll else None
        if not (roll and action):
            return None
        entries = self.campaign.log.latest(Search(step=roll.step, recent=not self.reopened))
        facts = tuple(entry.fact for entry in entries)
        stage: Stage = "ended" if roll.on_top else "past"
        return Shown(action, stage, roll.played.answered, None, facts, roll)


def _asking_for(asked: Asked, shown: Shown) -> InPlace:
    """Players call out their dice in any order: the test turns to whoever's die this is."""
    test = shown.action
    if not isinstance(test, PartyCheck) or asked.answer is not None or asked == shown.awaited:
        return test
    return test.turning_to(shown.owner_of(asked), {each.who.id for each in shown.verdicts})
