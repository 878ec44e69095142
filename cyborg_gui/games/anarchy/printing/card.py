"""An NPC's card."""

from collections.abc import Iterator

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, signed
from cyborg_gui.games.anarchy.printing.tracks import penalties
from cyborg_gui.games.anarchy.printing.weapons import traits
from cyborg_gui.games.anarchy.rules import attack, kinds, sheet, tests
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, MONITORS, WORLDS, Book, Weapon
from cyborg_gui.games.anarchy.rules.fight import Battlefield, arena_without_fight
from cyborg_gui.games.anarchy.rules.fighters import Npc
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.wording import names, overviews
from cyborg_gui.printing.cards import FoeCard, Track, stat_card


def foe_card(book: Book, npc: Npc) -> FoeCard:
    arena = arena_without_fight(book, [npc])
    defences = {
        _(names.SPECIAL_POOLS[f"{world}_defence"]): names.dice(
            tests.defence_pool(arena, npc.id, world)
        )
        for world in WORLDS
    }
    attacks = [
        (local(weapon.name), _figures(arena, npc, weapon))
        for weapon in npc.weapons or sheet.arms(book, npc)
    ]
    details = {
        _("Nature"): _kind(book, npc),
        names.metatype(book, npc) or _("Attributes"): ", ".join(
            f"{names.short(key)}\u00a0{sheet.attribute(book, npc, key)}" for key in ATTRIBUTES
        ),
        _("Skills"): ", ".join(
            f"{names.skill(book, npc, key, True)}\u00a0"
            f"{names.dice(tests.task_pool(arena, npc.id, Task(key)))}"
            for key in names.owned(book, npc)
        ),
        _("Amps"): _("; ").join(
            dotted(local(entry.name), names.effect(book, entry)) for entry in npc.entries
        ),
        _("Cover"): local(npc.cover),
    }
    return stat_card(npc, defences, attacks, details, tracks=_tracks(book, npc))


def _figures(arena: Battlefield, npc: Npc, weapon: Weapon) -> str:
    """“8 dice, 3 physical damage”, then what is particular to it."""
    book = arena.book
    task = Task(sheet.skill_of(book, weapon), specialised=weapon.specialised)
    words = names.dice_count(tests.task_pool(arena, npc.id, task).dice.value)
    if not sheet.is_healing(weapon):
        words += f", {names.damage(attack.base_damage(book, npc, weapon).value, weapon.monitor)}"
    bands = ""
    if sheet.is_ranged(book, weapon):
        bands = _(
            "ranges {modifiers}", modifiers="/".join(names.bands(book, book.types[weapon.type]))
        )
    return dotted(words, bands, traits(book, weapon), overviews.weapon_state(book, weapon))


def _tracks(book: Book, npc: Npc) -> Iterator[Track]:
    for monitor in MONITORS:
        count = sheet.boxes(book, npc, monitor)
        yield Track(
            f"{capitalised(_(names.MONITOR_NAMES[monitor]))} {count}", count, penalties(count)
        )
    natural = sheet.natural(book, npc)
    remark = f"{_('natural armour')} {natural}" if natural else ""
    if remark or sheet.worn(npc):
        yield Track(f"{_('Armour')} {sheet.worn(npc) or ''}", sheet.worn(npc), remark=remark)


def _kind(book: Book, npc: Npc) -> str:
    """What it is, whose initiative it rolls, and how it sees and falls."""
    world = sheet.world_of(npc)
    added = sum(term.value for term in sheet.initiative_terms(book, npc, world))
    initiatives = {
        "physical": _("initiative {dice}"),
        "astral": _("astral initiative {dice}"),
        "matrix": _("matrix initiative {dice}"),
    }
    return dotted(
        _(names.KIND_NAMES[kinds.kind_of(npc)]),
        initiatives[world].format(dice=f"2D6{signed(added)}"),
        "" if npc.sight == "normal" else _(names.SIGHT_NAMES[npc.sight]),
        "" if npc.simply_drops or npc.is_machine else _("makes survival tests"),
    )
