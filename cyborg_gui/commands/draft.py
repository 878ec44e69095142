"""``cyborg-gui draft``: add a mission made from the tables, and print its outline."""

import argparse
from contextlib import closing
from pathlib import Path

from cyborg_gui.commands.common import any_seed
from cyborg_gui.commands.progress_line import showing_progress
from cyborg_gui.core.language import _, labelled
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games import load_game
from cyborg_gui.scenarios.outlines.drafting import draft
from cyborg_gui.scenarios.outlines.records import Outline
from cyborg_gui.scenarios.outlines.summary import label_of, loose_ends_in_words, summaries
from cyborg_gui.store.campaign import Campaign


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = _("Add a mission made from the tables, and print its outline.")
    add = parser.add_argument
    add("campaign", type=Path, metavar="CAMPAIGN", help=_("the file to open"))
    add(
        "--seed",
        type=any_seed,
        metavar="S",
        help=_("the same seed on the same campaign gives the same draft"),
    )


def run(options: argparse.Namespace) -> None:
    with closing(Campaign.open(options.campaign)) as campaign:
        game = load_game(campaign.info.game)
        with showing_progress():
            outline = campaign.get(Outline, draft(campaign, game, Dice(options.seed)))
        blocks = []
        for summary in summaries(campaign, game, outline):
            label = label_of(outline, summary.part)
            heading = labelled(label, summary.name) if summary.name else label
            blocks.append("\n  ".join([heading, *filter(None, summary.lines)]))
        if loose_ends := loose_ends_in_words(campaign, game, outline):
            blocks.append("\n  ".join([_("Loose ends"), loose_ends]))
    print("\n\n".join(blocks))
