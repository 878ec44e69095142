"""``cyborg-gui forecast``: how a fight is likely to go, as text."""

import argparse
from contextlib import closing
from pathlib import Path

from cyborg_gui.commands.common import whole_number
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, local
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.forecast import wording
from cyborg_gui.forecast.workers import FIGHTS, Forecast
from cyborg_gui.games import load_game
from cyborg_gui.store.campaign import Campaign


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = _("Forecast the running fight, or else each prepared one.")
    add = parser.add_argument
    add("campaign", type=Path, metavar="CAMPAIGN", help=_("the file to open"))
    add(
        "--fights",
        type=whole_number(1, 1_000_000),
        default=FIGHTS,
        metavar="N",
        help=_("how many times to play it (default: {n})", n=FIGHTS),
    )
    add(
        "--seed",
        type=whole_number(0, 999_999_999),
        default=0,
        metavar="S",
        help=_("the same seed gives the same figures"),
    )


def run(options: argparse.Namespace) -> None:
    with closing(Campaign.open(options.campaign)) as campaign:
        game = load_game(campaign.info.game)
        fights = [f for f in campaign.all(game.rules.fights.kind) if f.screen == "fight"]
        running = [fight for fight in fights if fight.status == "running"]
        prepared = [fight for fight in fights if fight.status == "prepared"]
        arenas = [game.rules.fights.load(campaign, fight.id) for fight in running or prepared]
    if not arenas:
        raise UserError(_("“{path}” has no running or prepared fight.", path=options.campaign))
    for arena in arenas:
        tactics = game.rules.tactics(arena, Fire())
        if not (text := wording.why_none(arena, tactics)):
            forecast = Forecast(tactics, options.fights, options.seed)
            try:
                while not forecast.is_over(wait=0.1):
                    pass  # On Windows, Ctrl+C does not end a wait.
            finally:
                forecast.cancel()
            text = wording.as_text(game, tactics, forecast.tally)
        print(f"{local(arena.fight.name)}\n{text}\n")
    print(wording.assumptions(game))
