import pytest

from cyborg_gui.games.cyborg.rules.book import Rulings
from cyborg_gui.games.cyborg.rules.matrix import FACTORS, damage

# As the book prints it: factors A to V across, resistances 0 to 10 down.
PRINTED = """
 4  5  6  7  8  9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25
 4  5  6  7  8  9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25
 3  4  5  6  7  8  9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24
 2  3  4  2  6  7  8  9 10 11 12 13 14 15 16 17 18 19 20 21 22 23
 1  2  3  4  5  6  7  8  9 10 11 12 13 14 15 16 17 18 19 20 21 22
 0  1  2  3  4  5  6  7  8  9 10 11 12 13 14 15 16 17 18 19 20 21
 0  0  1  2  3  4  5  6  7  8  9 10 11 12 13 14 15 16 17 18 19 20
 0  0  0  1  2  3  4  5  6  7  8  9 10 11 12 13 14 15 16 17 18 19
 0  0  0  0  1  2  3  4  5  6  7  8  9 10 11 12 13 14 15 16 17 18
 0  0  0  0  0  1  2  3  4  5  6  7  8  9 10 11 12 13 14 15 16 17
 0  0  0  0  0  1  2  3  4  5  6  7  8  9 10 11 12 13 14 15 16 17
"""
CELLS = [
    (factor, resistance, int(cell))
    for resistance, line in enumerate(PRINTED.strip().splitlines())
    for factor, cell in zip(FACTORS, line.split(), strict=False)
]


def test_the_book_prints_242_cells():
    assert len(CELLS) == 242


@pytest.mark.parametrize(("factor", "resistance", "printed"), CELLS)
def test_printed_cell(factor, resistance, printed):
    assert damage(factor, resistance, Rulings(misprint="printed")) == printed
    corrected = 5 if (factor, resistance) == ("D", 3) else printed
    assert damage(factor, resistance, Rulings()) == corrected
