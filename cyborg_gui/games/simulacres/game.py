"""SimulacreS Alternative, as the shell and the command line see it."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from cyborg_gui.core.blocks import Table
from cyborg_gui.core.resources import resource
from cyborg_gui.engine.records import Fact
from cyborg_gui.games.simulacres.play import actions, adventures
from cyborg_gui.games.simulacres.play.actions import PassTime
from cyborg_gui.games.simulacres.play.checks import CHECKS
from cyborg_gui.games.simulacres.play.fights import FIGHTS, MANUAL_EDITS
from cyborg_gui.games.simulacres.play.party import BESTIARY, ROSTER
from cyborg_gui.games.simulacres.play.setting import setting_of
from cyborg_gui.games.simulacres.rules import body
from cyborg_gui.games.simulacres.rules.beings import Being, Hero, Npc
from cyborg_gui.games.simulacres.rules.book import Book, Rulings
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.tables import MATERIAL, book_of
from cyborg_gui.games.simulacres.wording import condition, overviews, questions, tally
from cyborg_gui.games.simulacres.wording.switches import SETTING, SWITCHES
from cyborg_gui.games.simulacres.wording.words import WORDS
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


# A file may hold any action, waiting for its dice. Importing its module makes it known.
ACTION_MODULES = (
    actions,
    adventures,
)

# What only some evenings need is imported on first use, which keeps the start short.


def _tactics(arena: Battlefield, fire: "Fire") -> "Tactics[Battlefield]":
    from cyborg_gui.games.simulacres.rules.tactics import SimulacresTactics

    return SimulacresTactics(arena, fire)


def _onlooker() -> "Onlooker[Book, Being, Battlefield]":
    from cyborg_gui.games.simulacres.wording.onlooker import SimulacresOnlooker

    return SimulacresOnlooker()


def _turning_points(fact: Fact) -> Iterable["TurningPoint"]:
    from cyborg_gui.games.simulacres.wording.turning_points import turning_points

    return turning_points(fact)


def _tables(campaign: Campaign) -> list[Table]:
    from cyborg_gui.games.simulacres.wording.reference import tables

    return tables(campaign)


def _render(game: AnyGame, campaign: Campaign, job: Job) -> Work:
    from cyborg_gui.games.simulacres.printing.pages import PAGES
    from cyborg_gui.printing.jobs import PrintRun

    return PrintRun(PAGES, GAME.rules, game, campaign, job).run()


@cache
def _fields() -> "GameFields[Book, Being, Hero]":
    from cyborg_gui.games.simulacres.fields import catch_up, entries, fights, figures, readings
    from cyborg_gui.play.game_fields import GameFields

    return GameFields(
        records=(*figures.FIGURES, *entries.ENTRIES, fights.FIGHT),
        rulings=Rulings,
        catch_up=catch_up.line,
        printed=readings.printed,
    )


def _spreadsheets() -> Spreadsheets:
    from cyborg_gui.games.simulacres.exchange.columns import SPREADSHEETS

    return SPREADSHEETS


GAME: Game[Book, Being, Hero, Npc, Battlefield] = Game(
    id="simulacres",
    title="SimulacreS Alternative",
    demo=resource("simulacres", "demo.cyborg"),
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
        urgent=lambda campaign, being: bool(body.clocks(book_of(campaign), being)),
        pass_time=lambda _campaign, seconds, active: PassTime(seconds, tuple(active)),
        rests=True,
        most_missions=99,
        setting=setting_of,
        setting_switch=SETTING,
    ),
    wording=Wording(
        condition=condition.summary,
        glance=overviews.glance,
        describe=overviews.describe,
        name_question=questions.name_question,
        stakes=questions.stakes,
        name_option=lambda _campaign, _choice, option: option,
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
    ),
)
