"""The catch-up grid: both monitors, armour, Edge and Anarchy points."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.anarchy.play.fights import with_cell
from cyborg_gui.games.anarchy.rules import limits, sheet
from cyborg_gui.games.anarchy.rules.book import MONITORS
from cyborg_gui.games.anarchy.rules.fighters import MOST_ANARCHY, Fighter, Runner
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.ui.roster.catch_up_screen import CatchUpGrid, Cell
from cyborg_gui.ui.session import Session


class CatchUpScreen(CatchUpGrid):
    def __init__(self, session: Session) -> None:
        super().__init__(session, with_cell)

    def cells(self, figure: Fighter) -> list[Cell]:
        def cell(key: str, title: str, limit: tuple[int, int]) -> Cell:
            return self.number(figure, key, title, limit, getattr(figure, key))

        edge = sheet.attribute(book_of(self.campaign), figure, "edge")
        return [
            *(
                cell(each, capitalised(_(names.MONITOR_NAMES[each])), limits.DAMAGE)
                for each in MONITORS
            ),
            cell("wear", _("Armour lost"), (0, max(figure.armour, figure.wear))),
            cell("edge_spent", _("Edge spent"), (0, max(edge, figure.edge_spent))),
            cell("anarchy", _("Anarchy points"), (0, MOST_ANARCHY))
            if isinstance(figure, Runner)
            else ("", QWidget()),
            self.choice(
                figure,
                "stabilised",
                _("State"),
                {"yes": _("stabilised")},
                "yes" * figure.stabilised,
            ),
        ]
