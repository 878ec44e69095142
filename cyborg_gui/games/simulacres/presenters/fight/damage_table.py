"""The damage table beside the fight: the last blow's cells, or the next one's columns."""

from collections.abc import Sequence

from msgspec import Struct

from cyborg_gui.core.language import labelled, local
from cyborg_gui.engine.records import Fact
from cyborg_gui.games.simulacres.presenters.focus import Focus
from cyborg_gui.games.simulacres.rules import damage
from cyborg_gui.games.simulacres.rules.book import Weapon
from cyborg_gui.games.simulacres.rules.damage import Blow, Harmed
from cyborg_gui.games.simulacres.rules.passes import Exchanged
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.ui.presenters.lit_table import Lit


class _NextBlow(Struct, frozen=True):
    actors: tuple[str, ...]
    weapon: Weapon | None = None
    shift: int = 0


def _last_blow(facts: Sequence[Fact]) -> Blow | None:
    blows: list[Blow] = []
    for fact in facts:
        if isinstance(fact, Exchanged):
            blows += fact.blows
        elif isinstance(fact, Harmed):
            blows.append(fact.blow)
    return blows[-1] if blows else None


class DamageTablePresenter:
    """A blow's cells stay lit until the GM turns to another fighter or weapon."""

    def __init__(self) -> None:
        self._told: Sequence[Fact] = ()
        self._next_when_told: _NextBlow | None = None

    def table(self, focus: Focus, told: Sequence[Fact]) -> Lit:
        """``told`` are the facts of the last action."""
        coming = _NextBlow(focus.actors)
        if focus.arena.fight.status == "running" and focus.actors:
            first = focus.actors[0]
            coming = _NextBlow(focus.actors, focus.scene.weapons[first], focus.scene.shift(first))
        if told != self._told:
            self._told = told
            self._next_when_told = coming
        blow = _last_blow(told) if coming == self._next_when_told else None

        table = focus.arena.book.damage
        columns: list[str] = []
        cells: list[tuple[int, int]] = []
        note = ""
        if blow and blow.readings:
            for reading in blow.readings:
                columns.append(reading.column)
                row = damage.row_of(table, reading.total.value)
                cells.append((table.columns.index(reading.column), row))
            note = labelled(local(blow.weapon), names.losses(blow.pv, blow.ps))
        elif weapon := coming.weapon:
            written = filter(None, (weapon.pv, weapon.ps))
            columns = [damage.shifted(table, column, coming.shift)[0] for column in written]
            note = labelled(local(weapon.name), f"PV/PS {names.columns(weapon)}")
        return Lit(
            tuple(table.columns),
            damage.bands(table),
            tuple(tuple(map(str, row)) for row in table.rows),
            tuple(map(table.columns.index, columns)),
            tuple(cells),
            note,
            head=2,
        )
