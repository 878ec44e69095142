"""What a JSON file names and nobody has: an entry of the book, or what an event refers to."""

from collections.abc import Container, Iterable, Iterator, Sequence

from cyborg_gui.core.language import _
from cyborg_gui.engine.records import Record, parts_of
from cyborg_gui.exchange.items import Item
from cyborg_gui.exchange.json_keys import listed, printable
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.shipped_tables import tables_of_setting
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.event_references import Reference, events_of, references_in
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.records import Mission, NotebookEntry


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


def dangling_in_events(campaign: Campaign, game: AnyGame, items: Sequence[Item]) -> list[str]:
    """A remark for each fight or mission with an event that names what nobody has."""
    holders = [item for item in items if events_of(item.record) and not item.identical]
    known = _referable(campaign, game, [item.record for item in items]) if holders else set()
    remarks = []
    for item in holders:
        events = enumerate(events_of(item.record))
        lost = [n for n, event in events if not known.issuperset(references_in(event))]
        if lost:
            remark = _(
                "Events of “{name}” name something that is not in this campaign, and that part "
                "of them has no effect: {places}.",
                name=item.name,
                places=listed([f"{item.place.path}.events[{n}]".lstrip(".") for n in lost]),
            )
            remarks.append(remark)
    return remarks


def _referable(campaign: Campaign, game: AnyGame, coming: Sequence[Record]) -> set[Reference]:
    """All that an event may name once the import is over."""
    rules = game.rules
    words: dict[type[Record], str] = {
        rules.bestiary.kind: "foe",
        rules.fights.arena_kind.OPPONENT: "figure",
        rules.roster.kind: "figure",
        NotebookEntry: "entry",
        Clock: "clock",
        RandomTable: "table",
    }
    stored = [record for kind in words for record in campaign.all(kind)]
    shipped = tables_of_setting(game.id, None)
    known: set[Reference] = set()
    for record in (*stored, *campaign.all(Mission), *shipped, *coming):
        if isinstance(record, Mission):
            known.update((part.kind, part.id) for part in record.parts)
        elif type(record) in words:
            known.add((words[type(record)], record.id))
    return known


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
