"""The command line. Only the form that opens the window loads Qt."""

import argparse
import gc
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from cyborg_gui import __version__
from cyborg_gui.campaign.exchange import characters_as_json
from cyborg_gui.campaign.game import blank_campaign
from cyborg_gui.core.dice import Dice
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.files import write_whole
from cyborg_gui.core.language import LANGUAGES, _, set_language
from cyborg_gui.core.locales import system_language
from cyborg_gui.games import DEFAULT_GAME, GAMES, load_game

__all__ = ["main"]

_MOST_PREGENS = 1000


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the program with these arguments (default: the process's) and return its status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    set_language(system_language())
    try:
        common = _Parser(add_help=False)
        common.add_argument("--lang", choices=list(LANGUAGES))
        chosen, rest = common.parse_known_args(words)
        set_language(chosen.lang or system_language())
        if rest[:1] == ["pregen"]:
            return _pregen(_pregen_parser().parse_args(rest[1:]))
        return _window(_window_parser().parse_args(rest), chosen.lang)
    except UserError as error:
        print(f"cyborg-gui: {error}", file=sys.stderr)
        return 1


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(_("{problem} (see --help)", problem=message))


def _parser(command: str, description: str, epilog: str | None = None) -> _Parser:
    parser = _Parser(
        f"cyborg-gui {command}".strip(), description=description, epilog=epilog, add_help=False
    )
    parser.add_argument("-h", "--help", action="help", help=_("show this help"))
    parser.add_argument("--lang", choices=list(LANGUAGES), help=_("default: the system’s language"))
    return parser


def _window_parser() -> _Parser:
    parser = _parser(
        "",
        _("Character sheets and a game master’s screen."),
        _("“cyborg-gui pregen --help” tells how to make sheets with no window."),
    )
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "campaign", nargs="?", type=Path, metavar="CAMPAIGN", help=_("the file to open")
    )
    which.add_argument("--demo", action="store_true", help=_("open a fresh copy of the demo"))
    parser.add_argument(
        "--version", action="version", version=__version__, help=_("show the version")
    )
    return parser


def _window(options: argparse.Namespace, language: str | None) -> int:
    gc.disable()  # Starting makes many objects and no garbage; ``run`` turns it back on.
    from cyborg_gui.app import run

    return run(options.campaign, options.demo, language)


def _whole_number(lowest: int, highest: int) -> Callable[[str], int]:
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


def _pregen_parser() -> _Parser:
    parser = _parser("pregen", _("Make random, legal characters, as PDF sheets or JSON."))
    add = parser.add_argument
    add("--game", default=DEFAULT_GAME, help=", ".join(GAMES))
    add(
        "-n", type=_whole_number(1, _MOST_PREGENS), help=_("how many (default: one, or one a name)")
    )
    add("--seed", metavar="S", help=_("the same seed gives the same characters"))
    add(
        "--missions",
        type=_whole_number(0, 999),
        default=0,
        metavar="N",
        help=_("missions behind each"),
    )
    add("--name", action="append", default=[], help=_("a name; repeat it for the next character"))
    add("--paper", choices=["a4", "letter"], default="a4", type=str.lower, help=_("default: a4"))
    add(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="OUT.pdf|.json",
        help=_("the file to write"),
    )
    return parser


def _pregen(options: argparse.Namespace) -> int:
    kind = options.output.suffix.lower()
    if kind not in (".pdf", ".json"):
        raise UserError(_("“{path}” must end in .pdf or .json.", path=options.output))
    count = options.n or max(1, len(options.name))
    if count < len(options.name):
        raise UserError(
            _("{names} names were given for -n {count}.", names=len(options.name), count=count)
        )
    # A name that is not valid in the terminal's encoding must not reach the file as a stray byte.
    names = [name.encode(errors="replace").decode().strip() for name in options.name]
    game = load_game(options.game)
    if options.missions > game.most_missions:
        raise UserError(_("--missions goes from 0 to {n} in this game.", n=game.most_missions))
    campaign = blank_campaign(game, "")
    try:
        characters = game.pregenerate(campaign, Dice(options.seed), count, names, options.missions)
        if kind == ".json":
            write_whole(options.output, characters_as_json(game.id, characters))
            return 0
        with campaign.change(lambda: "") as change:
            change.put(*characters)
        printed = game.print_sheets(campaign, [c.id for c in characters], options.paper)
    finally:
        campaign.close()
    write_whole(options.output, printed.pdf)
    if printed.warning:
        print(f"cyborg-gui: {printed.warning}", file=sys.stderr)
    return 0
