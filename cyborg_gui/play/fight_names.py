"""The name that a fight takes from its scene or from its foes, until the GM gives it one."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.generated_names import short_name
from cyborg_gui.core.language import _, enumerated, in_every_language, local, ngettext
from cyborg_gui.core.nouns import counted
from cyborg_gui.core.text import Text, every_form, fold
from cyborg_gui.engine.fight import AnyArena, BaseFight
from cyborg_gui.engine.labels import numbered, without_number
from cyborg_gui.engine.people import BaseFoe
from cyborg_gui.story.dossier import NEW_TITLES
from cyborg_gui.story.records import Mission


def name_from_scene(mission: Mission, scene_id: str, others: Sequence[BaseFight]) -> Text:
    """Numbered if another fight has it. Empty with no scene, or one that has no title yet."""
    title = next((part.title for part in mission.parts if part.id == scene_id), "")
    if not title or title == in_every_language(lambda: _(NEW_TITLES["scene"])):
        return ""
    taken = {form for other in others for form in every_form(other.name)}
    name = title
    number = 1
    while not taken.isdisjoint(every_form(name)):
        number += 1
        name = numbered(title, number)
    return name


def as_fielded(arena: AnyArena, foe: BaseFoe, count: int) -> BaseFoe:
    """Generated foes go by a short name once there are several: “Seer 2”."""
    short = short_name(foe.name, in_a_band=True)
    joins_its_band = all(fold(form) in arena.fight.numbers for form in every_form(short))
    return replace(foe, name=short_name(foe.name, in_a_band=joins_its_band or count > 1))


def name_after_foes(arena: AnyArena) -> None:
    """Unless it has a name of its own. With no foe left, it keeps the last that it had."""
    if not arena.fight.named_after_foes:
        return
    name = in_every_language(lambda: foes_in_words(arena))
    if all(name.values()):
        arena.set(name=name)


def foes_in_words(arena: AnyArena) -> str:
    """Of more than three kinds, the first two are named and the other foes are counted."""
    kinds = _kinds_of_foe(arena)
    words = [counted(name, count) for name, count in kinds]
    if len(kinds) > 3:
        others = sum(count for _name, count in kinds[2:])
        words[2:] = [ngettext("{n} other foe", "{n} other foes", others)]
    return enumerated(words)


def _kinds_of_foe(arena: AnyArena) -> list[tuple[str, int]]:
    """People by their names, then each kind with its number. Allies are left out."""
    people = []
    counts: dict[str, int] = {}
    for foe in arena.foes().values():
        if arena.places[foe.id].side == arena.fight.sides[0].id:
            continue
        if foe.unique:
            people.append((local(foe.name), 1))
        else:
            kind = local(without_number(arena, foe.name))
            counts[kind] = counts.get(kind, 0) + 1
    return [*people, *counts.items()]
