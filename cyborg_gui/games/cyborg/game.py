"""Cyborg Anti-Alien, as the shell and the command line see it."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from cyborg_gui.core.blocks import Table
from cyborg_gui.core.resources import resource
from cyborg_gui.engine.records import Fact
from cyborg_gui.games.cyborg.play import actions, clock, debriefing
from cyborg_gui.games.cyborg.play.bestiary import BESTIARY
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.play.checks import CHECKS
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules.book import Book, Rulings
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Fighter, Foe
from cyborg_gui.games.cyborg.rules.sheet import LAST_MISSION
from cyborg_gui.games.cyborg.tables import MATERIAL
from cyborg_gui.games.cyborg.wording import chases, condition, overviews, questions, tally
from cyborg_gui.games.cyborg.wording.switches import SWITCHES
from cyborg_gui.games.cyborg.wording.words import WORDS
from cyborg_gui.play.game import (
    AnyGame,
    Exchange,
    Game,
    Paper,
    Rules,
    Spreadsheets,
    Wording,
)
from cyborg_gui.play.print_job import Job, Work
from cyborg_gui.store.campaign import Campaign

if TYPE_CHECKING:
    from cyborg_gui.engine.onlooker import Onlooker
    from cyborg_gui.engine.tactics import Fire, Tactics
    from cyborg_gui.engine.turning_points import TurningPoint
    from cyborg_gui.play.game_fields import GameFields


def _urgent(_campaign: Campaign, figure: Fighter) -> bool:
    return not figure.dead and bool(figure.doses or {"dying", "needs_surgery"} & set(figure.states))


# A file may hold any action, waiting for its dice. Importing its module makes it known.
ACTION_MODULES = (
    actions,
    debriefing,
)

# What only some evenings need is imported on first use, which keeps the start short.


def _tactics(arena: Battlefield, fire: "Fire") -> "Tactics[Battlefield]":
    from cyborg_gui.games.cyborg.rules.tactics import CyborgTactics

    return CyborgTactics(arena, fire)


def _onlooker() -> "Onlooker[Book, Fighter, Battlefield]":
    from cyborg_gui.games.cyborg.wording.onlooker import CyborgOnlooker

    return CyborgOnlooker()


def _turning_points(fact: Fact) -> Iterable["TurningPoint"]:
    from cyborg_gui.games.cyborg.wording.turning_points import turning_points

    return turning_points(fact)


def _tables(campaign: Campaign) -> list[Table]:
    from cyborg_gui.games.cyborg.wording.reference import tables

    return tables(campaign)


def _render(game: AnyGame, campaign: Campaign, job: Job) -> Work:
    from cyborg_gui.games.cyborg.printing.pages import PAGES
    from cyborg_gui.printing.jobs import PrintRun

    return PrintRun(PAGES, GAME.rules, game, campaign, job).run()


@cache
def _fields() -> "GameFields[Book, Fighter, Cyborg]":
    from cyborg_gui.games.cyborg.fields import catch_up, entries, fights, figures, readings
    from cyborg_gui.play.game_fields import GameFields

    return GameFields(
        records=(*figures.FIGURES, *entries.ENTRIES, fights.FIGHT),
        rulings=Rulings,
        catch_up=catch_up.line,
        printed=readings.printed,
    )


def _spreadsheets() -> Spreadsheets:
    from cyborg_gui.games.cyborg.exchange.writing import SPREADSHEETS

    return SPREADSHEETS


GAME: Game[Book, Fighter, Cyborg, Foe, Battlefield] = Game(
    id="cyborg",
    title="Cyborg Anti-Alien",
    demo=resource("cyborg", "demo.cyborg"),
    words=WORDS,
    rules=Rules(
        roster=ROSTER,
        bestiary=BESTIARY,
        material=MATERIAL,
        fights=FIGHTS,
        checks=CHECKS,
        manual_edits=MANUAL_EDITS,
        switches=SWITCHES,
        tactics=_tactics,
        urgent=_urgent,
        pass_time=clock.pass_time,
        most_missions=LAST_MISSION,
    ),
    wording=Wording(
        condition=condition.summary,
        glance=overviews.glance,
        supplies=condition.supplies,
        describe=overviews.describe,
        fight_readings=chases.readings,
        name_question=questions.name_question,
        name_option=questions.name_option,
        stakes=questions.stakes,
        tables=_tables,
        onlooker=_onlooker,
        turning_points=_turning_points,
    ),
    fields=_fields,
    paper=Paper(
        render=_render,
        characters=overviews.characters,
        weapons=overviews.weapons,
        foes=overviews.foes,
        tally=tally.tally,
    ),
    exchange=Exchange(
        spreadsheets=_spreadsheets,
    ),
)
