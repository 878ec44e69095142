"""How hard each prepared fight is, worked out while the GM does something else.

Nothing is stored: a figure holds only for the party and the foes as they are.
"""

from typing import NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.forecast.balance import AIMS
from cyborg_gui.forecast.simulation import Results
from cyborg_gui.forecast.workers import Forecast
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign

FIGHTS = 400
"""They give the chance within five points."""
_NOTABLE_DEATH = 0.05
_NOTABLE_DYING = 0.2

_State: TypeAlias = tuple[object, ...]
_OF_CAMPAIGN: "WeakKeyDictionary[Campaign, Difficulties]" = WeakKeyDictionary()


class Difficulty(Struct, frozen=True):
    chance: float
    """That the party wins."""
    death: float = 0
    """That one of the characters, at least, dies."""
    dying: float = 0
    """That one, at least, is left dying."""
    is_out_of_date: bool = False

    @property
    def level(self) -> str:
        """The nearest of the ``AIMS``, but never easy if it may well cost a life."""
        nearest = min(AIMS, key=lambda level: abs(AIMS[level] - self.chance))
        is_risky = self.may_kill or self.may_leave_dying
        return "tense" if nearest == "easy" and is_risky else nearest

    @property
    def may_kill(self) -> bool:
        return self.death >= _NOTABLE_DEATH

    @property
    def may_leave_dying(self) -> bool:
        return self.dying >= _NOTABLE_DYING


def difficulty_from(tally: Results) -> Difficulty:
    return Difficulty(tally.mean("won"), tally.mean("a death"), tally.mean("one dying"))


class _Work(NamedTuple):
    fight: str
    state: _State
    forecast: Forecast


def difficulties_of(campaign: Campaign, game: AnyGame) -> "Difficulties":
    if campaign not in _OF_CAMPAIGN:
        _OF_CAMPAIGN[campaign] = Difficulties(game)
    return _OF_CAMPAIGN[campaign]


def state_of(arena: AnyArena) -> _State:
    """All that a forecast of it depends on."""
    return arena.book, arena.fight, arena.places, arena.figures, arena.reserves


class Difficulties:
    """Asking for one that is not known puts it in line. ``advance`` works through the line."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._known: dict[str, tuple[_State, Difficulty | None]] = {}
        self._in_line: dict[str, AnyArena] = {}
        self._work: _Work | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._in_line or self._work)

    def of(self, arena: AnyArena) -> Difficulty | None:
        """``None`` until there is a figure, and for whatever cannot be forecast."""
        fight = arena.fight
        if fight.status != "prepared" or fight.screen != "fight":
            return None
        state, known = self._known.get(fight.id, ((), None))
        is_out_of_date = state != state_of(arena)
        is_in_hand = self._work is not None and self._work.state == state_of(arena)
        if is_out_of_date and not is_in_hand:
            self._in_line[fight.id] = arena
        else:
            self._in_line.pop(fight.id, None)
        return replace(known, is_out_of_date=is_out_of_date) if known else None

    def advance(self) -> bool:
        """Whether something new is known. It never waits."""
        if self._work is None:
            return bool(self._in_line) and self._begin_next()
        work = self._work
        try:
            if not work.forecast.is_over():
                return False
            known = difficulty_from(work.forecast.tally)
        except UserError:  # Nobody asked for it, so nobody is told. The forecast's panel would say.
            known = None
        self._known[work.fight] = work.state, known
        self._work = None
        return True

    def _begin_next(self) -> bool:
        """Whether it is settled at once, as one camp has nobody."""
        arena = self._in_line.pop(next(iter(self._in_line)))
        tactics = self._game.rules.tactics(arena, Fire())
        if tactics.verdict(tactics.start):
            self._known[arena.fight.id] = state_of(arena), None
            return True
        self._work = _Work(arena.fight.id, state_of(arena), Forecast(tactics, FIGHTS))
        return False
