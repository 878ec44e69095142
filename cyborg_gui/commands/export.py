"""``cyborg-gui export``"""

import argparse
from contextlib import closing
from pathlib import Path

from cyborg_gui.commands.common import (
    add_blow_by_blow,
    add_output,
    mission_titled,
    refuse_to_overwrite,
    save,
    suffix_of,
)
from cyborg_gui.core.language import _
from cyborg_gui.exchange.exporting import (
    GROUPS,
    MISSION_SUFFIXES,
    SUFFIXES,
    export,
    export_mission,
    suffixes_for,
)
from cyborg_gui.games import load_game
from cyborg_gui.store.campaign import Campaign


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = _("Write a campaign, or a part of it, to a file.")
    add = parser.add_argument
    add("campaign", type=Path, metavar="CAMPAIGN", help=_("the file to open"))
    which = parser.add_mutually_exclusive_group().add_argument
    which("--only", choices=GROUPS, help=_("default: everything; in a spreadsheet, the foes"))
    which("--mission", metavar="TITLE", help=_("one mission with all that it uses, for another GM"))
    add(
        "--secrets",
        action="store_true",
        help=_("keep the GM’s secrets in the log; JSON always does"),
    )
    add_blow_by_blow(parser)
    add_output(parser, (*SUFFIXES, ".zip"))


def run(options: argparse.Namespace) -> None:
    suffixes = suffixes_for(options.only) if options.mission is None else MISSION_SUFFIXES
    suffix = suffix_of(options.output, suffixes)
    with closing(Campaign.open(options.campaign)) as campaign:
        refuse_to_overwrite(options.campaign, options.output)
        game = load_game(campaign.info.game)
        if options.mission is not None:
            mission = mission_titled(campaign, options.mission)
            save(options.output, lambda: export_mission(campaign, game, mission, suffix))
            return
        save(
            options.output,
            lambda: export(
                campaign,
                game,
                suffix,
                options.only,
                options.paper,
                options.secrets,
                options.every_blow,
            ),
        )
