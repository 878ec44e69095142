"""Shadowrun: Anarchy, as the shell and the command line see it."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from cyborg_gui.core.blocks import Table
from cyborg_gui.core.language import N_
from cyborg_gui.core.resources import resource
from cyborg_gui.engine.records import Fact
from cyborg_gui.games.anarchy.play import actions, care, magic, points, roleplay
from cyborg_gui.games.anarchy.play.checks import CHECKS
from cyborg_gui.games.anarchy.play.fights import FIGHTS, MANUAL_EDITS
from cyborg_gui.games.anarchy.play.random_runners import MOST_RUNS
from cyborg_gui.games.anarchy.play.team import BESTIARY, ROSTER
from cyborg_gui.games.anarchy.rules import damage
from cyborg_gui.games.anarchy.rules.book import Book, Rulings
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Npc, Pot, Runner
from cyborg_gui.games.anarchy.tables import MATERIAL, book_of
from cyborg_gui.games.anarchy.wording import condition, overviews, questions, tally
from cyborg_gui.games.anarchy.wording.switches import SWITCHES
from cyborg_gui.games.anarchy.wording.words import WORDS
from cyborg_gui.play.game import (
    AnyGame,
    Exchange,
    Game,
    Paper,
    Rules,
    Section,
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


# A file may hold any action, waiting for its dice. Importing its module makes it known.
ACTION_MODULES = (
    actions,
    care,
    magic,
    points,
    roleplay,
)

# What only some evenings need is imported on first use, which keeps the start short.


def _tactics(arena: Battlefield, fire: "Fire") -> "Tactics[Battlefield]":
    from cyborg_gui.games.anarchy.rules.tactics import AnarchyTactics

    return AnarchyTactics(arena, fire)


def _onlooker() -> "Onlooker[Book, Fighter, Battlefield]":
    from cyborg_gui.games.anarchy.wording.onlooker import AnarchyOnlooker

    return AnarchyOnlooker()


def _turning_points(fact: Fact) -> Iterable["TurningPoint"]:
    from cyborg_gui.games.anarchy.wording.turning_points import turning_points

    return turning_points(fact)


def _tables(campaign: Campaign) -> list[Table]:
    from cyborg_gui.games.anarchy.wording.reference import tables

    return tables(campaign)


def _render(game: AnyGame, campaign: Campaign, job: Job) -> Work:
    from cyborg_gui.games.anarchy.printing.pages import PAGES
    from cyborg_gui.printing.jobs import PrintRun

    return PrintRun(PAGES, GAME.rules, game, campaign, job).run()


@cache
def _fields() -> "GameFields[Book, Fighter, Runner]":
    from cyborg_gui.games.anarchy.fields import catch_up, entries, fights, figures, readings
    from cyborg_gui.play.game_fields import GameFields

    return GameFields(
        records=(*figures.FIGURES, *entries.ENTRIES, fights.FIGHT),
        rulings=Rulings,
        catch_up=catch_up.line,
        printed=readings.printed,
    )


def _spreadsheets() -> Spreadsheets:
    from cyborg_gui.games.anarchy.exchange.columns import SPREADSHEETS

    return SPREADSHEETS


GAME: Game[Book, Fighter, Runner, Npc, Battlefield] = Game(
    id="anarchy",
    title="Shadowrun: Anarchy",
    demo=resource("anarchy", "demo.cyborg"),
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
        most_missions=MOST_RUNS,
        urgent=lambda campaign, fighter: damage.is_bleeding(book_of(campaign), fighter),
        pass_time=care.pass_time,
        rests=True,
    ),
    wording=Wording(
        condition=condition.summary,
        glance=overviews.glance,
        supplies=condition.supplies,
        describe=overviews.describe,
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
        tally=tally.tally,
    ),
    exchange=Exchange(
        spreadsheets=_spreadsheets,
        more_sections=(Section("gm", Pot, N_("The GM’s Anarchy points"), "missions"),),
    ),
)
