"""What this game puts on paper, for the shell's documents."""

from cyborg_gui.core.blocks import Table, prose, table
from cyborg_gui.core.language import N_, _, labelled, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.games.anarchy.printing.card import foe_card
from cyborg_gui.games.anarchy.printing.sheet import print_sheet
from cyborg_gui.games.anarchy.printing.weapons import traits
from cyborg_gui.games.anarchy.rules import sheet, spirits, tests, turns
from cyborg_gui.games.anarchy.rules.book import MONITORS, Book
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import Npc, Runner
from cyborg_gui.games.anarchy.wording import (
    condition,
    magic,
    names,
    overviews,
    reference,
    reminders,
)
from cyborg_gui.printing.pages import GamePages, yet_to_come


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


def _row(arena: Battlefield, id_: str) -> list[object]:
    fighter = arena.figures[id_]
    place = arena.places[id_]
    marks = {_("narrating"): id_ == arena.fight.narrator, _("has acted"): place.acted}
    state = [mark for mark, applies in marks.items() if applies]
    state += [text for text, _tone in condition.standing(arena, id_)]
    if owed := spirits.owed_by(fighter):
        state.append(magic.owing(owed))
    return [
        place.initiative.value if place.initiative else "",
        local(fighter.name),
        *(condition.filled(arena.book, fighter, each) for each in MONITORS),
        condition.armour(arena.book, fighter),
        names.dice(tests.defence_pool(arena, id_, "physical")),
        condition.reserves(arena.book, fighter).replace(" · ", "\n"),
        "\n".join(_attacks(arena, id_)),
        ", ".join(state),
    ]


def _fight(arena: Battlefield, status: str) -> list[Table]:
    """One table, in the order of initiative. The narrator is the one that the tracker shows."""
    if arena.fight.status in ("running", "paused"):
        arena = turns.caught_up(arena)
    monitors = (names.points(0, each)[1:] for each in MONITORS)
    defence = capitalised(_("defence"))
    figures = *monitors, _("Armour"), defence, _("Reserves")
    heads = _("Init."), _("Name"), *figures, _("Attacks"), _("State")
    rows = (_row(arena, id_) for id_ in (*turns.order(arena), *turns.unranked(arena)))
    gloom = arena.book.glooms.get(arena.fight.gloom)
    pot = labelled(_("The GM’s Anarchy points"), str(arena.pot.points))
    situation = dotted(status, local(gloom.name) if gloom else "", pot)
    return [prose("", [situation]), table("", heads, rows), *yet_to_come(arena, heads, _row)]


def _to_play_on(_book: Book) -> list[Table]:
    lines = [*reminders.fighting(), *reminders.defences(), *reminders.care_and_magic()]
    return [prose(_("How to play"), lines)]


PAGES: GamePages[Book, Runner, Npc, Battlefield] = GamePages(
    footer=N_("Cyborg GM"),
    blank_character=lambda _book: Runner(id="", name="", metatype="", anarchy=0),
    sheet=print_sheet,
    foe_card=foe_card,
    fight=_fight,
    to_play_on=_to_play_on,
    rules_aid=reference.for_players,
)
