"""Random tables for the tests, made as the editor makes them."""

from cyborg_gui.play import table_edits
from cyborg_gui.play.random_tables import find_table


def typed_table(campaign, name, rows, die=""):
    table = table_edits.add_table(campaign, name)
    table_edits.write_rows(campaign, table, rows, die)
    return find_table(campaign, table.id)
