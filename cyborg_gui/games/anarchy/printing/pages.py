"""What this game puts on paper, for the shell's documents."""

from cyborg_gui.core.blocks import Table, prose, table
from cyborg_gui.core.language import N_, _, labelled, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.lineup_in_words import FIGHT_STATUSES
from cyborg_gui.games.anarchy.play.fights import FIGHTS
from cyborg_gui.games.anarchy.printing.sheet import print_sheet
from cyborg_gui.games.anarchy.rules import attack, sheet, tests, turns
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, MONITORS, WORLDS, Book
from cyborg_gui.games.anarchy.rules.fight import Battlefield, aside
from cyborg_gui.games.anarchy.rules.fighters import Npc
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.wording import condition, names, overviews, reference, reminders
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.print_job import Job, Work
from cyborg_gui.printing.cards import FoeCard, stat_card
from cyborg_gui.printing.jobs import GamePages, PrintRun
from cyborg_gui.store.campaign import Campaign


def _attacks(arena: Battlefield, id_: str) -> list[str]:
    book, fighter, lines = arena.book, arena.figures[id_], []
    for weapon in fighter.weapons or sheet.arms(book, fighter):
        pool = tests.task_pool(
            arena, id_, Task(sheet.skill_of(book, weapon), specialised=weapon.specialised)
        )
        bands = f"({'/'.join(names.bands(book, book.types[weapon.type]))})" * sheet.is_ranged(
            book, weapon
        )
        hurts = names.points(attack.base_damage(book, fighter, weapon).value, weapon.monitor)
        lines.append(
            " ".join(
                filter(
                    None,
                    (
                        local(weapon.name),
                        names.dice(pool),
                        hurts,
                        bands,
                        overviews.weapon_state(book, weapon),
                    ),
                )
            )
        )
    return lines


def _card(book: Book, npc: Npc) -> FoeCard:
    arena = aside(book, [npc])
    figures = {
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
        local(sheet.metatype(book, npc).name) or _("Attributes"): ", ".join(
            f"{names.short(key)}\u00a0{sheet.attribute(book, npc, key)}" for key in ATTRIBUTES
        ),
        _("Skills"): ", ".join(
            f"{names.skill(book, npc, key, True)} "
            f"{names.dice(tests.task_pool(arena, npc.id, Task(key)))}"
            for key in names.owned(book, npc)
        ),
        _("Defences"): ", ".join(others),
        _("Amps"): _("; ").join(
            dotted(local(entry.name), names.effect(book, entry)) for entry in npc.entries
        ),
        _("Cover"): local(npc.cover),
        _("Notes"): local(npc.notes),
    }
    return stat_card(npc, figures, _attacks(arena, npc.id), details)


def _encounter(campaign: Campaign, fight_id: str) -> list[Table]:
    arena = FIGHTS.load(campaign, fight_id)
    book, fight, rows = arena.book, arena.fight, []
    for id_ in (*turns.order(arena), *turns.unranked(arena)):
        fighter, place = arena.figures[id_], arena.places[id_]
        marks = {_("narrating"): id_ == fight.narrator, _("has acted"): place.acted}
        state = [
            *(mark for mark, applies in marks.items() if applies),
            *(text for text, _tone in condition.standing(arena, id_)),
        ]
        boxes = (
            f"{getattr(fighter, each)}/{sheet.boxes(book, fighter, each)}" for each in MONITORS
        )
        defence = names.dice(tests.defence_pool(arena, id_, "physical"))
        rows.append(
            (
                place.initiative.value if place.initiative else "",
                local(fighter.name),
                *boxes,
                condition.armour(book, fighter),
                defence,
                dotted(*_attacks(arena, id_)),
                ", ".join(state),
            )
        )
    heads = (
        _("Init."),
        _("Name"),
        *(names.points(0, each)[1:] for each in MONITORS),
        _("Armour"),
        capitalised(_("defence")),
        _("Attacks"),
        _("State"),
    )
    gloom = book.glooms.get(fight.gloom)
    status = dotted(
        capitalised(_(FIGHT_STATUSES[fight.status])),
        _("Turn {n}", n=fight.round) * bool(fight.round),
        local(gloom.name) if gloom else "",
        labelled(_("The GM’s Anarchy points"), str(arena.pot.points)),
    )
    to_play_on = [prose(_("How to play"), [*reminders.fighting(), *reminders.defences()])] * (
        fight.status in ("running", "paused")
    )
    return [prose("", [status]), table("", heads, rows), *to_play_on]


_PAGES = GamePages(
    footer=N_("Cyborg GM"),
    sheet=print_sheet,
    foe_card=_card,
    encounter=_encounter,
    rules_aid=reference.for_players,
)


def render(game: AnyGame, campaign: Campaign, job: Job) -> Work:
    return PrintRun(_PAGES, game, campaign, job).run()
