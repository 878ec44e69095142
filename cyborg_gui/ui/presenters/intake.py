"""Files that are handed to the window together: each is taken, or named with the reason why not."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, labelled
from cyborg_gui.core.text import without_stray_bytes
from cyborg_gui.exchange.files import IMPORT_SUFFIXES, RefusedFile
from cyborg_gui.store import SUFFIX
from cyborg_gui.store.pictures import PICTURE_SUFFIXES

_MOST_NAMED = 20
"""For one reason. A whole folder of pictures would push the other reasons out of sight."""


class PicturePlace(Protocol):
    takes_several: bool

    def take_picture(self, picture: Path) -> None: ...


class Intake:
    """It sorts the files by kind. The window then has each kind taken, and shows the report."""

    def __init__(self, paths: Sequence[Path], addresses: Sequence[str] = ()) -> None:
        self._pictures: list[Path] = []
        self._campaigns: list[Path] = []
        self._imports: list[Path] = []
        self._names_by_reason: dict[str, list[str]] = {}
        self._failures: list[UserError] = []
        """Of the files that were tried. Each names its own."""
        self._is_alone = len(paths) + len(addresses) == 1
        for address in addresses:
            self._leave(address, _("only files are taken. Save it on this computer first."))
        for path in dict.fromkeys(paths):
            self._sort(path)

    def _sort(self, path: Path) -> None:
        suffix = path.suffix.lower()
        if os.path.isdir(path):  # noqa: PTH112  (``is_dir`` raises for a name that is too long)
            self._imports.append(path)
        elif suffix == SUFFIX:
            self._campaigns.append(path)
        elif suffix in IMPORT_SUFFIXES:
            self._imports.append(path)
        elif suffix in PICTURE_SUFFIXES:
            self._pictures.append(path)
        else:
            kinds = " ".join((SUFFIX, *IMPORT_SUFFIXES))
            reason = _("unknown kind of file. Known: {kinds}, and pictures.", kinds=kinds)
            self._leave_all([path], reason)

    def postpone(self) -> None:
        """A dialog that waits for an answer must not have its campaign changed under it."""
        files = [*self._campaigns, *self._imports, *self._pictures]
        self._leave_all(files, _("finish with the open dialog first, then try again."))

    def place_pictures(self, place: PicturePlace | None) -> None:
        """``place`` is the portrait, the frame or the text on which the files landed."""
        no_room = _("there is room for only one picture here.")
        if place is None:
            reason = _("drop a picture on a portrait, on a picture’s frame or in a text.")
            self._leave_all(self._pictures, reason)
        elif place.takes_several:
            for path in self._pictures:
                self._take_one([path], place.take_picture, no_room)
        else:
            self._take_one(self._pictures, place.take_picture, no_room)

    def open_campaign(self, open_: Callable[[Path], None]) -> None:
        reason = _("only one campaign is open at a time.")
        if self._campaigns and not self._take_one(self._campaigns, open_, reason):
            # They were meant for that campaign, and not for the one that is still open.
            self._leave_all(self._imports, _("not imported, as the campaign did not open."))
            self._imports = []

    def review_imports(self, review: Callable[[Sequence[Path], Sequence[str]], None]) -> None:
        """They are reviewed together, without those that cannot be read."""
        paths = self._imports
        left_out: list[str] = []
        while paths:
            try:
                review(paths, left_out)
            except RefusedFile as refused:
                self._fail(refused)
                left_out.append(_cause_of(refused))
                paths = [path for path in paths if path != refused.path]
            except UserError as error:
                self._leave_all(paths, str(error))
                return
            else:
                return

    def _take_one(self, paths: list[Path], take: Callable[[Path], None], reason: str) -> bool:
        """The first that works, if any does. The reason is for those after it."""
        for place, path in enumerate(paths):
            try:
                take(path)
            except UserError as error:
                self._fail(error)
            else:
                self._leave_all(paths[place + 1 :], reason)
                return True
        return False

    def _fail(self, error: UserError) -> None:
        """That of a lone file goes the usual way, which may offer a remedy such as a backup."""
        if self._is_alone:
            raise error
        self._failures.append(error)

    def _leave_all(self, paths: Sequence[Path], reason: str) -> None:
        for path in paths:
            self._leave(path.name or str(path), reason)

    def _leave(self, name: str, reason: str) -> None:
        self._names_by_reason.setdefault(reason, []).append(_("“{name}”", name=name))

    def report(self) -> str:
        """A line for each reason. It is empty if all was taken."""
        lines = [labelled(_listed(names), why) for why, names in self._names_by_reason.items()]
        lines += map(_cause_of, self._failures)
        return without_stray_bytes("\n".join(lines))


def _cause_of(error: UserError) -> str:
    if isinstance(error, RefusedFile):
        return without_stray_bytes(f"{error.cause} {_('This whole file is left out.')}")
    return str(error)


def _listed(names: list[str]) -> str:
    listed = ", ".join(names[:_MOST_NAMED])
    others = len(names) - _MOST_NAMED
    return _("{names} and {n} more", names=listed, n=others) if others > 0 else listed
