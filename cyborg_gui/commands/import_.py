"""``cyborg-gui import``"""

import argparse
from contextlib import closing
from pathlib import Path
from typing import get_args

from cyborg_gui.commands.progress_line import showing_progress
from cyborg_gui.commands.terminal import complain
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.core.progress import stage
from cyborg_gui.core.text import first_few
from cyborg_gui.exchange.files import IMPORT_SUFFIXES
from cyborg_gui.exchange.importing import import_as_new, plan_import
from cyborg_gui.exchange.items import Decision
from cyborg_gui.exchange.namesakes import remark_on
from cyborg_gui.exchange.plan import Plan
from cyborg_gui.games import DEFAULT_GAME, GAMES, load_game
from cyborg_gui.store.backing_up import back_up
from cyborg_gui.store.campaign import Campaign

_MOST_NAMED = 8


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = _(
        "Bring files into a campaign: all or nothing. A Markdown or Word file is a mission, and a "
        "folder or a zip is entries of the notebook. A file of random tables gives tables."
    )
    add = parser.add_argument
    add("campaign", type=Path, metavar="CAMPAIGN", help=_("it is created if it is missing"))
    add("files", type=Path, metavar="FILE|FOLDER", nargs="+", help=", ".join(IMPORT_SUFFIXES))
    add("--game", help=", ".join(GAMES))
    add(
        "--on-conflict",
        choices=get_args(Decision),
        help=_("for what is there already, but different"),
    )


def run(options: argparse.Namespace) -> None:
    warnings: list[str] = []
    try:
        with showing_progress():
            if options.campaign.exists():
                report = _into_existing(options, warnings)
            else:
                report = _into_new(options)
    finally:
        for warning in warnings:
            complain(warning)
    print(report)


def _into_existing(options: argparse.Namespace, warnings: list[str]) -> str:
    path = options.campaign
    with closing(Campaign.open(path)) as campaign:
        game = load_game(campaign.info.game)
        if options.game and load_game(options.game) is not game:
            raise UserError(_("“{path}” plays {game}.", path=path, game=game.title))
        plan = plan_import(campaign, game, options.files)
        for item in plan.items:
            item.decision = options.on_conflict
        _refuse_if_undecided(plan)
        stage(_("Backing up the campaign"))
        try:
            back_up(path, "import")
        except UserError as error:
            warnings.append(str(error))
        plan.apply()
        return _report(plan)


def _into_new(options: argparse.Namespace) -> str:
    campaign, plan = import_as_new(
        lambda named: load_game(options.game or named or DEFAULT_GAME),
        options.files,
        options.campaign.stem,
        options.on_conflict,
    )
    with closing(campaign):
        _refuse_if_undecided(plan)
        plan.apply()
        stage(_("Saving the new campaign"))
        campaign.history.forget()
        campaign.save_as(options.campaign)
        return _report(plan)


def _report(plan: Plan) -> str:
    """Its campaign must still be open."""
    return "\n".join([*plan.summary(), *plan.remarks()])


def _refuse_if_undecided(plan: Plan) -> None:
    undecided = plan.undecided()
    if not undecided:
        return
    groups = [group for group in plan.namesakes if any(item.undecided for item in group)]
    causes = [remark_on(group) for group in groups[:_MOST_NAMED]]
    explained = {item for group in groups for item in group}
    if names := [item.name for item in undecided if item not in explained]:
        listed = first_few(names, _MOST_NAMED)
        causes.append(_("Already there, but different: {names}.", names=listed))
    advice = _("Nothing was imported. Add --on-conflict keep, replace or both.")
    raise UserError(" ".join([*causes, advice]))
