"""``cyborg-gui print``: any document of the Print screen, with no window."""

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
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.games import load_game
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.print_job import DOCUMENTS, Job, finished, likeliest_first
from cyborg_gui.store.campaign import Campaign

_SUFFIXES = (".pdf",)


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = _("Make a document of the Print screen as a PDF.")
    add = parser.add_argument
    add("campaign", type=Path, metavar="CAMPAIGN", help=_("the file to open"))
    add("document", choices=list(DOCUMENTS), metavar="DOCUMENT", help=", ".join(DOCUMENTS))
    add("--mission", metavar="TITLE", help=_("in either language; default: the current mission"))
    add("--players", action="store_true", help=_("the players’ edition, with no secret"))
    add_blow_by_blow(parser)
    add_output(parser, _SUFFIXES)


def run(options: argparse.Namespace) -> None:
    suffix_of(options.output, _SUFFIXES)
    with closing(Campaign.open(options.campaign)) as campaign:
        refuse_to_overwrite(options.campaign, options.output)
        game = load_game(campaign.info.game)
        job = _job(campaign, game, options)
        save(options.output, lambda: finished(game.render(campaign, job)))


def _job(campaign: Campaign, game: AnyGame, options: argparse.Namespace) -> Job:
    mission = None if options.mission is None else mission_titled(campaign, options.mission)
    if mission is None and options.document in ("pack", "report"):
        mission = next(iter(likeliest_first(campaign)), None)
    characters = [character.id for character in game.characters(campaign) if character.active]
    if mission:
        characters = [id_ for id_ in characters if id_ in mission.squad] or characters
    job = Job(
        options.document,
        options.paper,
        tuple(characters),
        mission.id if mission else "",
        options.players,
        every_blow=options.every_blow,
    )
    match job.lack(campaign):
        case "character":
            raise UserError(_("This campaign has no character to print."))
        case "mission":
            raise UserError(_("This campaign has no mission."))
        case "fight":
            raise UserError(_("No fight is running in this campaign."))
    return job
