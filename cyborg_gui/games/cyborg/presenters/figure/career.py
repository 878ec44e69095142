"""A cyborg's standing and its career, mission by mission."""

from collections.abc import Sequence

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.games.cyborg.play import roster
from cyborg_gui.games.cyborg.rules import promotion, sheet
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.wording import careers, names
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.grid import Cell, Column, ShortGrid
from cyborg_gui.ui.presenters.sheet import SheetHeading


def sheet_heading(book: Book, cyborg: Cyborg) -> SheetHeading:
    resistance = sheet.resistance(book, cyborg)
    standing = dotted(
        local(sheet.rank(book, cyborg).name),
        ngettext("{n} mission", "{n} missions", cyborg.missions),
        _("resistance {n}", n=resistance.value),
    )
    departures = names.departures(book, cyborg)
    return SheetHeading(standing, departures, names.explained(resistance))


def followers_wanted(campaign: Campaign, cyborg: Cyborg) -> str:
    """The offer to make its followers' sheets, or nothing once all are made."""
    missing = roster.missing_followers(campaign, cyborg) if cyborg.followers else 0
    if not missing:
        return ""
    return ngettext("Make the sheet of {n} follower", "Make the sheets of {n} followers", missing)


class CareerPresenter(ShortGrid):
    """Its rows are the missions, the last first."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self.totals = ""
        self.warning = ""

    def show(self, cyborg: Cyborg) -> None:
        vehicle = promotion.issued_vehicle(book_of(self._campaign), cyborg)
        leader = self._campaign.find(Cyborg, cyborg.leader)
        self.totals = dotted(
            careers.totals(cyborg),
            local(vehicle.name) if vehicle else "",
            _("follows {name}", name=local(leader.name)) if leader else "",
        )
        self.warning = "" if cyborg.dead else capitalised(careers.end_is_near(cyborg.missions))
        # A veteran's past missions have no title, and are told only if they brought a rank.
        self.rows = [
            [
                Cell(local(chapter.title) or _("Earlier"), bold=True),
                Cell(capitalised(careers.chapter_line(chapter, cyborg.gender)), tone="muted"),
            ]
            for chapter in reversed(cyborg.career)
            if chapter.title or chapter.rank
        ]

    def columns(self) -> Sequence[Column]:
        return [Column(width=194), Column(width=100, stretch=True, wraps=True)]
