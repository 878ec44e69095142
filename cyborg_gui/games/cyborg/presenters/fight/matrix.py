"""The damage matrix, with the factor and the resistance that the GM is looking at."""

from collections.abc import Collection
from functools import cache
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.rules import matrix
from cyborg_gui.games.cyborg.rules.attack import dealt
from cyborg_gui.games.cyborg.rules.book import Rulings
from cyborg_gui.games.cyborg.rules.orders import AttackPreview
from cyborg_gui.games.cyborg.wording import injuries, names
from cyborg_gui.ui.presenters.lit_table import Lit


@cache
def _cells(rulings: Rulings) -> tuple[tuple[str, ...], ...]:
    return tuple(
        tuple(names.cell(factor, resistance, rulings) for factor in matrix.FACTORS)
        for resistance in matrix.RESISTANCES
    )


class MatrixReading(Struct, frozen=True):
    rulings: Rulings = Rulings()
    factor: str = "G"
    resistance: int | None = None
    """With none, a column is lit and no cell."""

    def of_attack(self, rulings: Rulings, attack: AttackPreview | None) -> Self:
        """With no attack, the last column stays in view."""
        if attack is None:
            return replace(self, rulings=rulings, resistance=None)
        resistance = attack.resistance
        if resistance is not None:
            resistance = min(resistance, matrix.MAX_RESISTANCE)
        return replace(self, rulings=rulings, factor=attack.weapon.factor, resistance=resistance)

    def at_cell(self, column: int = -1, row: int = -1) -> Self:
        """A click on a heading gives −1 for the other part, which then stays."""
        factor = matrix.FACTORS[column] if column >= 0 else self.factor
        return replace(self, factor=factor, resistance=row if row >= 0 else self.resistance or 0)

    def table(self) -> Lit:
        column = matrix.FACTORS.index(self.factor)
        return Lit(
            tuple(matrix.FACTORS),
            tuple(map(str, matrix.RESISTANCES)),
            _cells(self.rulings),
            (column,),
            () if self.resistance is None else ((column, self.resistance),),
            _("Factor across, resistance down."),
        )

    def misprint_note(self) -> str:
        return names.misprint_note(self.rulings)

    def shows_misprint(self, columns: Collection[int], rows: Collection[int]) -> bool:
        factor, resistance = matrix.MISPRINT
        return matrix.FACTORS.index(factor) in columns and resistance in rows

    def extension_note(self) -> str:
        return _(
            "The book stops at {letter}; the later columns follow its pattern.",
            letter=matrix.LAST_PRINTED_FACTOR,
        )

    def damage(self, master_stroke: bool) -> str:
        points = matrix.damage(self.factor, self.resistance or 0, self.rulings)
        return injuries.points(dealt(points, master_stroke))
