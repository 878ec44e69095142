"""``cyborg-gui forecast``: how a fight or a whole mission is likely to go, as text."""

import argparse
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from cyborg_gui.commands.common import mission_titled, whole_number
from cyborg_gui.commands.progress_line import showing_progress
from cyborg_gui.core import progress
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.tactics import AnyTactics, Fire
from cyborg_gui.forecast import mission_wording, wording
from cyborg_gui.forecast.itinerary import Itinerary
from cyborg_gui.forecast.mission_plan import encounters_left, itinerary_of, plan_of
from cyborg_gui.forecast.simulation import Results
from cyborg_gui.forecast.workers import FIGHTS, Forecast
from cyborg_gui.games import load_game
from cyborg_gui.store.campaign import Campaign

_MISSIONS = 1000
"""They give the chance within about three points, in ten seconds or so on two cores."""


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = _("Forecast the running fight, or else each prepared one.")
    add = parser.add_argument
    add("campaign", type=Path, metavar="CAMPAIGN", help=_("the file to open"))
    add(
        "--fights",
        type=whole_number(1, 1_000_000),
        metavar="N",
        help=_(
            "how many times to play it (default: {n}, or {missions} for a mission)",
            n=FIGHTS,
            missions=_MISSIONS,
        ),
    )
    add(
        "--seed",
        type=whole_number(0, 999_999_999),
        default=0,
        metavar="S",
        help=_("the same seed gives the same figures"),
    )
    add(
        "--mission",
        metavar="TITLE",
        help=_("all the prepared fights of this mission, one after another"),
    )
    add(
        "--care",
        choices=[care.replace("_", "-") for care in mission_wording.CARES],
        help=_("between a mission’s fights; default: as set in the window, or first aid"),
    )


def run(options: argparse.Namespace) -> None:
    if options.mission is not None:
        _forecast_mission(options)
    elif options.care:
        raise UserError(_("--care goes with --mission."))
    else:
        _forecast_fights(options)


def _forecast_fights(options: argparse.Namespace) -> None:
    with closing(Campaign.open(options.campaign)) as campaign:
        game = load_game(campaign.info.game)
        fights = [f for f in campaign.all(game.rules.fights.kind) if f.screen == "fight"]
        running = [fight for fight in fights if fight.status == "running"]
        prepared = [fight for fight in fights if fight.status == "prepared"]
        arenas = [game.rules.fights.load(campaign, fight.id) for fight in running or prepared]
        events = [wording.events_in_words(campaign, game, arena) for arena in arenas]
    if not arenas:
        raise UserError(_("“{path}” has no running or prepared fight.", path=options.campaign))
    for arena, its_events in zip(arenas, events, strict=True):
        name = local(arena.fight.name)
        tactics = game.rules.tactics(arena, Fire())
        if not (text := wording.why_none(arena, tactics)):
            tally = _played(tactics, name, options.fights or FIGHTS, options.seed)
            figures = wording.as_text(game, tactics, tally)
            text = "\n".join([figures, *its_events])
        print(f"{name}\n{text}\n")
    print(wording.assumptions(game))


def _forecast_mission(options: argparse.Namespace) -> None:
    with closing(Campaign.open(options.campaign)) as campaign:
        game = load_game(campaign.info.game)
        mission = mission_titled(campaign, options.mission)
        plan = plan_of(campaign, mission.id)
        fights = encounters_left(campaign, game, mission, plan)
        if options.care:
            care = options.care.replace("-", "_")
            plan = replace(plan, care={fight.id: care for fight in fights})
        arenas = []
        remarks = []
        for fight in fights:
            arena = game.rules.fights.load(campaign, fight.id)
            excuse = mission_wording.why_not_forecast(game, arena)
            if fight.status != "prepared":
                excuse = excuse or _("It has begun, and is left out.")
            if excuse:
                remarks.append(dotted(local(fight.name), excuse))
            else:
                arenas.append(arena)
                if left_out := wording.events_left_out(campaign, game, fight):
                    remarks.append(dotted(local(fight.name), left_out))
        events = [wording.events_counted(campaign, arena.fight) for arena in arenas]
        itinerary = itinerary_of(campaign, game, arenas, plan, Fire())
    title = local(mission.title)
    if not arenas:
        refusal = _("“{title}” has no prepared fight to forecast.", title=title)
        raise UserError("\n".join([refusal, *remarks]))
    tally = _played(itinerary, title, options.fights or _MISSIONS, options.seed)
    text = mission_wording.as_text(itinerary, tally, events)
    print("\n".join([title, text, wording.fires(game, Fire()), *remarks, ""]))
    print(wording.assumptions(game), mission_wording.assumptions(game))


def _played(subject: AnyTactics | Itinerary, name: str, times: int, seed: int) -> Results:
    forecast = Forecast(subject, times, seed)
    try:
        with showing_progress():
            progress.stage(labelled(_("Forecast"), name))
            while not forecast.is_over(wait=0.1):  # On Windows, Ctrl+C does not end a wait.
                progress.advance(forecast.tally.fights, times)
    finally:
        forecast.cancel()
    return forecast.tally
