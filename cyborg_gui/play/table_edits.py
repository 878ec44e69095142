"""Adding, editing and deleting random tables. Editing a shipped one stores the GM's version."""

from functools import lru_cache

from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import N_, _, as_typed, in_every_language, local, ngettext
from cyborg_gui.core.text import Text
from cyborg_gui.play.shipped_tables import is_shipped
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from cyborg_gui.story.random_tables import MOST_ROWS, RandomTable
from cyborg_gui.story.renaming import with_old_name
from cyborg_gui.story.table_dice import die_of
from cyborg_gui.story.table_text import read_rows, rows_as_text

_NEW_NAME = N_("New table")
_read = lru_cache(maxsize=3)(read_rows)
"""The editor asks at each refresh, and 10,000 rows are slow to read."""


def add_table(campaign: Campaign, name: str = "") -> RandomTable:
    table = RandomTable(new_id(), name or in_every_language(lambda: _(_NEW_NAME)))
    return _add(campaign, table)


def duplicate_table(campaign: Campaign, table: RandomTable) -> RandomTable:
    name = in_every_language(lambda: _("{name} (copy)", name=local(table.name)))
    return _add(campaign, replace(table, id=new_id(), name=name, former_names=()))


def _add(campaign: Campaign, table: RandomTable) -> RandomTable:
    with campaign.change(lambda: _("Add {name}", name=local(table.name))) as change:
        change.put(table)
    return table


def delete_table(campaign: Campaign, table: RandomTable) -> None:
    """Without the GM's version of a shipped table, the original is back."""

    def title() -> str:
        if is_shipped(table.id):
            return _("Restore the original of “{name}”", name=local(table.name))
        return _("Delete “{name}”", name=local(table.name))

    with campaign.change(title) as change:
        change.delete(table)


def rename_table(campaign: Campaign, table: RandomTable, name: str) -> None:
    if name.strip() not in ("", as_typed(table.name)):
        _save(campaign, table, replace(table, name=name.strip()), "name")


def write_notes(campaign: Campaign, table: RandomTable, notes: str) -> None:
    _save(campaign, table, replace(table, notes=notes), "notes")


def write_rows(campaign: Campaign, table: RandomTable, text: str, die: str) -> None:
    """From what the editor holds. All of it is kept, whatever could be read of it."""
    die = die.strip()
    read = _read(text, die)
    # A row that was not touched keeps its translation.
    known = {_on_one_line(row.text): row.text for row in table.rows}
    rows = tuple(
        replace(row, text=known.get(as_typed(row.text), row.text)) for row in read.rows[:MOST_ROWS]
    )
    chosen = die.lower() if read.die and _is_a_die(die) else read.die
    edited = replace(table, die=chosen, rows=rows, typed=text, typed_die=die)
    if read.name and table.name == in_every_language(lambda: _(_NEW_NAME)):
        edited = replace(edited, name=read.name)
    _save(campaign, table, edited, "rows")


def _save(campaign: Campaign, table: RandomTable, edited: RandomTable, field: str) -> None:
    merge = f"{table.id}.{field}"
    if edited == table:
        return
    with campaign.change(lambda: _("Edit “{name}”", name=local(edited.name)), merge) as change:
        change.put(with_old_name(campaign, edited, merge, [_NEW_NAME], unsaved=table))


def _on_one_line(text: Text) -> str:
    return " ".join(as_typed(text).splitlines())


def _is_a_die(typed: str) -> bool:
    try:
        die_of(RandomTable("", "", typed))
    except UserError:
        return False
    return bool(typed)


def as_edited(table: RandomTable) -> tuple[str, str]:
    """Its rows and its die, for the editor. A die that the rows suggest is left to be guessed."""
    typed_rows = _read(table.typed, table.typed_die).rows[:MOST_ROWS]
    # An import, or a change of language, may have left what was typed behind.
    rows = tuple(replace(row, text=_on_one_line(row.text)) for row in table.rows)
    if typed_rows == rows and (table.typed or table.typed_die):
        return table.typed, table.typed_die
    text = rows_as_text(table)
    return text, "" if _read(text, "").die == table.die else table.die


def unread_in(table: RandomTable) -> list[str]:
    """What of the GM's typing is kept without being used, in sentences."""
    text, die = as_edited(table)
    sentences = []
    if die and not _is_a_die(die):
        sentences.append(_("“{die}” is not a die. Write 1d100, 2d6 or d66.", die=die[:20]))
    elif die and table.rows and not table.die:
        sentences.append(_("Give each row its range to roll {die}.", die=die[:20]))
    left_out = len(_read(text, die).rows) - MOST_ROWS
    if left_out > 0:
        sentences.append(
            ngettext(
                "A table has at most 10,000 rows: the last line is kept, but never rolled.",
                "A table has at most 10,000 rows: the last {n} lines are kept, but never rolled.",
                left_out,
            )
        )
    return sentences
