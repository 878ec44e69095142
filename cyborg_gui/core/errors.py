"""The one kind of error that is shown to the GM as it is."""

import errno
from pathlib import PurePath

from cyborg_gui.core.language import _

_LONGEST_NAME = 255


class UserError(Exception):
    """Bad input or a refusal. Its text is already translated and names the cause."""


def cause_of(error: OSError) -> str:
    """Why the system refused, in the current language where the cause is a common one."""
    causes: dict[int | None, str] = {
        errno.ENOENT: _("no such file or folder"),
        errno.EACCES: _("permission denied"),
        errno.EPERM: _("permission denied"),
        errno.EROFS: _("the disk is read-only"),
        errno.ENOSPC: _("the disk is full"),
        errno.EISDIR: _("it is a folder"),
        errno.ENOTDIR: _("part of the path is not a folder"),
        errno.EEXIST: _("part of the path is not a folder"),
        errno.ENAMETOOLONG: _("the name is too long"),
        errno.EPIPE: _("the pipe is closed"),
    }
    # Windows says of such a name that it is missing, or invalid.
    names = PurePath(str(error.filename2 or error.filename)).parts
    if any(len(name) > _LONGEST_NAME for name in names):
        return causes[errno.ENAMETOOLONG]
    return causes.get(error.errno) or error.strerror or str(error)


def refused_by_the_system(error: OSError) -> UserError:
    """For a refusal that nothing nearer to it has worded, such as of a name that is too long."""
    if error.filename is None:
        return UserError(_("The system refused: {cause}.", cause=cause_of(error)))
    return UserError(
        _("Cannot open “{path}”: {cause}.", path=error.filename, cause=cause_of(error))
    )


class Invalid(Exception):
    """A field of a record from outside. Whoever read the record says where it stood."""

    def __init__(self, field: str, expected: str) -> None:
        super().__init__(field, expected)
        self.field = field
        self.expected = expected
