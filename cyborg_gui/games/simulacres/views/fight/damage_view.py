"""The damage table beside the fight: the last blow's cells, or the next one's columns."""

from collections.abc import Sequence

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.engine.records import Fact
from cyborg_gui.games.simulacres.presenters.focus import Focus
from cyborg_gui.games.simulacres.rules import damage
from cyborg_gui.games.simulacres.rules.damage import Harmed
from cyborg_gui.games.simulacres.rules.passes import Exchanged
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.ui.kit.lit_table import LitTable
from cyborg_gui.ui.presenters.lit_table import Lit


class DamageView(LitTable):
    NARROWEST, SHORTEST = 14, 12

    def __init__(self) -> None:
        super().__init__(_("Damage table"))
        self._seen: Sequence[Fact] = ()
        self._aimed: object = None

    def light(self, focus: Focus, live: bool, told: Sequence[Fact]) -> None:
        """The cells stay lit until the GM turns to another fighter or weapon."""
        table, scene = focus.arena.book.damage, focus.scene
        weapon = scene.weapons[focus.actors[0]] if live else None
        shift = scene.shift(focus.actors[0]) if live else 0
        if told != self._seen:
            self._seen, self._aimed = told, (focus.actors, weapon, shift)
        struck = [
            b
            for fact in told
            for b in (
                fact.blows
                if isinstance(fact, Exchanged)
                else [fact.blow]
                if isinstance(fact, Harmed)
                else []
            )
        ]
        readings = (
            struck[-1].readings if struck and self._aimed == (focus.actors, weapon, shift) else ()
        )
        cells = tuple(
            (table.columns.index(r.column), damage.row_of(table, r.total.value)) for r in readings
        )
        if readings:
            columns, note = (
                [r.column for r in readings],
                labelled(local(struck[-1].weapon), names.losses(struck[-1].pv, struck[-1].ps)),
            )
        else:
            columns = (
                [
                    damage.shifted(table, written, shift)[0]
                    for written in (weapon.pv, weapon.ps)
                    if written
                ]
                if weapon
                else []
            )
            note = labelled(local(weapon.name), f"PV/PS {names.columns(weapon)}") if weapon else ""
        rows = tuple(tuple(map(str, row)) for row in table.rows)
        self.show_table(
            Lit(
                tuple(table.columns),
                damage.bands(table),
                rows,
                tuple(map(table.columns.index, columns)),
                cells,
                note,
                head=2,
            )
        )
