"""A fight in passes, in which everyone strikes at the same moment."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, Never

from cyborg_gui.core.language import _, labelled, local, ngettext
from cyborg_gui.engine.lineup_in_words import together
from cyborg_gui.engine.records import Who
from cyborg_gui.games.simulacres.play.actions import EndPass
from cyborg_gui.games.simulacres.play.fights import FIGHTS, Move, declare
from cyborg_gui.games.simulacres.presenters.cards import FighterCards
from cyborg_gui.games.simulacres.presenters.focus import Focus
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.rules.passes import face
from cyborg_gui.games.simulacres.wording import passes
from cyborg_gui.play.action import Reader
from cyborg_gui.play.moves import make_move
from cyborg_gui.ui.presenters.fight.tracker import TrackerPresenter
from cyborg_gui.ui.presenters.menu import MenuEntry, MenuItem, Submenu

if TYPE_CHECKING:
    from cyborg_gui.ui.presenters.fight.summary import Summary


class PassPresenter(TrackerPresenter[Battlefield]):
    """Whom a figure faces is a declaration, so it is stored, unlike the other games' targets."""

    selection: Focus

    def load(self, reader: Reader, fight_id: str) -> Battlefield:
        return FIGHTS.load(reader, fight_id)

    def first_selection(self) -> Focus:
        return Focus(self.arena, self._face)

    def show(self, fight_id: str) -> None:
        super().show(fight_id)
        self.selection.follow_the_dice(self._striker())

    def _striker(self) -> str:
        """Whose test or blow is being rolled. A victim's check belongs to the blow before it."""
        action = self.referee.waiting_action()
        waiting = self.referee.waiting
        if not (action and waiting and self.selection.can_take_up(action)):
            return ""
        for asked in (waiting, *reversed(self.referee.correctable())):
            if asked.question.who and asked.question.purpose != "check":
                return asked.question.who.id
        return ""

    def card_presenter(
        self, arena: Battlefield, actors: Sequence[str], targets: Sequence[str]
    ) -> FighterCards:
        now = self.selection.now if arena is self.arena else Engagement(arena)
        return FighterCards(now, actors, targets)

    def click(self, id_: str, adding: bool) -> None:
        if adding and self.selection.opposes(id_) and self._wields_a_blast():
            self._toggle_caught(id_, "within")
        else:
            self.selection.click(id_, adding and not self.selection.opposes(id_))

    def adding_item(self, id_: str) -> MenuItem[Never]:
        """Only a blast has several targets."""
        entries = []
        if self._wields_a_blast():
            caught = self.arena.places[self.selection.actors[0]].blast.get(id_)
            within = self.selecting(self._toggle_caught, id_, "within")
            edge = self.selecting(self._toggle_caught, id_, "edge")
            entries.append(MenuEntry(_("Include in the blast"), within, caught == "within"))
            entries.append(MenuEntry(_("At the edge of the blast"), edge, caught == "edge"))
        return Submenu(_("Add to the targets"), entries)

    def summary(self) -> "Summary":
        from cyborg_gui.games.simulacres.presenters.fight.summary import SimulacresSummary

        return SimulacresSummary(self.campaign, self.arena).summary()

    def go_on(self) -> None:
        self.referee.start(EndPass(self.arena.fight.id))

    def go_on_words(self) -> str:
        """Once the pass is begun, it names those whom it would leave out."""
        waiting = self._waiting()
        if not (waiting and any(place.acted for place in self.arena.places.values())):
            return _("Next pass")
        return passes.next_pass_without(waiting)

    def go_on_tip(self) -> str:
        waiting = self._waiting()
        return passes.yet_to_act(waiting) if waiting else ""

    def surprise(self) -> str:
        return self.arena.fight.surprise

    def _waiting(self) -> list[Who]:
        return [self.arena.figures[id_].who for id_ in self.selection.now.waiting]

    def all_done(self) -> bool:
        return not self.selection.now.waiting

    def is_over(self) -> bool:
        """Not while someone who was felled has a last blow to strike."""
        waiting = self.selection.now.waiting
        return super().is_over() and self.arena.able(waiting) == waiting

    def _wields_a_blast(self) -> bool:
        return self.arena.weapon_of(self.selection.actors[0]).kind == "blast"

    def _face(self, id_: str) -> None:
        """With no id, the selected pair off by themselves. Nobody else changes foe."""
        arena = self.arena
        actors = self.selection.actors
        others = {
            other: target
            for other, target in self.selection.scene.targets.items()
            if other not in actors and arena.places[other].target != target
        }

        def title() -> str:
            who = together([arena.figures[actor].who for actor in actors])
            if not id_:
                return labelled(_("Spread the attacks"), who)
            return ngettext(
                "{names} takes on {other}",
                "{names} take on {other}",
                len(actors),
                names=who,
                other=local(arena.figures[id_].name),
            )

        move = Move.of(arena.fight.id, face, [actors, id_, others], {})
        make_move(self.campaign, move, title, f"{arena.fight.id}.face.{'.'.join(actors)}")

    def _toggle_caught(self, id_: str, where: Literal["within", "edge"]) -> None:
        actors = self.selection.actors
        blast = dict(self.arena.places[actors[0]].blast)
        if blast.pop(id_, None) != where:
            blast[id_] = where
        declare(self.campaign, self.arena.fight.id, actors, blast=blast)
