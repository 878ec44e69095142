"""The command line. Only the form that opens the window loads Qt."""

import argparse
import gc
import io
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from cyborg_gui import __version__
from cyborg_gui.commands.parser import Parser
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import LANGUAGES, _, set_language
from cyborg_gui.core.locales import system_language

__all__ = ["main"]

_COMMANDS = {
    "pregen": "pregen",
    "import": "import_",
    "export": "export",
    "print": "print_",
    "forecast": "forecast",
}
"""Each with its module in ``commands``, which is imported only when it is run."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the program with these arguments (default: the process's) and return its status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    set_language(system_language())
    if isinstance(sys.stdout, io.TextIOWrapper):  # A console may lack some of our letters.
        sys.stdout.reconfigure(errors="replace")
    try:
        common = Parser(add_help=False)
        common.add_argument("--lang", choices=list(LANGUAGES))
        chosen, rest = common.parse_known_args(words)
        set_language(chosen.lang or system_language())
        if rest and rest[0] in _COMMANDS:
            command = import_module(f"cyborg_gui.commands.{_COMMANDS[rest[0]]}")
            command.arguments(parser := _parser(rest[0], ""))
            command.run(parser.parse_args(rest[1:]))
            return 0
        return _window(_window_parser().parse_args(rest), chosen.lang)
    except UserError as error:
        print(f"cyborg-gui: {error}", file=sys.stderr)
        return 1


def _parser(command: str, description: str, epilog: str | None = None) -> Parser:
    parser = Parser(
        f"cyborg-gui {command}".strip(), description=description, epilog=epilog, add_help=False
    )
    parser.add_argument("-h", "--help", action="help", help=_("show this help"))
    parser.add_argument("--lang", choices=list(LANGUAGES), help=_("default: the system’s language"))
    return parser


def _window_parser() -> Parser:
    parser = _parser(
        "",
        _("Character sheets and a game master’s screen."),
        _(
            "With no window: cyborg-gui pregen, import, export, print or forecast. "
            "Each has its --help."
        ),
    )
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "campaign", nargs="?", type=Path, metavar="CAMPAIGN", help=_("the file to open")
    )
    which.add_argument("--demo", action="store_true", help=_("open a fresh copy of the demo"))
    parser.add_argument("--game", default="", help=_("the game of the demo"))
    parser.add_argument(
        "--version", action="version", version=__version__, help=_("show the version")
    )
    return parser


def _window(options: argparse.Namespace, language: str | None) -> int:
    gc.disable()  # Starting makes many objects and no garbage; ``run`` turns it back on.
    from cyborg_gui.app import run

    return run(options.campaign, options.demo, language, options.game)
