"""The names and covers of a fight's foes: "Guard 1", "Guard 2". No two are alike."""

import re

from cyborg_gui.core.text import Text, every_form, fold
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.people import BaseFoe
from cyborg_gui.engine.records import edited

_NUMBER = re.compile(r" ([0-9]{1,9})$")


def numbered(name: Text, number: int) -> Text:
    """0 is for a foe that came alone, which has no number."""
    if not number:
        return name
    if isinstance(name, str):
        return f"{name} {number}"
    return {language: f"{worded} {number}" for language, worded in name.items()}


def number_in(label: Text, name: Text) -> int | None:
    """The number that makes this label of this name, if any does."""
    if label == name:
        return 0
    found = _NUMBER.search(next(iter(every_form(label)), ""))
    if found and numbered(name, int(found[1])) == label:
        return int(found[1])
    return None


def _keys(label: Text) -> list[str]:
    return [fold(form) for form in every_form(label)]


def _in_use(arena: AnyArena) -> set[str]:
    labels = [figure.name for figure in arena.figures.values()]
    labels += [figure.cover for figure in arena.figures.values() if isinstance(figure, BaseFoe)]
    return {key for label in labels for key in _keys(label)}


def _count_up_to(arena: AnyArena, name: Text, number: int) -> None:
    counts = arena.fight.numbers
    arena.set(numbers=counts | {key: max(number, counts.get(key, 0)) for key in _keys(name)})


def next_label(arena: AnyArena, name: Text, alone: bool) -> Text:
    """One that was never used in this fight, as a name or as a cover."""
    in_use = _in_use(arena)
    last = max(arena.fight.numbers.get(key, 0) for key in _keys(name))
    if not last and not in_use.isdisjoint(_keys(name)):
        last = 1
    number = last + 1
    while not in_use.isdisjoint(_keys(numbered(name, number))):
        number += 1
    _count_up_to(arena, name, number)
    return name if alone and number == 1 else numbered(name, number)


def label_like(arena: AnyArena, name: Text, number: int) -> Text:
    """For a foe that is renamed: it keeps its number, unless another has that label."""
    label = numbered(name, number)
    if not _in_use(arena).isdisjoint(_keys(label)):
        return next_label(arena, name, alone=False)
    _count_up_to(arena, name, max(1, number))
    return label


def without_number(arena: AnyArena, label: Text) -> Text:
    """The name that this fight numbered to make the label. A “Unit 731” keeps its own number."""
    name: Text
    if isinstance(label, str):
        name = _NUMBER.sub("", label)
    else:
        name = {language: _NUMBER.sub("", worded) for language, worded in label.items()}
    return name if any(key in arena.fight.numbers for key in _keys(name)) else label


def number_afresh(arena: AnyArena) -> None:
    """Close the gaps that removed copies left. Only for a fight of which nothing was told yet."""
    copies = [foe for foe in arena.foes().values() if not foe.unique]
    bare = {f.id: (without_number(arena, f.name), without_number(arena, f.cover)) for f in copies}
    counted = arena.fight.numbers
    arena.set(numbers={})

    def freed(label: Text, name: Text) -> Text:
        """A label with no number stays, and is the first of its kind."""
        if label != name:
            return ""
        if any(key in counted for key in _keys(name)):
            _count_up_to(arena, name, 1)
        return label

    for foe in copies:
        name, cover = bare[foe.id]
        arena.put(edited(foe, name=freed(foe.name, name), cover=freed(foe.cover, cover)))
    for foe in copies:
        name, cover = bare[foe.id]
        if name != foe.name:
            name = next_label(arena, name, alone=False)
        if foe.cover == foe.name:
            cover = name
        elif cover != foe.cover:
            cover = next_label(arena, cover, alone=False)
        arena.put(edited(foe, name=name, cover=cover))


def label_apart(arena: AnyArena, label: Text, other: BaseFoe) -> Text:
    """The same label or, if the other goes by it, the next of its kind."""
    if not label or {*_keys(other.name), *_keys(other.cover)}.isdisjoint(_keys(label)):
        return label
    return next_label(arena, without_number(arena, label), alone=False)
