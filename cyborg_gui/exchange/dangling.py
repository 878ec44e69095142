"""Keys of a JSON file that should name an entry of the book, such as a skill, and name none."""

from collections.abc import Container, Iterable, Iterator

from cyborg_gui.core.language import _
from cyborg_gui.engine.records import Record, parts_of
from cyborg_gui.exchange.items import Item
from cyborg_gui.exchange.json_keys import listed, printable
from cyborg_gui.play.game import AnyGame


def dangling_keys(
    game: AnyGame, items: Iterable[Item], known: Container[tuple[str, str]]
) -> list[str]:
    """A remark for each. ``known`` has the kind and id of all that the campaign will hold."""
    places: dict[tuple[str, str], list[str]] = {}
    for item in items:
        if item.place.path and not item.identical:
            for path, key in _dangling_in(game, item.record, known):
                places.setdefault((item.place.source, key), []).append(f"{item.place.path}.{path}")
    return [
        _(
            "The key “{key}” in “{name}” names nothing in this campaign, and has no effect: "
            "{places}.",
            key=printable(key),
            name=source,
            places=listed(paths),
        )
        for (source, key), paths in places.items()
    ]


def _dangling_in(
    game: AnyGame, record: Record, known: Container[tuple[str, str]]
) -> Iterator[tuple[str, str]]:
    for field in game.fields().of(type(record)):
        kind = field.refers_to
        stored = field.stored_in(record) if kind else None
        if kind and issubclass(kind, Record) and isinstance(stored, dict):
            unknown = [
                key
                for key in stored
                if (kind.KIND, key) not in known and key not in field.other_keys
            ]
            # A figure may carry entries of its own, such as a skill that its player invented.
            carried = {entry.id for entry in parts_of(record, kind)} if unknown else set()
            yield from ((".".join(field.path), key) for key in unknown if key not in carried)
