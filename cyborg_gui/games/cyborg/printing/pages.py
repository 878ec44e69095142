"""What this game puts on paper, for the shell's documents."""

from msgspec.structs import replace

from cyborg_gui.core.blocks import Table, prose
from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import dotted, percent, signed
from cyborg_gui.engine.lineup_in_words import side_name
from cyborg_gui.games.cyborg.printing.sheet import blank_cyborg, print_sheet
from cyborg_gui.games.cyborg.rules import matchup, orders, sheet, turns
from cyborg_gui.games.cyborg.rules.book import STATS, Book, Weapon
from cyborg_gui.games.cyborg.rules.fight import Battlefield, Chase
from cyborg_gui.games.cyborg.rules.fighters import CYBORG_RESISTANCE, Cyborg, Fighter, Foe
from cyborg_gui.games.cyborg.rules.wounds import location_table
from cyborg_gui.games.cyborg.wording import chases, condition, names, reference
from cyborg_gui.printing.cards import FoeCard, stat_card
from cyborg_gui.printing.pages import GamePages, side_tables, yet_to_come


def _attack(book: Book, fighter: Fighter, weapon: Weapon) -> str:
    chance = percent(sheet.weapon_skill(book, fighter, weapon).value)
    rate = f"×{weapon.rate}" if weapon.rate > 1 else ""
    return " ".join(
        filter(None, (names.weapon(weapon), chance, weapon.factor, rate, names.ammunition(weapon)))
    )


def _card(book: Book, foe: Foe) -> FoeCard:
    boxes = {
        _("Health"): foe.max_health,
        _("Resistance"): foe.resistance,
        _("Dodge"): percent(foe.dodge),
        _("Speed"): foe.stats["speed"],
    }
    attacks = (
        dotted(
            _attack(book, foe, r.weapon),
            names.weapon_traits(r.weapon),
            _("{n} against resistance {r}", n=r.damage, r=CYBORG_RESISTANCE),
        )
        for r in matchup.deals(book, foe)
    )
    takes = ", ".join(f"{names.weapon(r.weapon)} {r.damage}" for r in matchup.takes(book, foe))
    skills = (
        f"{local(book.skills[id_].name)} {percent(n)}"
        for id_, n in foe.skills.items()
        if id_ in book.skills
    )
    faces = (
        f"{n} {names.location(place, False)}" for n, place in enumerate(location_table(foe), 1)
    )
    body = ", ".join(faces) if foe.body == "custom" else _(names.BODIES[foe.body])
    traits = (
        "" if foe.breathes else _("does not breathe"),
        _("drops at 0") if foe.drops_at_zero else "",
    )
    details = {
        _("Stats"): dotted(*(f"{names.short_stat(stat)} {foe.stats[stat]}" for stat in STATS)),
        _("It takes"): takes,
        _("Skills"): ", ".join(skills),
        _("Body"): dotted(body, *traits),
        _("Human cover"): local(foe.cover),
        _("True form"): local(foe.true_form),
    }
    return stat_card(
        foe, boxes, attacks, details, _("Our own invention: the book gives no figures for foes.")
    )


def _chase_lines(arena: Battlefield, chase: Chase) -> list[str]:
    gap = _("Gap: {gaps}.", gaps=_(chases.GAPS[chase.gap]))
    lines = [dotted(gap, _("On foot") if chase.on_foot else "")]
    for side, crew in chase.crews.items():
        parts = [_("Pursuer") if side == chase.pursuer else _("Quarry")]
        if leader := orders.leader(arena, side):
            parts.append(local(arena.figures[leader].name))
        if not chase.on_foot:
            dented = replace(crew.vehicle, structure=crew.structure)
            parts += [local(dented.name), names.vehicle_scores(dented)]
        lines.append(dotted(*parts))
    return lines


def _situation(arena: Battlefield, status: str) -> Table:
    fight = arena.fight
    modifiers = [
        f"{local(arena.book.modifiers[key].name)} {signed(value)}"
        for key, value in fight.modifiers.items()
    ]
    if fight.chase:
        return prose("", filter(None, [status, *_chase_lines(arena, fight.chase), *modifiers]))
    sides = [
        dotted(side_name(fight.side(side)), _("acting") if side == fight.acting_side else "")
        for side in fight.order or turns.initiative(arena)
    ]
    order = _("Order: {sides}.", sides=_(", then ").join(sides))
    return prose("", ["   ".join(filter(None, [status, order, *modifiers]))])


def _row(arena: Battlefield, id_: str) -> list[object]:
    book = arena.book
    figure = arena.figures[id_]
    weapons = figure.weapons or sheet.attacks(book, figure)
    state = [_("has acted")] if arena.places[id_].acted else []
    state += [text for text, _tone in condition.standing(arena, id_)]
    return [
        local(figure.name),
        condition.health(figure).replace(" ", ""),
        sheet.resistance(book, figure).value,
        sheet.skill(book, figure, "dodge").value,
        sheet.stat(figure, "constitution").value,
        dotted(*(_attack(book, figure, weapon) for weapon in weapons)),
        ", ".join(state),
    ]


def _fight(arena: Battlefield, status: str) -> list[Table]:
    resistance = _("R {n}", n="").strip()
    constitution = names.short_stat("constitution")
    heads = _("Name"), _("Health"), resistance, _("Dodge"), constitution, _("Attacks"), _("State")
    return [
        _situation(arena, status),
        *side_tables(arena, heads, _row),
        *yet_to_come(arena, heads, _row),
    ]


PAGES: GamePages[Book, Cyborg, Foe, Battlefield] = GamePages(
    footer=N_("Cyborg GM, an unofficial aid for Cyborg Anti-Alien"),
    blank_character=blank_cyborg,
    sheet=print_sheet,
    foe_card=_card,
    fight=_fight,
    to_play_on=lambda book: [reference.matrix_table(book)],
    rules_aid=reference.for_players,
)
