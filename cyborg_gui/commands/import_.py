"""``cyborg-gui import``"""

import argparse
import sys
from contextlib import closing
from pathlib import Path
from typing import get_args

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.core.text import first_few
from cyborg_gui.exchange.importing import Decision, Plan, game_of, import_as_new, plan_import
from cyborg_gui.games import DEFAULT_GAME, GAMES, load_game
from cyborg_gui.store.backing_up import back_up
from cyborg_gui.store.campaign import Campaign


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = _(
        "Bring JSON, PDF sheets or spreadsheets into a campaign: all or nothing."
    )
    add = parser.add_argument
    add("campaign", type=Path, metavar="CAMPAIGN", help=_("it is created if it is missing"))
    add("files", type=Path, metavar="FILE", nargs="+", help=".json, .pdf, .csv, .xlsx")
    add("--game", help=", ".join(GAMES))
    add(
        "--on-conflict",
        choices=get_args(Decision),
        help=_("for what is there already, but different"),
    )


def run(options: argparse.Namespace) -> None:
    path = options.campaign
    decision = options.on_conflict
    if path.exists():
        with closing(Campaign.open(path)) as campaign:
            game = load_game(campaign.info.game)
            if options.game and load_game(options.game) is not game:
                raise UserError(_("“{path}” plays {game}.", path=path, game=game.title))
            plan = plan_import(campaign, game, options.files)
            for item in plan.items:
                item.decision = decision
            try:
                back_up(path, "import")
            except UserError as error:
                print(f"cyborg-gui: {error}", file=sys.stderr)
            _apply(plan)
    else:
        game = load_game(options.game or game_of(options.files[0]) or DEFAULT_GAME)
        campaign, plan = import_as_new(game, options.files, path.stem, decision)
        with closing(campaign):
            _apply(plan)
            campaign.history.forget()
            campaign.save_as(path)
    print("\n".join(plan.summary()))


def _apply(plan: Plan) -> None:
    if differing := plan.undecided():
        names = first_few([item.name for item in differing], 8)
        raise UserError(
            _(
                "Already there, but different: {names}. Nothing was imported. "
                "Add --on-conflict keep, replace or both.",
                names=names,
            )
        )
    plan.apply()
