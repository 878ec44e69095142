"""argparse in the current language. Its own messages come in English only."""

import argparse
import re
from typing import NoReturn

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import N_, _, labelled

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
