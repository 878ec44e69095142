"""The damage table beside the fight: the last blow's cells, or the next one's columns."""

from collections.abc import Sequence

from msgspec import Struct

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.engine.records import Fact
from cyborg_gui.engine.so_far import SoFar
from cyborg_gui.games.simulacres.play.actions import Harm, Treat
from cyborg_gui.games.simulacres.presenters.focus import Focus
from cyborg_gui.games.simulacres.rules import damage
from cyborg_gui.games.simulacres.rules.book import DamageTable, Weapon
from cyborg_gui.games.simulacres.rules.damage import Blow, Harmed
from cyborg_gui.games.simulacres.rules.passes import Exchanged
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.play.referee import Referee
from cyborg_gui.ui.presenters.lit_table import Lit


class _NextBlow(Struct, frozen=True):
    actors: tuple[str, ...]
    weapon: Weapon | None = None
    shift: int = 0


def _blows(facts: Sequence[Fact]) -> list[Blow]:
    blows: list[Blow] = []
    for fact in facts:
        if isinstance(fact, Exchanged):
            blows += fact.blows
        elif isinstance(fact, Harmed):
            blows.append(fact.blow)
    return blows


def _blows_read(so_far: SoFar) -> list[Blow]:
    """Those of a waiting action whose damage dice have fallen."""
    blows = _blows(so_far.settled.facts)
    for low, high in zip(_blows(so_far.endings[:1]), _blows(so_far.endings[1:]), strict=False):
        if low.readings != high.readings:
            break
        blows.append(low)
    return blows


def _next_blow(focus: Focus, striker: str = "") -> _NextBlow:
    """That of the first who is selected, unless another is named."""
    if focus.arena.fight.status != "running" or not focus.actors:
        return _NextBlow(focus.actors)
    id_ = striker if striker in focus.scene.weapons else focus.actors[0]
    return _NextBlow(focus.actors, focus.scene.weapons[id_], focus.scene.shift(id_))


class DamageTablePresenter:
    """A blow's cells stay lit until the GM turns to another fighter or weapon."""

    def __init__(self) -> None:
        self._told: Sequence[Fact] = ()
        self._next_when_told: _NextBlow | None = None

    def table(self, focus: Focus, told: Sequence[Fact], referee: Referee) -> Lit:
        """``told`` are the facts of the last action. One that waits takes its place."""
        table = focus.arena.book.damage
        coming = _next_blow(focus)
        if told != self._told:
            self._told = told
            self._next_when_told = coming
        if referee.in_progress:
            return _while_waiting(table, focus, referee)
        blows = _blows(told) if coming == self._next_when_told else []
        if blows and blows[-1].readings:
            return _cells_of(table, blows[-1])
        return _columns_of(table, coming.weapon, coming.shift)


def _while_waiting(table: DamageTable, focus: Focus, referee: Referee) -> Lit:
    """The columns in which the awaited dice will be read; once they are, their cells."""
    question = referee.waiting.question if referee.waiting else None
    is_read = question is None or question.purpose in ("check", "pull")
    if is_read and (blows := _blows_read(referee.so_far())):
        return _cells_of(table, blows[-1])
    action = referee.waiting_action()
    if isinstance(action, Harm):
        return _columns_of(table, action.hazard.weapon)
    if isinstance(action, Treat) and question and question.subject == "surgery":
        return _lit(table, [action.care.kit], labelled(_("Kit"), action.care.kit))
    if action is None or not focus.owns(action):
        return _lit(table)
    coming = _next_blow(focus, question.who.id if question and question.who else "")
    return _columns_of(table, coming.weapon, coming.shift)


def _cells_of(table: DamageTable, blow: Blow) -> Lit:
    table = damage.reaching(table, max((each.total.value for each in blow.readings), default=0))
    columns = [reading.column for reading in blow.readings]
    cells = [
        (table.columns.index(reading.column), damage.row_of(table, reading.total.value))
        for reading in blow.readings
    ]
    return _lit(table, columns, labelled(local(blow.weapon), names.losses(blow.pv, blow.ps)), cells)


def _columns_of(table: DamageTable, weapon: Weapon | None, shift: int = 0) -> Lit:
    if weapon is None:
        return _lit(table)
    written = filter(None, (weapon.pv, weapon.ps))
    columns = [damage.shifted(table, column, shift)[0] for column in written]
    return _lit(table, columns, labelled(local(weapon.name), f"PV/PS {names.columns(weapon)}"))


def _lit(
    table: DamageTable,
    columns: Sequence[str] = (),
    note: str = "",
    cells: Sequence[tuple[int, int]] = (),
) -> Lit:
    return Lit(
        tuple(table.columns),
        damage.bands(table),
        tuple(tuple(map(str, row)) for row in table.rows),
        tuple(map(table.columns.index, columns)),
        tuple(cells),
        note,
        head=2,
    )
