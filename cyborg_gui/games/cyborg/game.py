"""Cyborg Anti-Alien, as the shell and the command line see it."""

from functools import partial

from cyborg_gui.core.language import N_
from cyborg_gui.core.resources import resource
from cyborg_gui.games.cyborg.play import clock
from cyborg_gui.games.cyborg.play.bestiary import BESTIARY
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules.fighters import Fighter
from cyborg_gui.games.cyborg.rules.sheet import LAST_MISSION
from cyborg_gui.games.cyborg.tables import MATERIAL, book_of
from cyborg_gui.games.cyborg.wording import condition, overviews, questions
from cyborg_gui.games.cyborg.wording.switches import SWITCHES
from cyborg_gui.play.game import Game, deferred
from cyborg_gui.play.words import Words
from cyborg_gui.store.campaign import Campaign


def _urgent(_campaign: Campaign, figure: Fighter) -> bool:
    return not figure.dead and bool(figure.doses or {"dying", "needs_surgery"} & set(figure.states))


_later = partial(deferred, __package__)

GAME: Game = Game(
    id="cyborg",
    title="Cyborg Anti-Alien",
    words=Words(
        N_("Squad"),
        N_("Whole squad"),
        N_("Fights and chases"),
        tactics=N_(
            "Bursts are whole, an empty weapon is reloaded, and a blast hits one target. A "
            "lasting injury is any result of the wound table."
        ),
    ),
    emblem="visor",
    topics={
        "fight": N_("Fights"),
        "chase": N_("Chases"),
        "test": N_("Tests"),
        "time": N_("Time and poison"),
        "debrief": N_("Debriefs"),
        "correction": N_("Corrections"),
        "squad": N_("Squad"),
    },
    demo=resource("cyborg", "demo.cyborg"),
    roster=ROSTER,
    bestiary=BESTIARY,
    material=MATERIAL,
    fights=FIGHTS,
    tactics=_later("rules.tactics", "CyborgTactics"),
    onlooker=_later("wording.onlooker", "CyborgOnlooker"),
    manual_edits=MANUAL_EDITS,
    condition=lambda campaign, figure: condition.summary(book_of(campaign), figure),
    pass_time=clock.pass_time,
    urgent=_urgent,
    tables=_later("wording.reference", "tables"),
    switches=SWITCHES,
    name_question=questions.name_question,
    name_option=questions.name_option,
    most_missions=LAST_MISSION,
    render=lambda campaign, job: _later("printing.pages", "render")(GAME, campaign, job),
    overview=overviews.overview,
    tally=overviews.tally,
    sheet_lines=overviews.sheet_lines,
    check=_later("exchange.checks", "check"),
    describe=overviews.describe,
    spreadsheets=_later("exchange.writing", "spreadsheets"),
)
