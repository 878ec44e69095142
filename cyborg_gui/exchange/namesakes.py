"""Telling the GM of records that come into one import under one name."""

from collections.abc import Iterable, Sequence

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import first_few, fold
from cyborg_gui.exchange.bundle import name_of
from cyborg_gui.exchange.items import Item

_MOST_PLACES = 8


def namesakes_among(items: Iterable[Item], by_name: set[Item]) -> list[list[Item]]:
    """Those that want one place in the campaign, or that are known ``by_name`` and share theirs."""
    groups: dict[tuple[str, str, str], list[Item]] = {}
    for item in items:
        first = item.first or item
        if item.repeated and item.place.source != first.place.source:
            continue  # Files that overlap, such as a campaign and its foes, are no mistake.
        if first in by_name:
            key = first.record.KIND, "name", fold(first.name)
        else:
            key = first.record.KIND, "id", first.record.id
        groups.setdefault(key, []).append(item)
    return [
        group
        for group in groups.values()
        if len(group) > 1 and any(item.record != item.yours for item in group)
    ]


def remark_on(group: Sequence[Item]) -> str:
    first = group[0]
    places = _joined([str(item.place) for item in group])
    if any(fold(item.name) != fold(first.name) for item in group) or not first.copyable:
        remark = _("{places} are versions of one record: {name}.", places=places, name=first.name)
    elif all(item.place.row and item.place.source == first.place.source for item in group):
        remark = _(
            "Rows {rows} have the same name in “{file}”: {name}.",
            rows=_joined([str(item.place.row) for item in group]),
            file=first.place.source,
            name=first.name,
        )
    else:
        remark = _("{places} have the same name: {name}.", places=places, name=first.name)
    if first.yours is None:
        return remark
    return f"{remark} {_('The campaign has one too: {name}.', name=local(name_of(first.yours)))}"


def _joined(parts: Sequence[str]) -> str:
    return _("{these} and {that}", these=first_few(parts[:-1], _MOST_PLACES), that=parts[-1])
