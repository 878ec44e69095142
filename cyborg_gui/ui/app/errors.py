"""Errors reach the GM as a message, and never close the program."""

import traceback
from datetime import datetime
from types import TracebackType

from cyborg_gui import __version__
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.files import data_folder
from cyborg_gui.core.language import _
from cyborg_gui.store.trouble import FileTrouble
from cyborg_gui.ui.app.window import Window


class ErrorReporter:
    """A ``sys.excepthook``: PySide hands it whatever a slot or an event handler raises."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._busy = False

    def __call__(
        self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
    ) -> None:
        message = str(error) if isinstance(error, UserError) else _logged(error)
        if self._busy:  # Showing the error raised another.
            return
        self._busy = True
        try:
            self._show(message, error)
            if session := self._window.library.session:
                session.changed.emit()  # A field may be showing something that was not saved.
        finally:
            self._busy = False

    def _show(self, message: str, error: BaseException) -> None:
        window = self._window
        lasting = window.library.watch.trouble
        # Each refused action raises the trouble anew, which the bar already explains.
        if lasting and str(lasting) == message:
            window.show_trouble()
            window.banner.tell(_("That was not done. See to the campaign’s file first, below."))
            return
        window.banner.warn(message)
        if isinstance(error, FileTrouble) and error.path:
            from cyborg_gui.ui.app.remedies import remedies

            window.banner.offer(remedies(window, window.library, error, error.path))


def _logged(error: BaseException) -> str:
    path = data_folder() / "errors.log"
    summary = f"{type(error).__name__}: {error}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"\n{datetime.now():%Y-%m-%d %H:%M:%S} Cyborg GM {__version__}\n")
            log.writelines(traceback.format_exception(error))
    except OSError:
        traceback.print_exception(error)
        return _("Unexpected error ({error}). What was saved before it is safe.", error=summary)
    return _(
        "Unexpected error ({error}). What was saved before it is safe. "
        "The details are in “{path}”.",
        error=summary,
        path=path,
    )
