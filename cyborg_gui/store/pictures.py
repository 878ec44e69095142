"""Portraits and handouts, stored small and once, under the hash of their content."""

import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from cyborg_gui.core.errors import UserError, cause_of
from cyborg_gui.core.language import _
from cyborg_gui.store.database import Database

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

PORTRAIT = 600
HANDOUT = 1800
"""The longest side of each, in pixels."""
MOST_PIXELS = 100_000_000
_FORMATS = {
    "PNG": (".png",),
    "JPEG": (".jpg", ".jpeg", ".jfif"),
    "AVIF": (".avif",),  # Before HEIF, whose reader would claim some and fail to decode them.
    "HEIF": (".heic", ".heif", ".hif"),
    "WEBP": (".webp",),
    "GIF": (".gif",),
    "BMP": (".bmp",),
    "TIFF": (".tif", ".tiff"),
}
"""Pillow's name for each format that is read, and how its files are named."""
PICTURE_SUFFIXES = tuple(suffix for suffixes in _FORMATS.values() for suffix in suffixes)
"""In lower case. They only help to pick files: a picture is known by its content."""


class Pictures:
    """A picture is never removed, so undo only has to put its id back."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, id_: str) -> bytes | None:
        found: bytes | None = self._database.value("SELECT content FROM pictures WHERE id = ?", id_)
        return found

    def add(self, picture: Path | bytes, longest_side: int = PORTRAIT) -> str:
        """Store a picture file, or the content of one, and give its id."""
        content = fitted(picture, longest_side)
        with self._database.transaction():
            self.write({_id_of(content): content})
        return _id_of(content)

    def write(self, pictures: dict[str, bytes]) -> None:
        """Inside a transaction only."""
        for id_, content in pictures.items():
            self._database.rows("INSERT OR IGNORE INTO pictures VALUES (?, ?)", id_, content)


def _id_of(content: bytes) -> str:
    import hashlib

    return hashlib.sha256(content).hexdigest()[:24]


def is_sound(id_: str, content: bytes) -> bool:
    """Whether a picture from outside is one that ``add`` could have stored."""
    from PIL import Image

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(content), formats=["JPEG"]) as picture,
        ):
            return id_ == _id_of(content) and max(picture.size) <= HANDOUT and bool(picture.load())
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return False


def prepared(content: bytes, name: str, longest_side: int) -> tuple[str, bytes]:
    """The id and the bytes that a picture would be stored with. ``name`` is for a refusal."""
    stored = _fitted(io.BytesIO(content), name, longest_side)
    return _id_of(stored), stored


def fitted(picture: Path | bytes, longest_side: int) -> bytes:
    """A picture file as a JPEG: upright, in sRGB, on white, and no larger than asked."""
    if isinstance(picture, bytes):
        return _fitted(io.BytesIO(picture), _("the pasted picture"), longest_side)
    return _fitted(picture, str(picture), longest_side)


def _fitted(source: Path | io.BytesIO, name: str, longest_side: int) -> bytes:
    from PIL import Image

    picture = _read(source, name, longest_side)
    picture.thumbnail((longest_side, longest_side))
    picture = _in_srgb(picture).convert("RGBA")
    page = Image.new("RGB", picture.size, "white")
    page.paste(picture, mask=picture)
    content = io.BytesIO()
    page.save(content, "JPEG", quality=86)
    return content.getvalue()


def _read(source: Path | io.BytesIO, name: str, longest_side: int) -> "Picture":
    """Upright, in RGBA or in the CMYK that its colour profile describes."""
    from pi_heif import register_heif_opener  # type: ignore[import-untyped]
    from PIL import Image, ImageOps

    register_heif_opener()
    too_large = UserError(_("“{path}” is over 100 megapixels.", path=name))
    try:
        with (
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            Image.open(source, formats=list(_FORMATS)) as opened,
        ):
            if opened.width * opened.height > MOST_PIXELS:
                raise too_large
            opened.draft("RGB", (longest_side * 2, longest_side * 2))
            picture = ImageOps.exif_transpose(opened)
            if picture.mode.startswith("I"):  # 16-bit greys would clip to white.
                picture = picture.convert("I").point(lambda level: level / 256)
            return picture if picture.mode == "CMYK" else picture.convert("RGBA")
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        if isinstance(error, OSError) and error.errno:
            message = _("Cannot open “{path}”: {cause}.", path=name, cause=cause_of(error))
        else:
            message = _(
                "“{path}” is not a readable picture (PNG, JPEG, HEIC, AVIF, WebP…).", path=name
            )
        raise UserError(message) from error


def _in_srgb(picture: "Picture") -> "Picture":
    """Phones take their pictures in Display P3, which looks washed out if it is shown as sRGB."""
    from PIL import ImageCms

    profile = picture.info.get("icc_profile")
    if not profile:
        return picture
    srgb = ImageCms.createProfile("sRGB")
    mode = "RGBA" if picture.mode == "RGBA" else "RGB"
    try:
        converted = ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode=mode)
    except ImageCms.PyCMSError:  # The profile is broken, or is for greys.
        return picture
    return converted or picture
