"""Random tables for the tests, made as the editor makes them."""

from cyborg_gui.engine.asking import run
from cyborg_gui.play import table_edits
from cyborg_gui.play.random_tables import find_table
from cyborg_gui.play.table_rolls import roll_table


def typed_table(campaign, name, rows, die=""):
    table = table_edits.add_table(campaign, name)
    table_edits.write_rows(campaign, table, rows, die)
    return find_table(campaign, table.id)


def rolled_by(chance, reader, table):
    def answer(roll):
        return tuple(chance.randint(1, roll.sides) for _die in range(roll.count))

    return run(roll_table(reader, table), answer)
