"""What a table's page holds under its name, on the Rules screen and beside any other."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.table_dice import faults_in_words
from cyborg_gui.ui.kit.buttons import button, repeatable
from cyborg_gui.ui.kit.die_field import DieField
from cyborg_gui.ui.kit.labels import Label, tip
from cyborg_gui.ui.kit.layout import STRETCH, column, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.presenters.random_tables import die_in_words
from cyborg_gui.ui.random_tables.rows_view import RowsView
from cyborg_gui.ui.session import Session


class TableRoller(QWidget):
    """A field for a real die, and the button by which the program rolls it."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._table_id = ""
        self._die_name = Label(tone="accent", face=font(21, title=True))
        self.die = DieField(64, 34)
        self.die.setAccessibleName(_("The table’s die"))
        self.die.setToolTip(tip(_("Type the die, or press Enter to have it rolled.")))
        self.die.returnPressed.connect(self.roll)
        self.refusal = Label("", "bad", font(12), wrap=True)
        """For its owner to place, where it moves nothing."""
        self.refusal.hide()
        roll = repeatable(button(_("Roll"), self.roll, "primary"))
        self.setLayout(row(self._die_name, self.die, roll, gap=8))

    def show_table(self, table: RandomTable) -> None:
        if table.id != self._table_id:
            self._table_id = table.id
            self.die.clear()
            self.refusal.hide()
        self._die_name.say(die_in_words(table))
        self.die.setVisible(bool(die_in_words(table)))
        self.setVisible(bool(table.rows))

    def roll(self) -> None:
        try:
            self._session.rolls_in_place().roll_table(self._table_id, self.die.text().strip())
        except UserError as error:
            self.refusal.set_tone(self.die.turn_down(error))
            self.refusal.say(str(error))
            return
        self.refusal.hide()
        self.die.clear()


class TableRows(QWidget):
    """Its faults, then its rows."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._table: RandomTable | None = None
        self._faults = Label("", "warning", wrap=True)
        self.view = RowsView(session)
        self.setLayout(column(self._faults, (self.view, 1), gap=8))

    def show_table(self, table: RandomTable) -> None:
        if table is not self._table:
            self._table = table
            self._faults.say("\n".join(faults_in_words(table)))
        self.view.show_table(table)


class TableBeside(QWidget):
    """In the panel beside a screen."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._roller = TableRoller(session)
        self._rows = TableRows(session)
        self._rows.view.is_in_a_page = True
        self.setLayout(column(row(self._roller, STRETCH), self._roller.refusal, self._rows))

    def show_table(self, table: RandomTable) -> None:
        self._roller.show_table(table)
        self._rows.show_table(table)
