"""What this game puts on paper, for the shell's documents."""

from msgspec.structs import replace

from cyborg_gui.core.blocks import Table, prose, table
from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import capitalised, dotted, percent, signed
from cyborg_gui.engine.lineup_in_words import FIGHT_STATUSES, side_name
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.printing.sheet import print_sheet
from cyborg_gui.games.cyborg.rules import matchup, orders, sheet, turns
from cyborg_gui.games.cyborg.rules.book import STATS, Book, Weapon
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.rules.fighters import CYBORG_RESISTANCE, Fighter, Foe
from cyborg_gui.games.cyborg.rules.wounds import location_table
from cyborg_gui.games.cyborg.wording import chases, condition, names, reference
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.print_job import Job, Work
from cyborg_gui.printing.cards import FoeCard, stat_card
from cyborg_gui.printing.jobs import GamePages, PrintRun
from cyborg_gui.store.campaign import Campaign


def _attack(book: Book, fighter: Fighter, weapon: Weapon) -> str:
    chance = percent(sheet.weapon_skill(book, fighter, weapon).value)
    rate = f"×{weapon.rate}" if weapon.rate > 1 else ""
    return " ".join(
        filter(None, (names.weapon(weapon), chance, weapon.factor, rate, names.ammunition(weapon)))
    )


def _card(book: Book, foe: Foe) -> FoeCard:
    figures = {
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
        _("Notes"): local(foe.notes),
    }
    return stat_card(
        foe, figures, attacks, details, _("Our own invention: the book gives no figures for foes.")
    )


def _situation(arena: Battlefield) -> Table:
    fight = arena.fight
    lines = [
        dotted(
            capitalised(_(FIGHT_STATUSES[fight.status])),
            _("Round {n}", n=fight.round) if fight.round else "",
        )
    ]
    if chase := fight.chase:
        lines.append(
            dotted(
                _("Gap: {gaps}.", gaps=_(chases.GAPS[chase.gap])),
                _("On foot") if chase.on_foot else "",
            )
        )
        for side, crew in chase.crews.items():
            leader = orders.leader(arena, side)
            vehicle = (
                ""
                if chase.on_foot
                else dotted(
                    local(crew.vehicle.name),
                    names.vehicle_figures(replace(crew.vehicle, structure=crew.structure)),
                )
            )
            lines.append(
                dotted(
                    _("Pursuer") if side == chase.pursuer else _("Quarry"),
                    leader and local(arena.figures[leader].name),
                    vehicle,
                )
            )
    else:
        order = [
            dotted(side_name(fight.side(s)), _("acting") if s == fight.acting_side else "")
            for s in fight.order or turns.initiative(arena)
        ]
        lines.append(_("Order: {sides}.", sides=_(", then ").join(order)))
    lines += [
        f"{local(arena.book.modifiers[key].name)} {signed(value)}"
        for key, value in fight.modifiers.items()
    ]
    return prose("", ["   ".join(lines)] if not fight.chase else lines)


def _encounter(campaign: Campaign, fight_id: str) -> list[Table]:
    arena = FIGHTS.load(campaign, fight_id)
    book, sides = arena.book, []
    heads = (
        _("Name"),
        _("Health"),
        _("R {n}", n="").strip(),
        _("Dodge"),
        names.short_stat("constitution"),
        _("Attacks"),
        _("State"),
    )
    for side in arena.fight.sides:
        rows = []
        for id_ in arena.members(side.id):
            figure, place = arena.figures[id_], arena.places[id_]
            figures = (
                sheet.resistance(book, figure),
                sheet.skill(book, figure, "dodge"),
                sheet.stat(figure, "constitution"),
            )
            attacks = " · ".join(
                _attack(book, figure, w) for w in figure.weapons or sheet.attacks(book, figure)
            )
            state = [_("has acted")] * place.acted + [
                text for text, _tone in condition.standing(arena, id_)
            ]
            health = condition.health(figure).replace(" ", "")
            rows.append(
                (local(figure.name), health, *(f.value for f in figures), attacks, ", ".join(state))
            )
        sides.append(table(side_name(side), heads, rows))
    to_play_on = (
        [reference.matrix_table(book)] if arena.fight.status in ("running", "paused") else []
    )
    return [_situation(arena), *(side for side in sides if side.rows), *to_play_on]


_PAGES = GamePages(
    footer=N_("Cyborg GM, an unofficial aid for Cyborg Anti-Alien"),
    sheet=print_sheet,
    foe_card=_card,
    encounter=_encounter,
    rules_aid=reference.for_players,
)


def render(game: AnyGame, campaign: Campaign, job: Job) -> Work:
    return PrintRun(_PAGES, game, campaign, job).run()
