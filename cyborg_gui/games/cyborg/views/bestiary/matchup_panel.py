"""What a foe deals to a cyborg, and what the standard weapons deal to it."""

from cyborg_gui.core.language import _, ngettext
from cyborg_gui.games.cyborg.rules import matchup
from cyborg_gui.games.cyborg.rules.fighters import CYBORG_RESISTANCE, Foe
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.wording import injuries, names
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, caption, heading
from cyborg_gui.ui.kit.layout import Item, Panel, Slot, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.session import Session


class MatchupPanel(Slot):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._campaign = session.campaign

    def show_foe(self, foe: Foe) -> None:
        book = book_of(self._campaign)
        deals, takes = matchup.deals(book, foe), matchup.takes(book, foe)
        if self.is_stale((deals, takes)):
            against = heading(_("It deals, to resistance {n}", n=CYBORG_RESISTANCE), "foe")
            self.fill(
                Panel(
                    against,
                    *map(_line, deals),
                    heading(_("It takes"), "accent"),
                    *map(_line, takes),
                    gap=5,
                )
            )


def _line(reading: matchup.Reading) -> Item:
    hits = ngettext("{n} hit", "{n} hits", reading.hits) if reading.hits else ""
    damage = Label(injuries.points(reading.damage), face=font(bold=True))
    return row((ElidedLabel(names.weapon(reading.weapon)), 1), caption(hits), damage)
