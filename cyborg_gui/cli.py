"""The command line. Only the form that opens the window loads Qt.

Our own modules are imported inside ``main``, which is ready for a Ctrl+C while they load.
"""

import gc
import sys
from collections.abc import Sequence
from importlib import import_module

__all__ = ["main"]

_COMMANDS = {
    "pregen": "pregen",
    "import": "import_",
    "export": "export",
    "print": "print_",
    "forecast": "forecast",
    "draft": "draft",
}
"""Each with its module in ``commands``, which is imported only when it is run."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the program with these arguments (default: the process's) and return its status."""
    try:
        from cyborg_gui.core.interruption import interruptible

        with interruptible():
            return _reporting_failure(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        from cyborg_gui.commands.terminal import report_interruption

        return report_interruption()


def _reporting_failure(words: list[str]) -> int:
    from cyborg_gui.commands.terminal import complain, guarded_streams
    from cyborg_gui.core.errors import UserError, refused_by_the_system

    try:
        with guarded_streams():
            return _run(words)
    except UserError as error:
        complain(error)
    except OSError as error:
        complain(refused_by_the_system(error))
    return 1


def _run(words: list[str]) -> int:
    from cyborg_gui.commands.parser import command_parser, take_language, window_parser
    from cyborg_gui.core.interruption import uninterrupted
    from cyborg_gui.core.language import set_language
    from cyborg_gui.core.locales import system_language

    set_language(system_language())
    language, rest = take_language(words)
    if language:
        set_language(language)
    if rest and rest[0] in _COMMANDS:
        with uninterrupted():  # A library in C may abort if it is stopped while it loads.
            command = import_module(f"cyborg_gui.commands.{_COMMANDS[rest[0]]}")
        command.arguments(parser := command_parser(rest[0]))
        command.run(parser.parse_args(rest[1:]))
        return 0
    options = window_parser().parse_args(rest)
    gc.disable()  # Starting makes many objects and no garbage; ``run`` turns it back on.
    try:
        with uninterrupted():
            from cyborg_gui.app import run
        return run(options.campaign, options.demo, language, options.game)
    finally:
        gc.enable()
