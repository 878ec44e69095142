"""Shadowrun: Anarchy, as the shell and the command line see it."""

from functools import partial

from cyborg_gui.core.language import N_
from cyborg_gui.core.resources import resource
from cyborg_gui.games.anarchy.play.fights import FIGHTS, MANUAL_EDITS
from cyborg_gui.games.anarchy.play.team import BESTIARY, ROSTER
from cyborg_gui.games.anarchy.rules import damage
from cyborg_gui.games.anarchy.rules.fighters import Pot
from cyborg_gui.games.anarchy.tables import MATERIAL, book_of
from cyborg_gui.games.anarchy.wording import condition, overviews, rolls
from cyborg_gui.games.anarchy.wording.switches import SWITCHES
from cyborg_gui.play.game import Game, Section, deferred
from cyborg_gui.play.words import Words

_later = partial(deferred, __package__)

GAME: Game = Game(
    id="anarchy",
    title="Shadowrun: Anarchy",
    words=Words(
        party=N_("Team"),
        closing=N_("End of the run"),
        round=N_("Turn {n}"),
        round_mark=N_("T{n}"),
        tactics=N_(
            "Distances stay as set, and melee is always in reach. Nobody spends Edge or Anarchy "
            "points. A lasting injury is being left dying."
        ),
        credit=N_(
            "Unofficial fan work. Shadowrun is a trademark of The Topps Company, Inc. Not "
            "affiliated with or endorsed by Topps, Catalyst Game Labs or Black Book Éditions."
        ),
    ),
    emblem="bust",
    topics={
        "fight": N_("Fights"),
        "test": N_("Tests"),
        "time": N_("Game clock"),
        "debrief": N_("End of the run"),
        "correction": N_("Corrections"),
        "squad": N_("Team"),
    },
    demo=resource("anarchy", "demo.cyborg"),
    roster=ROSTER,
    bestiary=BESTIARY,
    material=MATERIAL,
    fights=FIGHTS,
    tactics=_later("rules.tactics", "AnarchyTactics"),
    onlooker=_later("wording.onlooker", "AnarchyOnlooker"),
    manual_edits=MANUAL_EDITS,
    more_sections=(Section("gm", Pot, N_("The GM’s Anarchy points"), "missions"),),
    condition=lambda campaign, fighter: condition.summary(book_of(campaign), fighter),
    urgent=lambda campaign, fighter: damage.is_bleeding(book_of(campaign), fighter),
    tables=_later("wording.reference", "tables"),
    switches=SWITCHES,
    name_question=rolls.name_question,
    name_option=rolls.name_option,
    most_missions=0,
    render=lambda campaign, job: _later("printing.pages", "render")(GAME, campaign, job),
    overview=overviews.overview,
    tally=overviews.tally,
    sheet_lines=overviews.sheet_lines,
    check=_later("exchange.checks", "check"),
    describe=overviews.describe,
    spreadsheets=_later("exchange.columns", "spreadsheets"),
)
