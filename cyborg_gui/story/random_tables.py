"""Random tables, as they are stored."""

from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Record, Value

MOST_ROWS = 10_000


class TableRow(Value, frozen=True):
    """A result, which may hold dice, links and other tables. A plain list has no ranges."""

    text: Text
    low: int = 0
    high: int = 0


class RandomTable(Record, frozen=True):
    KIND = "random_table"
    name: Text
    die: str = ""
    """Such as ``1d100``, ``2d6`` or ``d66``. With none, it is a plain list."""
    rows: tuple[TableRow, ...] = ()
    notes: Text = ""
    former_names: tuple[Text, ...] = ()
    typed: str = ""
    """Its rows as the GM last typed them, with any line that could not be read as a row."""
    typed_die: str = ""
    """The die that the GM asked for. Without one, it is guessed again from the rows."""
