"""The correction of one line of the log: the action in view, what changes, and the way on."""

from collections.abc import Callable

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.asking import Answer, Question
from cyborg_gui.play.action import Played
from cyborg_gui.play.corrections.correction import Correction
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.referee import Referee
from cyborg_gui.play.rehearsal import Rehearsal
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry
from cyborg_gui.ui.presenters.correction.consequences import Consequence, Consequences


class CorrectionPresenter:
    """It shows the corrected action first, then each later one that now wants a typed die."""

    def __init__(self, campaign: Campaign, game: AnyGame, referee: Referee, entry: Entry) -> None:
        self._campaign = campaign
        self._game = game
        self._referee = referee
        self._entry = entry
        self._correction = Correction(campaign, entry.step, self._supply)
        self._removed: tuple[Played, ...] = ()
        self.on_changed: Callable[[], None] = lambda: None
        self.on_closed: Callable[[], None] = lambda: None
        self.rehearsal = self._rehearse(self._correction.step.id)

    @property
    def is_removed(self) -> bool:
        return bool(self._removed)

    @property
    def shows_the_corrected_action(self) -> bool:
        return self.rehearsal.step_id == self._correction.step.id

    @property
    def can_change_action(self) -> bool:
        return not (self.is_removed and self.shows_the_corrected_action)

    def subtitle(self) -> str:
        title = local(self._correction.steps[self.rehearsal.step_id].title)
        if not self.shows_the_corrected_action:
            return labelled(_("A later action"), title)
        turn = self._entry.turn
        return dotted(_(self._game.words.round, n=turn) if turn else "", title)

    def consequences(self) -> list[Consequence]:
        correction = self._correction
        lines = Consequences(self._campaign, self._game, correction, self._entry.scene).lines()
        if self.is_removed:
            lines.insert(
                0, Consequence(labelled(_("Removed"), local(correction.step.title)), "bad")
            )
        return lines

    def way_on(self) -> str:
        """The words of the main button. A die of the action in view is asked for in its panel."""
        is_wanted_later = self.can_go_on and self._correction.replay.wanted
        return _("Roll the missing dice") if is_wanted_later else _("Apply")

    @property
    def can_go_on(self) -> bool:
        """Not while the action in view awaits a die."""
        return not (self.can_change_action and self.rehearsal.waiting)

    def go_on(self) -> None:
        """To the next die that is wanted. With none, the correction is saved."""
        if not self.can_go_on:
            return
        if wanted := self._correction.replay.wanted:
            self._show(wanted.step.id)
        else:
            self._correction.apply()
            self.on_closed()

    def toggle_removed(self) -> None:
        correction = self._correction
        step_id = correction.step.id
        plays = correction.plays_of(step_id)
        correction.rewrite(step_id, self._removed)
        self._removed = plays
        self.on_changed()

    def decide(self, command: Callable[[], object]) -> None:
        """Run one of the options of a consequence. It may change the action in view."""
        command()
        if self.can_change_action:
            self._show(self.rehearsal.step_id)
        else:
            self.on_changed()

    def _show(self, step_id: int) -> None:
        replay = self._correction.replay
        if replay.wanted and step_id not in replay.before:  # An earlier die comes first.
            step_id = replay.wanted.step.id
        self.rehearsal = self._rehearse(step_id)
        self.on_changed()

    def _rehearse(self, step_id: int) -> Rehearsal:
        referee = self._referee
        made = Rehearsal(self._campaign, self._correction, step_id, referee.dice, referee.typist)
        made.on_confirmed = self.go_on
        made.on_given_up = lambda: self.on_closed()
        return made

    def _supply(self, question: Question) -> Answer | None:
        return None if self._referee.is_typed(question) else self._referee.dice.answer(question)
