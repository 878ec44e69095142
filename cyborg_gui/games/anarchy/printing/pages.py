"""What this game puts on paper, for the shell's documents."""

from cyborg_gui.core.blocks import Table, prose, table
from cyborg_gui.core.language import N_, _, labelled, local
from cyborg_gui.core.text import capitalised, dotted, signed
from cyborg_gui.games.anarchy.printing.sheet import print_sheet
from cyborg_gui.games.anarchy.printing.weapons import traits
from cyborg_gui.games.anarchy.rules import kinds, sheet, tests, turns
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, MONITORS, WORLDS, Book
from cyborg_gui.games.anarchy.rules.fight import Battlefield, arena_without_fight
from cyborg_gui.games.anarchy.rules.fighters import Npc, Runner
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.wording import condition, names, overviews, reference, reminders
from cyborg_gui.printing.cards import FoeCard, stat_card
from cyborg_gui.printing.pages import GamePages


def _attacks(arena: Battlefield, id_: str) -> list[str]:
    book = arena.book
    fighter = arena.figures[id_]
    lines = []
    for weapon in fighter.weapons or sheet.arms(book, fighter):
        dice, damage = overviews.pool_and_damage(arena, fighter, weapon)
        words = [local(weapon.name), dice, "" if sheet.is_healing(weapon) else damage]
        if sheet.is_ranged(book, weapon):
            words.append(f"({'/'.join(names.bands(book, book.types[weapon.type]))})")
        if remark := traits(book, weapon):
            words.append(f"({remark})")
        words.append(overviews.weapon_state(book, weapon))
        lines.append(" ".join(filter(None, words)))
    return lines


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


def _card(book: Book, npc: Npc) -> FoeCard:
    arena = arena_without_fight(book, [npc])
    boxes = {
        capitalised(_("defence")): names.dice(tests.defence_pool(arena, npc.id, "physical")),
        _("Armour"): condition.armour(book, npc),
        **{
            capitalised(_(names.MONITOR_NAMES[each])): sheet.boxes(book, npc, each)
            for each in MONITORS
        },
    }
    others = (
        f"{_(names.WORLD_NAMES[world])} {names.dice(tests.defence_pool(arena, npc.id, world))}"
        for world in WORLDS[1:]
    )
    details = {
        _("Nature"): _kind(book, npc),
        local(sheet.metatype(book, npc).name) or _("Attributes"): ", ".join(
            f"{names.short(key)}\u00a0{sheet.attribute(book, npc, key)}" for key in ATTRIBUTES
        ),
        _("Skills"): ", ".join(
            f"{names.skill(book, npc, key, True)}\u00a0"
            f"{names.dice(tests.task_pool(arena, npc.id, Task(key)))}"
            for key in names.owned(book, npc)
        ),
        _("Defences"): ", ".join(others),
        _("Amps"): _("; ").join(
            dotted(local(entry.name), names.effect(book, entry)) for entry in npc.entries
        ),
        _("Cover"): local(npc.cover),
    }
    return stat_card(npc, boxes, _attacks(arena, npc.id), details)


def _row(arena: Battlefield, id_: str) -> list[object]:
    fighter = arena.figures[id_]
    place = arena.places[id_]
    marks = {_("narrating"): id_ == arena.fight.narrator, _("has acted"): place.acted}
    state = [mark for mark, applies in marks.items() if applies]
    state += [text for text, _tone in condition.standing(arena, id_)]
    return [
        place.initiative.value if place.initiative else "",
        local(fighter.name),
        *(condition.filled(arena.book, fighter, each) for each in MONITORS),
        condition.armour(arena.book, fighter),
        names.dice(tests.defence_pool(arena, id_, "physical")),
        dotted(*_attacks(arena, id_)),
        ", ".join(state),
    ]


def _fight(arena: Battlefield, status: str) -> list[Table]:
    """One table, in the order of initiative."""
    monitors = (names.points(0, each)[1:] for each in MONITORS)
    defence = capitalised(_("defence"))
    heads = _("Init."), _("Name"), *monitors, _("Armour"), defence, _("Attacks"), _("State")
    rows = (_row(arena, id_) for id_ in (*turns.order(arena), *turns.unranked(arena)))
    gloom = arena.book.glooms.get(arena.fight.gloom)
    pot = labelled(_("The GM’s Anarchy points"), str(arena.pot.points))
    situation = dotted(status, local(gloom.name) if gloom else "", pot)
    return [prose("", [situation]), table("", heads, rows)]


def _to_play_on(_book: Book) -> list[Table]:
    lines = [*reminders.fighting(), *reminders.defences(), *reminders.care_and_magic()]
    return [prose(_("How to play"), lines)]


PAGES: GamePages[Book, Runner, Npc, Battlefield] = GamePages(
    footer=N_("Cyborg GM"),
    blank_character=lambda _book: Runner(id="", name="", metatype="", anarchy=0),
    sheet=print_sheet,
    foe_card=_card,
    fight=_fight,
    to_play_on=_to_play_on,
    rules_aid=reference.for_players,
)
