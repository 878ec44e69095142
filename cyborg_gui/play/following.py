"""Until a fight starts, its foes follow the bestiary, except in what was set on them by hand.

A copy stores no list of what was set by hand: it is whatever differs from the entry as it was.
"""

from msgspec.structs import asdict

from cyborg_gui.core.generated_names import short_name
from cyborg_gui.core.text import Text
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.labels import label_like, number_in
from cyborg_gui.engine.people import BaseFoe, BaseOpponent
from cyborg_gui.engine.records import edited
from cyborg_gui.play.corrections.merging import merged


def follow(arena: AnyArena, old: BaseFoe, new: BaseFoe) -> None:
    """Carry an edit of the bestiary over to the entry's copies. A person is left alone."""
    before = asdict(old)
    after = asdict(new)
    changed = {key for key in after if before[key] != after[key]} - {"name", "cover"}
    for copy in arena.foes().values():
        if copy.source != old.id or copy.unique:
            continue
        values = {
            key: merged(before[key], getattr(copy, key), after[key], hand_wins=lambda _path: True)
            for key in changed
        }
        followed = edited(copy, **values)
        if copy.visibility == arena.usual_visibility(old):
            followed = edited(followed, visibility=arena.usual_visibility(new))
        arena.put(_relabelled(arena, followed, old, new))


def _relabelled(arena: AnyArena, copy: BaseOpponent, old: BaseFoe, new: BaseFoe) -> BaseOpponent:
    name_number = number_in(copy.name, old.name)
    if name_number is None:
        name_number = number_in(copy.name, short_name(old.name, in_a_band=True))
    cover_number = number_in(copy.cover, old.cover)
    if not old.cover and not copy.cover:
        cover_number = name_number or 0
    arena.put(edited(copy, name="", cover=""))  # Its own labels are free for it to take again.
    name = copy.name
    if name_number is not None and new.name != old.name:
        name = label_like(arena, new.name, name_number)
    cover: Text = copy.cover
    if cover_number is not None and new.cover != old.cover:
        cover = label_like(arena, new.cover, cover_number) if new.cover else ""
    return edited(copy, name=name, cover=cover)
