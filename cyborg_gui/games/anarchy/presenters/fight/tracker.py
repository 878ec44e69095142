"""A fight in narrations, which follow the order of initiative."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ParamSpec

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import number
from cyborg_gui.games.anarchy.play.actions import Attack, GoOn
from cyborg_gui.games.anarchy.play.fights import FIGHTS
from cyborg_gui.games.anarchy.presenters.aim import Aim, again
from cyborg_gui.games.anarchy.presenters.cards import FighterCards
from cyborg_gui.games.anarchy.rules import turns
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.play.action import Reader
from cyborg_gui.ui.presenters.fight.tracker import TrackerPresenter
from cyborg_gui.ui.presenters.tiles import TileText

if TYPE_CHECKING:
    from cyborg_gui.ui.presenters.fight.summary import Summary

P = ParamSpec("P")
_ORDER_IN_VIEW = 12


class TurnPresenter(TrackerPresenter[Battlefield]):
    selection: Aim
    _next_entry = 0
    """The id that the log would give next, when the fight was last shown."""

    def load(self, reader: Reader, fight_id: str) -> Battlefield:
        return FIGHTS.load(reader, fight_id)

    def first_selection(self) -> Aim:
        return Aim(self.arena)

    def card_presenter(
        self, arena: Battlefield, actors: Sequence[str], targets: Sequence[str]
    ) -> FighterCards:
        return FighterCards(arena, actors, targets)

    def show(self, fight_id: str) -> None:
        """What was declared for an attack does not outlive it."""
        super().show(fight_id)
        aim = self.selection
        has_logged = self.campaign.log.next_id() != self._next_entry
        self._next_entry = self.campaign.log.next_id()
        if self.referee.in_progress or aim.order == again(aim.order):
            return
        aim.keep_only_edge_before()
        if has_logged and isinstance(self.referee.open_action(), Attack):
            aim.order = again(aim.order)

    def selecting(
        self, change: Callable[P, object], *args: P.args, **kwargs: P.kwargs
    ) -> Callable[[], None]:
        def by_hand() -> None:
            change(*args, **kwargs)
            self.selection.by_hand = True

        return super().selecting(by_hand)

    def marked(self) -> tuple[Sequence[str], Sequence[str]]:
        return ((), ()) if self.selection.is_idle else super().marked()

    def started(self) -> None:
        if turns.unranked(self.arena):
            self.go_on()

    def summary(self) -> "Summary":
        from cyborg_gui.games.anarchy.presenters.fight.summary import AnarchySummary

        return AnarchySummary(self.campaign, self.arena).summary()

    def go_on(self) -> None:
        arena = self.arena
        narrator = turns.next_to_act(arena) or ""
        self.referee.start(GoOn(arena.fight.id, turns.is_last_narration(arena), narrator))

    def end_turn(self) -> None:
        self.referee.start(GoOn(self.arena.fight.id, whole_turn=True))

    def go_on_words(self) -> str:
        if turns.unranked(self.arena):
            return _("Initiative")
        return _("End the turn") if turns.is_last_narration(self.arena) else _("Next narration")

    def all_done(self) -> bool:
        return bool(turns.unranked(self.arena)) or not turns.next_to_act(self.arena)

    def surprise(self) -> str:
        return self.arena.fight.surprise

    def order(self) -> list[TileText]:
        """In a large fight, the part of the order that begins with the narrator."""
        arena = self.arena
        ids = arena.able(turns.order(arena))
        narrator = turns.caught_up(arena).fight.narrator
        first = ids.index(narrator) if narrator in ids else 0
        first = max(0, min(first, len(ids) - _ORDER_IN_VIEW))
        tiles = []
        for id_ in ids[first : first + _ORDER_IN_VIEW]:
            place = arena.places[id_]
            name = local(arena.figures[id_].name)
            if score := place.initiative:
                tile = TileText(
                    id_,
                    f"✓ {name}" if place.acted else name,
                    number(score.value),
                    (names.explained(score),),
                    "accent" if place.side == arena.fight.sides[0].id else "foe",
                    strong=id_ == narrator,
                )
                tiles.append(tile)
        return tiles

    def pick_in_order(self, id_: str) -> None:
        self.selecting(self.selection.select, [id_])()
