"""The options of every form, and argparse in the current language, which it lacks by itself."""

import argparse
import re
from pathlib import Path
from typing import NoReturn

from cyborg_gui import __version__
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import LANGUAGES, N_, _, labelled

_COMPLAINTS = (
    N_("the following arguments are required: {a}"),
    N_("unrecognized arguments: {a}"),
    N_("ambiguous option: {a} could match {b}"),
    N_("expected one argument"),
    N_("invalid choice: {a} (choose from {b})"),
    N_("not allowed with argument {a}"),
    N_("ignored explicit argument {a}"),
)
_HEADINGS = (N_("usage:"), N_("positional arguments:"), N_("options:"))


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(_("{problem} (see --help)", problem=_reworded(message)))

    def format_help(self) -> str:
        headings = "|".join(_HEADINGS)
        return re.sub(rf"(?m)^({headings})", lambda found: _(found[0]), super().format_help())


def _reworded(message: str) -> str:
    if about := re.fullmatch(r"(argument \S+): (.*)", message, re.DOTALL):
        return labelled(about[1], _reworded(about[2]))
    for complaint in _COMPLAINTS:
        pattern = re.sub(r"\\{(\w)\\}", r"(?P<\1>.*)", re.escape(complaint))
        if found := re.fullmatch(pattern, message, re.DOTALL):
            return _(complaint, **found.groupdict())
    return message


def take_language(words: list[str]) -> tuple[str | None, list[str]]:
    """The language that was asked for, if any, and the other words. The help is written in it."""
    parser = Parser(add_help=False)
    parser.add_argument("--lang", choices=list(LANGUAGES))
    chosen, rest = parser.parse_known_args(words)
    return chosen.lang, rest


def command_parser(command: str) -> Parser:
    parser = Parser(f"cyborg-gui {command}".strip(), add_help=False)
    parser.add_argument("-h", "--help", action="help", help=_("show this help"))
    parser.add_argument("--lang", choices=list(LANGUAGES), help=_("default: the system’s language"))
    return parser


def window_parser() -> Parser:
    parser = command_parser("")
    parser.description = _("Character sheets and a game master’s screen.")
    parser.epilog = _(
        "With no window: cyborg-gui pregen, import, export, print, forecast or draft. "
        "Each has its --help."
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
