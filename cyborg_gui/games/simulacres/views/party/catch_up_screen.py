"""The catch-up grid: each zone, breath and balance."""

from typing import Any, get_args

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.simulacres.play.fights import with_cell
from cyborg_gui.games.simulacres.rules import body, limits, sheet
from cyborg_gui.games.simulacres.rules.beings import Being
from cyborg_gui.games.simulacres.rules.book import ZONES, Zone
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.ui.roster.catch_up_screen import CatchUpGrid, Cell
from cyborg_gui.ui.session import Session


class CatchUpScreen(CatchUpGrid):
    def __init__(self, session: Session) -> None:
        super().__init__(session, with_cell)
        self._dressings: dict[str, Any] = {}

    def _note(self, id_: str, key: str, value: int | str) -> None:
        """While the line reads “all dressed”, that goes for a new wound too."""
        if key in get_args(Zone) and self._dressings[id_].value():
            super()._note(id_, "dressed", "dressed")
        super()._note(id_, key, value)

    def cells(self, figure: Being) -> list[Cell]:
        zones = body.all_zones(book_of(self.campaign), figure)
        cells = [
            self.number(
                figure, zone, capitalised(names.zone(zone)), limits.PV, body.pv(figure, zone)
            )
            for zone in zones
        ]
        cells += [("", QWidget()) for _column in range(len(ZONES) - len(zones))]
        cells += [
            self.number(figure, key, key.upper(), (0, sheet.reserve(figure, key)), left)
            for key, left in (("ps", body.ps(figure)), ("ep", body.ep(figure)))
        ]
        hurt = [w for w in map(figure.wound, zones) if (w.taken or w.care) and not w.lost]
        dressed = "dressed" if hurt and all(wound.care == "dressed" for wound in hurt) else ""
        dressing = self.choice(
            figure, "dressed", _("Wounds"), {"dressed": _("all dressed")}, dressed
        )
        self._dressings[figure.id] = dressing[1]
        return [
            *cells,
            dressing,
            self.choice(
                figure,
                "state",
                _("State"),
                {"dead": names.states(["dead"])},
                "dead" * body.is_dead(book_of(self.campaign), figure),
            ),
        ]
