"""Cyborg Anti-Alien, as the shell and the command line see it."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.campaign.game import Character, Encounter, Game, Job, Section, Spreadsheets, Work
from cyborg_gui.core.blocks import Table
from cyborg_gui.core.dice import Dice
from cyborg_gui.core.language import N_, _, local, ngettext
from cyborg_gui.core.records import Record
from cyborg_gui.core.resources import resource
from cyborg_gui.core.text import dotted, sort_key
from cyborg_gui.games.cyborg.play import bestiary, clock, fights, roster
from cyborg_gui.games.cyborg.rules.book import Poison, Skill, Vehicle, Weapon
from cyborg_gui.games.cyborg.rules.fight import Fight
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe, Opponent
from cyborg_gui.games.cyborg.rules.sheet import LAST_MISSION
from cyborg_gui.games.cyborg.tables import book_of, printed_book
from cyborg_gui.games.cyborg.wording import condition, names, overviews, questions
from cyborg_gui.games.cyborg.wording.switches import SWITCHES


def _characters(campaign: Campaign) -> list[Character]:
    everyone = [
        Character(
            cyborg.id,
            local(cyborg.name),
            cyborg.in_service,
            condition.summary(book_of(campaign), cyborg),
        )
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
        found.append(
            Encounter(
                fight.id,
                local(fight.name),
                summary,
                "chase" if fight.chase else "fight",
                fight.status in ("prepared", "paused"),
            )
        )
    return found


def _prepare(campaign: Campaign, mission_id: str, screen: str, scene: str) -> str:
    return fights.prepare_fight(campaign, mission_id, screen == "chase", scene)


def _urgencies(campaign: Campaign) -> list[str]:
    return [
        dotted(local(figure.name), condition.summary(book_of(campaign), figure))
        for figure in clock.in_the_story(campaign)
        if figure.doses or {"dying", "needs_surgery"} & set(figure.states)
    ]


def _tables(campaign: Campaign) -> list[Table]:
    from cyborg_gui.games.cyborg.wording.reference import tables

    return tables(campaign)


def _pregenerate(
    campaign: Campaign, dice: Dice, count: int, given: Sequence[str], missions: int
) -> list[Cyborg]:
    """Each id comes from the cyborg's own figures, so that a seed always gives the same file."""
    import hashlib

    squad = [
        replace(cyborg, id="")
        for cyborg in roster.random_squad(campaign, dice, count, given, missions)
    ]
    return [replace(c, id=hashlib.sha256(msgspec.json.encode(c)).hexdigest()[:21]) for c in squad]


def _render(campaign: Campaign, job: Job) -> Work:
    # reportlab takes as long to import as the rest of the program.
    from cyborg_gui.games.cyborg.printing.pages import PAGES
    from cyborg_gui.printing.jobs import Press

    return Press(PAGES, GAME, campaign, job).run()


def _check(record: Record) -> None:
    from cyborg_gui.games.cyborg.exchange.checks import check

    check(record)


def _spreadsheets() -> Spreadsheets:
    from cyborg_gui.games.cyborg.exchange import columns, reading, writing

    return Spreadsheets(columns.recognise, reading.read_sheet, writing.write_lines)


def _built_in(kind: type[Record]) -> list[Record]:
    book = printed_book()
    shelves = book.weapons, book.vehicles, book.poisons, book.skills
    return [entry for shelf in shelves for entry in shelf.values() if type(entry) is kind]


GAME = Game(
    id="cyborg",
    title="Cyborg Anti-Alien",
    topics={
        "fight": N_("Fights"),
        "chase": N_("Chases"),
        "test": N_("Tests"),
        "time": N_("Time and poison"),
        "debrief": N_("Debriefs"),
        "correction": N_("Corrections"),
        "squad": N_("Squad"),
    },
    stock=bestiary.stock,
    demo=resource("cyborg", "demo.cyborg"),
    characters=_characters,
    encounters=_encounters,
    prepare_encounter=_prepare,
    play_encounter=fights.play_fight,
    pass_time=clock.pass_time,
    urgencies=_urgencies,
    tables=_tables,
    switches=SWITCHES,
    name_question=questions.name_question,
    name_option=questions.name_option,
    most_missions=LAST_MISSION,
    pregenerate=_pregenerate,
    render=_render,
    overview=overviews.overview,
    tally=overviews.tally,
    sheet_lines=overviews.sheet_lines,
    sections=(
        Section("characters", Cyborg, N_("Cyborgs"), "characters"),
        Section("foes", Foe, N_("Foes"), "foes"),
        Section("weapons", Weapon, N_("Weapons"), "material"),
        Section("vehicles", Vehicle, N_("Vehicles"), "material"),
        Section("poisons", Poison, N_("Poisons"), "material"),
        Section("skills", Skill, N_("Skills"), "material"),
        Section("fights", Fight, N_("Fights and chases"), "missions"),
        Section("opponents", Opponent, N_("Foes in play"), "missions"),
    ),
    built_in=_built_in,
    check=_check,
    describe=overviews.describe,
    spreadsheets=_spreadsheets,
)
