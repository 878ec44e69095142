"""Everyone's stats and skills in one table."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt

from cyborg_gui.core.language import local
from cyborg_gui.core.text import percent
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import STATS, Book
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.labels import CENTRE, LEFT, shortened, tip
from cyborg_gui.ui.kit.theme import colour, font
from cyborg_gui.ui.models.rows import Index

_Role = Qt.ItemDataRole


class SkillGridModel(QAbstractTableModel):
    """A row for each stat and skill. The first column names it; each other is a cyborg."""

    def __init__(self, book: Book) -> None:
        super().__init__()
        self._book = book
        self.squad: list[Cyborg] = []
        self.subjects: list[tuple[str, str]] = []

    def show_squad(self, book: Book, squad: list[Cyborg]) -> None:
        if (book, squad) != (self._book, self.squad):
            self.beginResetModel()
            self._book, self.squad = book, squad
            skills = {s.id: local(s.name) for c in squad for s in sheet.skills_of(book, c).values()}
            self.subjects = [*skills.items(), *((stat, names.stat(stat)) for stat in STATS)]
            self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.subjects)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.squad) + 1

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical or not 0 <= section <= len(self.squad):
            return None
        name = shortened(local(self.squad[section - 1].name), 16) if section else ""
        return (
            name
            if role == _Role.DisplayRole
            else font(bold=True)
            if role == _Role.FontRole
            else None
        )

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        what, name = self.subjects[index.row()]
        if role == _Role.TextAlignmentRole:
            return int(CENTRE if index.column() else LEFT)
        if index.column() == 0:
            return name if role == _Role.DisplayRole else None
        cyborg = self.squad[index.column() - 1]
        owned = what in cyborg.owned
        if role == _Role.FontRole:
            return font(bold=owned)
        if role == _Role.ForegroundRole:
            return colour("accent" if owned else "plain" if what in STATS else "muted")
        if role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        figure = sheet.stat_or_skill(self._book, cyborg, what)
        if role == _Role.ToolTipRole:
            return tip(names.explained(figure))
        return (
            str(figure.value) if what in STATS else ("• " if owned else "") + percent(figure.value)
        )
