"""A fight in phases: one side acts, then the next."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cyborg_gui.core.language import _
from cyborg_gui.engine.lineup_in_words import side_name
from cyborg_gui.games.cyborg.play import moves
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.presenters.aim import Aim
from cyborg_gui.games.cyborg.presenters.combatants import CyborgCards
from cyborg_gui.games.cyborg.rules import orders, turns
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.play.action import Reader
from cyborg_gui.ui.presenters.fight.tracker import TrackerPresenter

if TYPE_CHECKING:
    from cyborg_gui.ui.presenters.fight.summary import Summary


class PhasePresenter(TrackerPresenter[Battlefield]):
    selection: Aim

    def load(self, reader: Reader, fight_id: str) -> Battlefield:
        return FIGHTS.load(reader, fight_id)

    def first_selection(self) -> Aim:
        return Aim(self.arena)

    def card_presenter(
        self, arena: Battlefield, actors: Sequence[str], targets: Sequence[str]
    ) -> CyborgCards:
        return CyborgCards(arena, actors, targets)

    def groups(self) -> Sequence[Sequence[str]]:
        """Those caught in one blast are hurt or healed together too."""
        return [self.selection.actors, self.selection.targets]

    def summary(self) -> "Summary":
        from cyborg_gui.games.cyborg.presenters.fight.summary import CyborgSummary

        return CyborgSummary(self.campaign, self.arena).summary()

    def go_on(self) -> None:
        moves.end_phase(self.campaign, self.arena.fight.id)

    def all_done(self) -> bool:
        return not orders.next_to_act(self.arena)

    def surprise(self) -> str | None:
        return self.arena.fight.surprise

    def setup_advice(self) -> str:
        sides = (side_name(self.arena.fight.side(side)) for side in turns.initiative(self.arena))
        return _("Order: {sides}.", sides=_(", then ").join(sides))
