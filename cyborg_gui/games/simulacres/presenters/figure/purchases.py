"""Correcting a sheet that adventure points have raised: its figures of today, and each purchase."""

from collections.abc import Sequence

from cyborg_gui.core.language import N_, _
from cyborg_gui.engine.fields import Number, Ranks
from cyborg_gui.games.simulacres.fields.figures import SCORE, TALENTS
from cyborg_gui.games.simulacres.rules import advancement, sheet
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.rules.book import Book
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.grid import Cell, Column
from cyborg_gui.ui.presenters.lists import ListPresenter


def _score_today(key: str) -> Number[Book, Hero]:
    return Number(
        key,
        SCORE[key].title,
        SCORE[key].limits,
        at=SCORE[key].at,
        get=lambda _book, hero: sheet.score(hero, key),
        put=lambda _book, hero, score: advancement.with_score(hero, key, score),
    )


def _levels_today(book: Book, hero: Hero) -> dict[str, int]:
    """Those that were bought, at creation or since. The profession's are shown apart."""
    raised = [each.key for each in hero.advances if each.kind == "talent"]
    levels = {key: sheet.level(book, hero, key) or 0 for key in (*hero.bought, *raised)}
    return {
        key: level
        for key, level in levels.items()
        if key not in hero.trade or level != sheet.starting_level(book, hero, key)
    }


def _with_levels(book: Book, hero: Hero, levels: dict[str, int]) -> Hero:
    before = _levels_today(book, hero)
    for key in before | levels:
        if before.get(key) != levels.get(key):
            hero = advancement.with_level(book, hero, key, levels.get(key))
    return hero


SCORE_TODAY = {key: _score_today(key) for key in SCORE}
TALENTS_TODAY = Ranks[Book, Hero](
    TALENTS.key,
    N_("Talents"),
    TALENTS.entries,
    TALENTS.limits,
    levels=TALENTS.levels,
    get=_levels_today,
    put=_with_levels,
)


class PurchasesPresenter(ListPresenter[Hero]):
    """What adventure points bought, oldest first, each with a button that takes it back."""

    CAN_ADD = False

    def __init__(self, campaign: Campaign) -> None:
        note = _("Taking one back returns its points, with those of any step above it.")
        super().__init__(_("Gained since creation"), note)
        self._campaign = campaign
        self._lines: list[tuple[str, str]] = []

    def show(self, figure: Hero) -> None:
        super().show(figure)
        talents = sheet.talents_of(book_of(self._campaign), figure)
        self._lines = [
            (
                names.advance(each, talents[each.key].name if each.key in talents else ""),
                names.adventure_points(each.cost) if each.cost else _("copied"),
            )
            for each in figure.advances
        ]

    def columns(self) -> Sequence[Column]:
        return Column(width=40, stretch=True), Column(width=62), Column(width=34)

    def row_count(self) -> int:
        return len(self._lines)

    def cells(self, row: int) -> Sequence[Cell]:
        bought, cost = self._lines[row]
        take_back = Cell(button="close", name=_("Take back “{name}”", name=bought))
        return Cell(bought), Cell(cost, tone="muted"), take_back

    def press(self, row: int, column: int) -> None:
        self.save(advancement.taken_back(self.figure, row))
