"""SimulacreS Alternative, as the shell and the command line see it."""

from functools import partial

from cyborg_gui.core.language import N_
from cyborg_gui.core.resources import resource
from cyborg_gui.games.simulacres.play.actions import PassTime
from cyborg_gui.games.simulacres.play.fights import FIGHTS, MANUAL_EDITS
from cyborg_gui.games.simulacres.play.party import BESTIARY, ROSTER
from cyborg_gui.games.simulacres.rules import body
from cyborg_gui.games.simulacres.tables import MATERIAL, book_of
from cyborg_gui.games.simulacres.wording import condition, names, overviews, rolls
from cyborg_gui.games.simulacres.wording.switches import SWITCHES
from cyborg_gui.play.game import Game, deferred
from cyborg_gui.play.words import Words

_later = partial(deferred, __package__)


GAME: Game = Game(
    id="simulacres",
    title="SimulacreS Alternative",
    words=Words(
        turns=N_("passes"),
        span=names.span,
        closing=N_("End of the adventure"),
        round=N_("Pass {n}"),
        round_mark=N_("P{n}"),
        tactics=N_(
            "Nobody aims, parries or spends energy, and a blast hits one target. A lasting injury"
            " is a zone, or the pool, at 0 or under."
        ),
        credit=N_(
            "The Simulacres™ system is a registered trademark of Pierre Rosenthal and is under "
            "copyright ©. Non-commercial use only."
        ),
    ),
    emblem="bust",
    topics={
        "fight": N_("Fights"),
        "test": N_("Tests"),
        "care": N_("Care and recovery"),
        "time": N_("Game clock"),
        "debrief": N_("Adventure points"),
        "correction": N_("Corrections"),
        "squad": N_("Party"),
    },
    demo=resource("simulacres", "demo.cyborg"),
    roster=ROSTER,
    bestiary=BESTIARY,
    material=MATERIAL,
    fights=FIGHTS,
    tactics=_later("rules.tactics", "SimulacresTactics"),
    onlooker=_later("wording.onlooker", "SimulacresOnlooker"),
    manual_edits=MANUAL_EDITS,
    condition=lambda campaign, being: condition.summary(book_of(campaign), being),
    pass_time=lambda _campaign, seconds, active: PassTime(seconds, tuple(active)),
    rests=True,
    urgent=lambda campaign, being: bool(body.clocks(book_of(campaign), being)),
    tables=_later("wording.reference", "tables"),
    switches=SWITCHES,
    name_question=rolls.name_question,
    name_option=lambda _campaign, _choice, option: option,
    most_missions=99,
    render=lambda campaign, job: _later("printing.pages", "render")(GAME, campaign, job),
    overview=overviews.overview,
    tally=overviews.tally,
    sheet_lines=overviews.sheet_lines,
    check=_later("exchange.checks", "check"),
    describe=overviews.describe,
    spreadsheets=_later("exchange.columns", "spreadsheets"),
)
