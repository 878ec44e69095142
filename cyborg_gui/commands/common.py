"""What the commands share: their common options, their checks, and writing the result."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

from cyborg_gui.commands.progress_line import showing_progress
from cyborg_gui.commands.terminal import complain
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import every_form, first_few, fold
from cyborg_gui.play.print_job import Printed, make_and_save
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Mission


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    """An argparse type."""

    def read(typed: str) -> int:
        if typed.isdecimal() and len(typed) < 10 and lowest <= int(typed) <= highest:
            return int(typed)
        raise argparse.ArgumentTypeError(
            _(
                "“{typed}” is not a whole number from {low} to {high}",
                typed=typed,
                low=lowest,
                high=highest,
            )
        )

    return read


def any_seed(typed: str) -> str:
    """Bytes that are not text are spelt out, so that two such seeds still differ."""
    return typed.encode(errors="backslashreplace").decode()


def add_blow_by_blow(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--blow-by-blow",
        action="store_true",
        dest="every_blow",
        help=_("in a report, every entry of the log with its dice, instead of the story"),
    )


def add_output(parser: argparse.ArgumentParser, suffixes: Sequence[str]) -> None:
    parser.add_argument(
        "--paper", choices=["a4", "letter"], default="a4", type=str.lower, help=_("default: a4")
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="OUT" + "|".join(suffixes),
        help=_("the file to write"),
    )


def suffix_of(path: Path, suffixes: Sequence[str]) -> str:
    if path.suffix.lower() not in suffixes:
        *others, listed = suffixes
        if others:
            listed = _("{these} or {that}", these=", ".join(others), that=listed)
        raise UserError(_("“{path}” must end in {list}.", path=path, list=listed))
    return path.suffix.lower()


def refuse_to_overwrite(campaign: Path, output: Path) -> None:
    """A campaign's file may have any name, even that of a PDF."""
    if output.exists() and output.samefile(campaign):
        raise UserError(_("“{path}” already exists. Choose another name.", path=output))


def mission_titled(campaign: Campaign, title: str) -> Mission:
    """In either language, whatever the case and accents. An exact title settles a tie."""

    def loosely(text: str) -> list[str]:
        return fold(text).split()

    missions = campaign.all(Mission)
    found = [m for m in missions if title in every_form(m.title)] or [
        m for m in missions if loosely(title) in map(loosely, every_form(m.title))
    ]
    if len(found) == 1:
        return found[0]
    if found:
        raise UserError(_("Several missions are called “{title}”. Rename one.", title=title))
    if not missions:
        raise UserError(_("This campaign has no mission."))
    titles = first_few([local(mission.title) for mission in reversed(missions)], 8)
    raise UserError(
        _("No mission is called “{title}”. Missions: {titles}", title=title, titles=titles)
    )


def save(path: Path, make: Callable[[], Printed]) -> None:
    with showing_progress():
        printed = make_and_save(path, make)
    if printed.warning:
        complain(printed.warning)
