"""Common tests and talents, as tiles that one click rolls."""

from collections.abc import Sequence

from cyborg_gui.core.language import local
from cyborg_gui.core.text import dotted, number, share
from cyborg_gui.games.simulacres.rules import sheet, trials
from cyborg_gui.games.simulacres.rules.beings import Being
from cyborg_gui.games.simulacres.rules.book import Book, CommonTest, Talent
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.ui.presenters.tiles import TileText


def tiles_of(
    book: Book, being: Being, tests: Sequence[CommonTest | Talent], difficulty: int = 0
) -> list[TileText]:
    """A common test shows its odds. A talent shows its level, and has its odds in its tip."""
    trained = sheet.trained(book, being)
    tiles = []
    for test in tests:
        stake = trials.stake(book, being, Attempt(test.formula, difficulty))
        level = sheet.level(book, being, test.formula.talent)
        odds = "X"
        if level is not None:
            odds = dotted(number(stake.value.value), share(trials.chance(book, stake)))
        name = local(test.name)
        terms = names.explained(stake.value)
        if isinstance(test, Talent):
            strong = test in trained
            tiles.append(TileText(test.id, name, names.level(level), (odds, terms), strong=strong))
        else:
            tiles.append(TileText(test.id, name, odds, (terms,)))
    return tiles
