"""The value and the odds of a test, as every form that leads to one shows them."""

from collections.abc import Sequence

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised, number, share
from cyborg_gui.games.simulacres.rules import trials
from cyborg_gui.games.simulacres.rules.book import Book
from cyborg_gui.games.simulacres.rules.trials import Stake
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.ui.presenters.odds import OddsLine


def stake_line(
    book: Book, stake: Stake, problems: Sequence[str] = (), headline: str = ""
) -> OddsLine:
    """Any reason for which the test would be refused takes the place of the headline."""
    headline = headline or _("{chance} of success", chance=share(trials.chance(book, stake)))
    return OddsLine(
        "X" if "talent_unusable" in problems else number(stake.value.value),
        capitalised(names.problems(problems)) or headline,
        names.terms(stake.value),
        "bad" if problems else "plain",
    )
