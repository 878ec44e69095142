"""What this game puts on paper, for the shell's documents."""

from cyborg_gui.core.blocks import Table, prose
from cyborg_gui.core.language import N_, _, gender_of_all, labelled, local, ngettext
from cyborg_gui.core.text import capitalised, signed
from cyborg_gui.engine.lineup_in_words import presence, side_name, together
from cyborg_gui.games.simulacres.printing.sheet import print_sheet
from cyborg_gui.games.simulacres.rules import body, reloading, sheet, surprise
from cyborg_gui.games.simulacres.rules.beings import Hero, Npc
from cyborg_gui.games.simulacres.rules.book import ENERGIES, SCORES, ZONES, Book
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.wording import condition, names, overviews, passes, reference
from cyborg_gui.printing.cards import FoeCard, stat_card
from cyborg_gui.printing.pages import GamePages, side_tables, yet_to_come


def _card(book: Book, npc: Npc) -> FoeCard:
    boxes = {capitalised(_("value")): npc.quick.value} if npc.quick else {}
    is_pooled = body.pooled(book, npc)
    if is_pooled:
        boxes["PV"] = body.max_pv(npc, "pool")
    boxes |= {
        "PS": sheet.reserve(npc, "ps"),
        "EP": sheet.reserve(npc, "ep"),
    }
    scores = (
        f"{names.score(key)} {n}"
        for key in (ENERGIES if npc.quick else SCORES)
        if (n := sheet.score(npc, key))
    )
    zones = () if is_pooled else ZONES
    details = {
        _("Scores"): ", ".join(scores),
        "PV": ", ".join(f"{names.zone(zone)} {body.max_pv(npc, zone)}" for zone in zones),
        _("Armour"): condition.armour_in_full(book, npc),
        _("Talents"): ", ".join(" ".join(each) for each in names.talents(book, npc)),
        _("Cover"): local(npc.cover),
    }
    return stat_card(npc, boxes, overviews.attacks(book, npc), details)


def _row(arena: Battlefield, id_: str) -> list[object]:
    book = arena.book
    being = arena.figures[id_]
    now = Engagement(arena)
    target = arena.figures.get(now.targets.get(id_, ""))
    state = [_("has acted")] if arena.places[id_].acted else []
    badges = *presence(arena, id_), *condition.badges(book, being), *passes.readiness(now, id_)
    state += [text for text, _tone in badges]
    for weapon in being.weapons:  # The badge is only for the weapon in hand.
        left = reloading.passes_left(arena, id_, weapon)
        if left and weapon != arena.weapon_of(id_):
            span = names.passes(left)
            state.append(_("{weapon} to reload: {span}", weapon=local(weapon.name), span=span))
    if body.pooled(book, being):
        life = condition.life(book, being).replace(" ", "")
    else:
        life = condition.zones_left(being)
    return [
        local(being.name),
        life,
        body.ps(being),
        body.ep(being),
        condition.armour_in_full(book, being),
        "\n".join(overviews.attacks(book, being)),
        local(target.name) if target else "",
        ", ".join(state),
    ]


def _surprise(arena: Battlefield) -> list[str]:
    """Who lies in ambush, who is caught by it, and what that does."""
    caught = [arena.figures[id_].who for id_ in arena.places if surprise.is_off_guard(arena, id_)]
    if not caught:
        return []
    ambush = (side_name(side) for side in arena.fight.sides if side.id == arena.fight.surprise)
    return [
        *(labelled(_("In ambush"), side) for side in ambush),
        ngettext(
            "{names} is surprised: attackers have {bonus} for one pass.",
            "{names} are surprised: attackers have {bonus} for one pass.",
            len(caught),
            gender=gender_of_all(each.gender for each in caught),
            names=together(caught),
            bonus=signed(surprise.BONUS),
        ),
    ]


def _fight(arena: Battlefield, status: str) -> list[Table]:
    heads = _("Name"), "PV", "PS", "EP", _("Armour"), _("Attacks"), _("Faces"), _("State")
    situation = [line for line in (status, *_surprise(arena)) if line]
    opening = [prose("", situation)] if situation else []
    return [*opening, *side_tables(arena, heads, _row), *yet_to_come(arena, heads, _row)]


PAGES: GamePages[Book, Hero, Npc, Battlefield] = GamePages(
    footer=N_("Cyborg GM, an unofficial aid"),
    blank_character=lambda _book: Hero(id="", name=""),
    sheet=print_sheet,
    foe_card=_card,
    fight=_fight,
    to_play_on=lambda book: [reference.damage_table(book), reference.locations()],
    rules_aid=reference.for_players,
)
