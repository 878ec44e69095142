"""The small forms of a figure in a fight: what each proposes, warns of, and does when applied."""

from collections.abc import Mapping

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.games.anarchy.play.actions import Escape
from cyborg_gui.games.anarchy.presenters.fight.figure_menu import FigureMenuPresenter
from cyborg_gui.games.anarchy.rules import deeds, escape, limits, sheet
from cyborg_gui.games.anarchy.rules.escape import Way
from cyborg_gui.games.anarchy.rules.pools import Edge
from cyborg_gui.games.anarchy.wording import aiming, names
from cyborg_gui.play.material import named
from cyborg_gui.ui.presenters.grid import NumberInput
from cyborg_gui.ui.presenters.odds import OddsLine


class MoveForm:
    def __init__(self, menu: FigureMenuPresenter) -> None:
        self._menu = menu
        legs = sheet.metatype(menu.arena.book, menu.first)
        moved = menu.place.moved
        self.metres = NumberInput(max(0, legs.walk - moved), *limits.METRES)
        self.advice = _(
            "It walks {walk} m and still acts, or runs {run} m. So far: {n} m.",
            walk=legs.walk,
            run=legs.run,
            n=moved,
        )

    def warning(self, metres: int) -> str:
        objection = deeds.why_not_move(self._menu.arena, self._menu.first.id, metres)
        return capitalised(names.objection(objection))

    def apply(self, metres: int) -> None:
        self._menu.each_does(deeds.move, metres)


def prepare_reaction(menu: FigureMenuPresenter, typed: str) -> None:
    """With no words it is a total dodge."""
    reaction = typed.strip() or named(N_("Total dodge"))
    menu.each_does(deeds.prepare, reaction)


class EscapeForm:
    """Breaking free of a hold, or else leaving a melee."""

    def __init__(self, menu: FigureMenuPresenter) -> None:
        self._referee = menu.referee
        self._arena = menu.arena
        self._id = menu.first.id
        held = bool(self._arena.holders(self._id))
        self._way: Way = "break_free" if held else "disengage"
        self.title = _("Break free") if held else _("Disengage")
        self.modifier = NumberInput(0, *limits.MODIFIER)
        self.may_pay = not held and bool(self._arena.anarchy(self._id))
        """An Anarchy point buys a way out of a melee, never out of a hold."""
        self.has_edge = bool(sheet.edge_left(self._arena.book, menu.first))

    def odds(self, edge: Edge, modifier: int) -> OddsLine:
        others = escape.in_the_way(self._arena, self._id, self._way)
        if not others:
            return OddsLine()
        ours, theirs = escape.escape_pools(self._arena, self._id, self._way, edge, modifier)
        against = f"{_('against')} {names.dice(theirs)}"
        if len(others) > 1:  # Their help is still to roll, so the chance is unknown.
            headline = f"{against} + {_('help')}"
        else:
            words = _("{chance} to get away")
            chance = aiming.odds(self._arena.book, ours, theirs, words, strictly=True)
            headline = dotted(against, chance)
        return OddsLine(names.dice(ours), headline, names.pool_terms(ours))

    def apply(self, paid: bool, edge: Edge, modifier: int) -> None:
        self._referee.start(Escape(self._arena.fight.id, self._id, self._way, paid, edge, modifier))


class CoverForm:
    """Sharing the hits of a covering fire among the shooter's allies."""

    def __init__(self, menu: FigureMenuPresenter) -> None:
        self._menu = menu
        arena = menu.arena
        shooter = menu.first.id
        allies = [id_ for id_ in arena.able(arena.members(menu.place.side)) if id_ != shooter]
        self.names = {id_: local(arena.figures[id_].name) for id_ in allies}
        self.shares = {
            id_: NumberInput(arena.places[id_].covered.get(shooter, 0), 0, menu.place.covering)
            for id_ in allies
        }

    def left(self, given: Mapping[str, int]) -> int:
        return self._menu.place.covering - sum(given.values())

    def apply(self, given: Mapping[str, int]) -> None:
        self._menu.move(deeds.share_cover, self._menu.first.id, given)()


class TurnForm:
    """Setting by hand what lasts one turn: initiative, defences and surprise."""

    def __init__(self, menu: FigureMenuPresenter) -> None:
        self._menu = menu
        place = menu.place
        score = place.initiative.value if place.initiative else 0
        self.initiative = NumberInput(score, *limits.POINTS)
        self.defences = NumberInput(place.defences, *limits.POINTS)
        self.surprised = place.surprised

    def apply(self, initiative: int, defences: int, surprised: bool) -> None:
        score = None if initiative == self.initiative.value else initiative
        self._menu.move(deeds.set_turn, self._menu.first.id, score, defences, surprised)()
