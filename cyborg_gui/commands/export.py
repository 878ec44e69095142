"""``cyborg-gui export``"""

import argparse
from contextlib import closing
from pathlib import Path

from cyborg_gui.commands.common import add_output, refuse_to_overwrite, save, suffix_of
from cyborg_gui.core.language import _
from cyborg_gui.exchange.exporting import GROUPS, SUFFIXES, export
from cyborg_gui.games import load_game
from cyborg_gui.store.campaign import Campaign


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = _("Write a campaign, or a part of it, to a file.")
    add = parser.add_argument
    add("campaign", type=Path, metavar="CAMPAIGN", help=_("the file to open"))
    add("--only", choices=GROUPS, help=_("default: everything; in a spreadsheet, the foes"))
    add(
        "--secrets",
        action="store_true",
        help=_("keep the GM’s secrets in the log; JSON always does"),
    )
    add_output(parser, SUFFIXES)


def run(options: argparse.Namespace) -> None:
    suffix = suffix_of(options.output, SUFFIXES)
    with closing(Campaign.open(options.campaign)) as campaign:
        refuse_to_overwrite(options.campaign, options.output)
        game = load_game(campaign.info.game)
        save(
            options.output,
            lambda: export(campaign, game, suffix, options.only, options.paper, options.secrets),
        )
