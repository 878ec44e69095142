"""The catch-up grid: health, wounds and ammunition."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.cyborg.play.catch_up import with_cell
from cyborg_gui.games.cyborg.rules import limits
from cyborg_gui.games.cyborg.rules.fighters import STATES, Fighter
from cyborg_gui.games.cyborg.rules.wounds import location_table, wounds_possible
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.labels import ElidedLabel
from cyborg_gui.ui.kit.layout import STRETCH, Item, holder, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.roster.catch_up_screen import CatchUpGrid, Cell
from cyborg_gui.ui.session import Session


class CatchUpScreen(CatchUpGrid):
    def __init__(self, session: Session) -> None:
        super().__init__(session, with_cell)

    def cells(self, figure: Fighter) -> list[Cell]:
        cells = [self.number(figure, "health", _("Health"), limits.HEALTH, figure.health)]
        places = {place.id: place for place in location_table(figure) if wounds_possible(place)}
        for place in places.values():
            title = capitalised(names.location(place, figure.humanoid))
            kinds = {
                kind: names.wound_word(place, kind, figure.humanoid)
                for kind in wounds_possible(place)
            }
            cells.append(
                self.choice(
                    figure, f"wound.{place.id}", title, kinds, figure.wounds.get(place.id, "")
                )
            )
        cells += [("", QWidget()) for _column in range(6 - len(cells))]
        states: dict[str, str] = {state: names.states([state]) for state in STATES}
        cells.append(
            self.choice(figure, "state", _("State"), states, next(iter(figure.states), ""))
        )
        magazines: list[Item] = []
        for weapon in (weapon for weapon in figure.weapons if weapon.magazine):
            name, field = self.number(
                figure,
                f"loaded.{weapon.id}",
                local(weapon.name),
                (0, weapon.magazine or 0),
                weapon.loaded or 0,
            )
            field.setFixedWidth(px(46))
            magazines += [field, ElidedLabel(name, "muted", font(11))]
        cells[0][1].setFixedWidth(px(46))
        return [*cells, (_("Ammunition"), holder(row(*magazines, STRETCH, gap=4)))]
