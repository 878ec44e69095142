"""Cyborg Anti-Alien, as the shell and the command line see it."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.campaign.game import Character, Encounter, Game, Paper, Printed
from cyborg_gui.core.dice import Dice
from cyborg_gui.core.language import N_, _, local, ngettext
from cyborg_gui.core.resources import resource
from cyborg_gui.core.text import dotted, sort_key
from cyborg_gui.games.cyborg.play import bestiary, fights, roster
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.wording import condition, names


def _characters(campaign: Campaign) -> list[Character]:
    everyone = [
        Character(cyborg.id, local(cyborg.name), cyborg.in_service, condition.summary(cyborg))
        for cyborg in campaign.all(Cyborg)
    ]
    return sorted(everyone, key=lambda character: (not character.active, sort_key(character.name)))


def _encounters(campaign: Campaign, mission_id: str) -> list[Encounter]:
    found = []
    for fight in fights.fights_of(campaign, mission_id):
        foes = sum(not place.player for place in fight.places)
        summary = dotted(
            _(names.FIGHT_STATUSES[fight.status]), ngettext("{n} foe", "{n} foes", foes)
        )
        found.append(Encounter(fight.id, local(fight.name), summary))
    return found


def _pregenerate(campaign: Campaign, dice: Dice, count: int, given: Sequence[str]) -> list[Cyborg]:
    """Each id comes from the cyborg's own figures, so that a seed always gives the same file."""
    import hashlib

    squad = [replace(cyborg, id="") for cyborg in roster.random_squad(campaign, dice, count, given)]
    return [replace(c, id=hashlib.sha256(msgspec.json.encode(c)).hexdigest()[:21]) for c in squad]


def _print_sheets(campaign: Campaign, ids: Sequence[str], paper: Paper) -> Printed:
    # reportlab takes as long to import as the rest of the program.
    from cyborg_gui.games.cyborg.printing.sheet import print_sheets

    return print_sheets(campaign, ids, paper)


GAME = Game(
    id="cyborg",
    title="Cyborg Anti-Alien",
    topics={
        "fight": N_("Fights"),
        "test": N_("Tests"),
        "correction": N_("Corrections"),
        "squad": N_("Squad"),
    },
    stock=bestiary.stock,
    demo=resource("cyborg", "demo.cyborg"),
    characters=_characters,
    encounters=_encounters,
    prepare_encounter=fights.prepare_fight,
    name_question=names.question,
    pregenerate=_pregenerate,
    print_sheets=_print_sheets,
)
