"""A correction being prepared. It can be looked at and changed, and only ``apply`` saves it."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.kept_answers import unanswered
from cyborg_gui.play.action import Played
from cyborg_gui.play.corrections.relogging import rewritten_entries
from cyborg_gui.play.corrections.replaying import Replay, Skipped, Supply
from cyborg_gui.play.corrections.rewound import Rewound
from cyborg_gui.play.corrections.timeline import PastStep, Timeline
from cyborg_gui.play.origins import Corrected, EditedValue
from cyborg_gui.store.campaign import Campaign


class Correction:
    """Of one step of the campaign as it now is. ``supply`` rolls the dice that are not typed.

    A step that ``can_correct`` refuses is a ``LookupError``.
    """

    def __init__(self, campaign: Campaign, step_id: int, supply: Supply) -> None:
        self._campaign = campaign
        self._supply = supply
        self._timeline = Timeline(campaign.history, step_id)
        self._start = Rewound(campaign)
        self._start.take_back(self._timeline.rows)
        self.steps = {step.id: step for step in self._timeline.steps}
        """As they were first played, by their ids."""
        self.step = self.steps[step_id]
        decided = self._timeline.decided
        self._plays = dict(decided.changed)
        self._postponed = dict(decided.postponed)
        self.overridden = set(decided.overridden)
        """The values set by hand that give way to the replayed ones."""
        self._replay: Replay | None = None

    @property
    def replay(self) -> Replay:
        """The fight as it would go. The dice that the program rolls for it stay as they fell."""
        if self._replay is None:
            self._replay = self._replayed(self._in_order())
            self._plays |= self._replay.plays
        return self._replay

    @cached_property
    def uncorrected(self) -> Replay:
        """The fight as it stands, to compare with."""
        return Correction(self._campaign, self.step.id, unanswered).replay

    def later_steps(self) -> list[PastStep]:
        """Those after the corrected one that are played again."""
        played = (id_ for id_, outcomes in self.replay.outcomes.items() if outcomes)
        return [self.steps[id_] for id_ in played if id_ > self.step.id]

    def state_before(self, step_id: int) -> tuple[Rewound, Played]:
        """The records that the step's own action finds, and that action."""
        steps = self._in_order()
        last = next(rank for rank, step in enumerate(steps) if step.id == step_id)
        replay = self._replay or self._replayed(steps[: last + 1])
        return replay.before[step_id], replay.as_played[step_id]

    def plays_of(self, step_id: int) -> tuple[Played, ...]:
        return self._plays.get(step_id, self.steps[step_id].plays or ())

    def newly_skipped(self) -> list[Skipped]:
        """Those that an earlier correction had not already skipped."""
        known = self._timeline.decided.skipped
        return [each for each in self.replay.skipped if each.step.id not in known]

    def restored(self) -> list[PastStep]:
        """Those that an earlier correction skipped, and that are played again."""
        still = {each.step.id for each in self.replay.skipped}
        played = (id_ for id_ in self._timeline.decided.skipped if self.replay.outcomes.get(id_))
        return [self.steps[id_] for id_ in played if id_ not in still]

    def rewrite(self, step_id: int, plays: Sequence[Played]) -> None:
        """Give a step other arguments or dice, or moves before its action. Nothing removes it."""
        self._plays[step_id] = tuple(plays)
        self._replay = None

    def replace_action(self, step_id: int, moves: Sequence[Played], played: Played) -> None:
        """``played`` takes the place of the action that ``state_before`` gave, after the moves."""
        if played.action == self.state_before(step_id)[1].action:
            # With any figures that it had lost: another correction may bring them back.
            played = replace(played, action=self.plays_of(step_id)[-1].action)
        self.rewrite(step_id, [*moves, played])

    def overrule(self, skipped: Skipped) -> None:
        """Play an action in spite of every objection of this kind."""
        id_ = skipped.step.id
        kind = skipped.objection.kind
        accepted = [skipped.objection]
        while accepted:
            plays = self.plays_of(id_)
            self.rewrite(id_, [replace(p, tolerated=(*p.tolerated, *accepted)) for p in plays])
            left = (each.objection for each in self.replay.skipped if each.step.id == id_)
            accepted = [each for each in left if each.kind == kind and not each.is_final]

    def choose(self, value: EditedValue, by_hand: bool) -> None:
        """Settle a conflict. Until then, the value set by hand holds."""
        if by_hand:
            self.overridden.discard(value)
        else:
            self.overridden.add(value)
        self._replay = None

    def postpone(self, since: int) -> None:
        """Play the step after the moves and edits made since that step, so that they count."""
        later = [step for step in self._timeline.steps if step.id > since]
        if later and not any(step.is_a_roll for step in later):
            self._postponed[self.step.id] = later[-1].id
            self._replay = None

    def apply(self) -> None:
        """Save the difference, as one step that undo takes back. No die may still be wanted."""
        replay = self.replay
        assert replay.wanted is None

        def title() -> str:
            words = _("Correction of “{action}”")
            if not self.plays_of(self.step.id):
                words = _("Removal of “{action}”")
            return words.format(action=local(self.step.title))

        with self._campaign.change(title) as change:
            change.records.update(replay.state.differences())
            change.rewritten = rewritten_entries(self._campaign, self._timeline, replay.outcomes)
            change.action = self._decided()

    def _in_order(self) -> list[PastStep]:
        def rank(step: PastStep) -> tuple[int, bool]:
            return self._postponed.get(step.id, step.id), step.id in self._postponed

        return [
            replace(step, plays=self._plays.get(step.id, step.plays))
            for step in sorted(self._timeline.steps, key=rank)
        ]

    def _replayed(self, steps: Sequence[PastStep]) -> Replay:
        return Replay(self._start.copy(), steps, self.overridden, self._supply)

    def _decided(self) -> Corrected:
        replay = self.replay
        earlier = self._timeline.decided.changed
        changed = {
            id_: plays
            for id_, plays in replay.plays.items()
            if plays != earlier.get(id_, self.steps[id_].plays)
        }
        # A fight that goes on is not ended again by a later correction, under the GM's new play.
        changed |= {s.step.id: () for s in replay.skipped if s.objection.kind == "standing"}
        dropped = {each.step.id for each in replay.skipped if not each.in_part}
        played = (step for step in self._in_order() if step.plays != () and not step.is_aside)
        standing = [step for step in played if step.id not in dropped]
        last = next((step for step in reversed(standing) if step.is_a_roll), None)
        return Corrected(
            self._timeline.start,
            changed,
            skipped=tuple(sorted({each.step.id for each in replay.skipped})),
            overridden=tuple(sorted(self.overridden)),
            postponed=self._postponed,
            last_roll=last.id if last else 0,
            plays=(replay.as_played[last.id],) if last else (),
            ends_with_roll=last is not None and last is standing[-1],
        )
