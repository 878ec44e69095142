"""What this game puts on paper, for the shell's documents."""

from cyborg_gui.core.blocks import Table, prose, table
from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import capitalised, dotted, number
from cyborg_gui.engine.lineup_in_words import FIGHT_STATUSES, presence, side_name
from cyborg_gui.games.simulacres.play.fights import FIGHTS
from cyborg_gui.games.simulacres.printing.sheet import print_sheet
from cyborg_gui.games.simulacres.rules import body, sheet, trials
from cyborg_gui.games.simulacres.rules.beings import Being, Npc
from cyborg_gui.games.simulacres.rules.book import ENERGIES, SCORES, ZONES, Book
from cyborg_gui.games.simulacres.rules.engagement import Engagement, formula_of
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.wording import condition, names, reference
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.print_job import Job, Work
from cyborg_gui.printing.cards import FoeCard, stat_card
from cyborg_gui.printing.jobs import GamePages, PrintRun
from cyborg_gui.store.campaign import Campaign


def _attacks(book: Book, being: Being) -> list[str]:
    values = (
        (w, trials.stake(book, being, Attempt(formula_of(w)), bare=True).value.value)
        for w in being.weapons or sheet.arms(book, being)
    )
    return [
        f"{local(weapon.name)} {number(value)} ({names.columns(weapon)})"
        for weapon, value in values
    ]


def _protection(book: Book, being: Being) -> str:
    worn = {zone: n for zone in ZONES if (n := being.armour.get(zone))}
    armour = (
        str(worn.get("torso", ""))
        if body.pooled(book, being)
        else ", ".join(f"{names.zone(z)} {n}" for z, n in worn.items())
    )
    return dotted(armour, _(names.SHIELD_NAMES[being.shield]) if being.shield else "")


def _card(book: Book, npc: Npc) -> FoeCard:
    figures = {capitalised(_("value")): npc.quick.value} if npc.quick else {}
    figures |= {
        "PV": body.life(book, npc)[1],
        "PS": sheet.reserve(npc, "ps"),
        "EP": sheet.reserve(npc, "ep"),
    }
    scores = (
        f"{names.score(key)} {n}"
        for key in (ENERGIES if npc.quick else SCORES)
        if (n := sheet.score(npc, key))
    )
    zones = (
        ()
        if body.pooled(book, npc)
        else (f"{names.zone(zone)} {body.max_pv(npc, zone)}" for zone in ZONES)
    )
    details = {
        _("Scores"): ", ".join(scores),
        "PV": ", ".join(zones),
        _("Armour"): _protection(book, npc),
        _("Talents"): ", ".join(" ".join(each) for each in names.talents(book, npc)),
        _("Cover"): local(npc.cover),
        _("Notes"): local(npc.notes),
    }
    return stat_card(npc, figures, _attacks(book, npc), details)


def _encounter(campaign: Campaign, fight_id: str) -> list[Table]:
    arena = FIGHTS.load(campaign, fight_id)
    book, scene, sides = arena.book, Engagement(arena), []
    heads = _("Name"), "PV", "PS", "EP", _("Armour"), _("Attacks"), _("Faces"), _("State")
    for side in arena.fight.sides:
        rows = []
        for id_ in arena.members(side.id):
            being, target = arena.figures[id_], arena.figures.get(scene.targets.get(id_, ""))
            state = [
                *[_("has acted")] * arena.places[id_].acted,
                *condition.wounds(book, being),
                *(text for text, _tone in [*presence(arena, id_), *condition.badges(book, being)]),
            ]
            reserves = condition.life(book, being).replace(" ", ""), body.ps(being), body.ep(being)
            rows.append(
                (
                    local(being.name),
                    *reserves,
                    _protection(book, being),
                    dotted(*_attacks(book, being)),
                    local(target.name) if target else "",
                    ", ".join(state),
                )
            )
        sides.append(table(side_name(side), heads, rows))
    status = dotted(
        capitalised(_(FIGHT_STATUSES[arena.fight.status])),
        _("Pass {n}", n=arena.fight.round) if arena.fight.round else "",
    )
    to_play_on = [reference.damage_table(book), reference.locations()] * (
        arena.fight.status in ("running", "paused")
    )
    return [prose("", [status]), *(side for side in sides if side.rows), *to_play_on]


_PAGES = GamePages(
    footer=N_("Cyborg GM, an unofficial aid"),
    sheet=print_sheet,
    foe_card=_card,
    encounter=_encounter,
    rules_aid=reference.for_players,
)


def render(game: AnyGame, campaign: Campaign, job: Job) -> Work:
    return PrintRun(_PAGES, game, campaign, job).run()
