"""The random tables of a campaign: the GM's own, and those that ship with its game."""

from collections.abc import Iterable

from cyborg_gui.core.text import every_form, fold
from cyborg_gui.play.action import Reader
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.shipped_tables import is_shipped, shipped_tables, tables_of_setting
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import Info
from cyborg_gui.story.random_tables import RandomTable


def all_tables(campaign: Campaign, game: AnyGame) -> list[RandomTable]:
    """The GM's, then those shipped for the campaign's setting, which are never stored."""
    return _with_stored(campaign, shipped_tables(campaign, game))


def find_table(reader: Reader, id_: str) -> RandomTable | None:
    """The GM's, or a shipped one of any setting. ``None`` once it is deleted."""
    return reader.find(RandomTable, id_) or as_shipped(reader, id_)


def as_shipped(reader: Reader, id_: str) -> RandomTable | None:
    shipped = tables_of_setting(reader.get(Info, "info").game, None) if is_shipped(id_) else ()
    return next((table for table in shipped if table.id == id_), None)


def callable_tables(reader: Reader, setting: str) -> dict[str, RandomTable]:
    """Those that a result may name, by ``name_key``. Among namesakes, the setting's wins."""
    game_id = reader.get(Info, "info").game
    shipped = (*tables_of_setting(game_id, setting), *tables_of_setting(game_id, None))
    return _by_name(_with_stored(reader, shipped))


def _with_stored(reader: Reader, shipped: Iterable[RandomTable]) -> list[RandomTable]:
    """A table that is stored under a shipped one's id takes its place."""
    stored = reader.all(RandomTable)
    ids = {table.id for table in stored}
    return [*stored, *(table for table in shipped if table.id not in ids)]


def _by_name(tables: Iterable[RandomTable]) -> dict[str, RandomTable]:
    """A present name wins over a former one, and then the first table."""
    present: dict[str, RandomTable] = {}
    former: dict[str, RandomTable] = {}
    for table in tables:
        for form in every_form(table.name):
            present.setdefault(name_key(form), table)
        for form in (form for name in table.former_names for form in every_form(name)):
            former.setdefault(name_key(form), table)
    return former | present


def name_key(name: str) -> str:
    return " ".join(fold(name).split())
