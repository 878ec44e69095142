"""What the commands share."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.files import write_whole
from cyborg_gui.core.language import _
from cyborg_gui.play.print_job import Printed


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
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
        listed = _("{these} or {that}", these=", ".join(suffixes[:-1]), that=suffixes[-1])
        raise UserError(_("“{path}” must end in {list}.", path=path, list=listed))
    return path.suffix.lower()


def save(path: Path, printed: Printed) -> None:
    write_whole(path, printed.content)
    if printed.warning:
        print(f"cyborg-gui: {printed.warning}", file=sys.stderr)
