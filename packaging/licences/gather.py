"""Trace each file of a bundle to its licence texts, and stop the build if one has none."""

import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from licences.owners import Owner, debian_owner, wheel_owner, wheels_by_file

HERE = Path(__file__).resolve().parent
OUR_FOLDERS = [
    HERE.parents[1] / name for name in ("build", "cyborg_gui", "docs", "packaging", "resources")
]
PARTS: dict[str, Any] = tomllib.loads((HERE / "parts.toml").read_text(encoding="utf-8"))
# Pillow's is the one wheel whose licence file also has the texts of the libraries that it brings.
IN_PILLOWS_TEXT = (
    "libavif libbrotli libfreetype libharfbuzz libjpeg liblcms2 liblzma libopenjp2 libpng "
    "libsharpyuv libtiff libwebp libxau libxcb libz.1 libzstd"
)
PREFACE = """\
Cyborg GM is made with the works below. The folder of each name has its licence.

Qt, PySide, libheif, libde265 and some system libraries are used under the GNU Lesser General
Public License. They are separate files, which you may replace with versions of your own.

"""


@dataclass(frozen=True)
class Bundled:
    """A file or module of the bundle."""

    name: str
    """Its path in the bundle, or the module's name."""
    origin: Path
    is_library: bool
    """A shared library, as opposed to a Python extension or any other file."""


def part(name: str) -> Owner:
    """One of parts.toml."""
    texts = []
    for pattern in PARTS[name]["texts"]:
        found = sorted((HERE / "texts").glob(pattern))
        if not found:
            sys.exit(f"No licence text matches {pattern}, which {name} needs.")
        texts += found
    return Owner(name, tuple(texts), code=PARTS[name].get("code", ""))


def parts_in_wheel(wheel: Owner) -> list[Owner]:
    return [part(name) for name in PARTS if wheel.name in PARTS[name].get("wheels", ())]


def part_of_library(path_in_bundle: str) -> Owner | None:
    path = path_in_bundle.replace("\\", "/").lower()
    for name in PARTS:
        for pattern in PARTS[name].get("libraries", ()):
            if fnmatchcase(path, pattern) or fnmatchcase(Path(path).name, pattern):
                return part(name)
    return None


def is_from_python(file: Path) -> bool:
    folders = (
        Path(sysconfig.get_path("stdlib")),
        Path(sys.base_prefix, "DLLs"),  # On Windows.
        Path(sys.base_prefix, "Resources"),  # In the framework of macOS.
    )
    inside = any(file.is_relative_to(folder.resolve()) for folder in folders)
    return inside and not {"site-packages", "dist-packages"} & set(file.parts)


def library_owner(library: Bundled) -> Owner | None:
    """A wheel's licence says nothing of a library that it brings, so each must be known."""
    wheel = wheels_by_file().get(library.origin)
    if wheel is None:
        return debian_owner(library.origin) or part_of_library(library.name)
    is_in_text = library.origin.name.lower().startswith(tuple(IN_PILLOWS_TEXT.split()))
    if wheel.name == "pillow" and is_in_text:
        return wheel
    return part_of_library(library.name)


def owners_of(file: Bundled) -> list[Owner]:
    """Those who have a licence text for it."""
    owners: list[Owner | None] = []
    if file.is_library:
        owners = [library_owner(file)]
    elif wheel := wheels_by_file().get(file.origin):
        owners = [wheel, *parts_in_wheel(wheel)]
    elif is_from_python(file.origin):
        owners = [part("Python")]
    elif not is_ours(file):
        owners = [debian_owner(file.origin)]
    return [owner for owner in owners if owner and owner.texts]


def is_ours(file: Bundled) -> bool:
    return any(file.origin.is_relative_to(folder) for folder in OUR_FOLDERS)


def gather(contents: Iterable[Bundled]) -> set[Owner]:
    owners = set()
    unknown = []
    for file in contents:
        found = owners_of(file)
        owners.update(found)
        if not found and not is_ours(file):
            unknown.append(f"  {file.name}, from {file.origin}\n")
    if unknown:
        sys.exit(
            f"These have no licence text:\n{''.join(sorted(unknown))}"
            "Leave them out of the bundle, or add them to packaging/licences/parts.toml."
        )
    return owners


def write(owners: set[Owner], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    index = PREFACE
    for owner in sorted(owners, key=lambda owner: owner.name.lower()):
        (folder / owner.name).mkdir(parents=True)
        for text in owner.texts:
            name = text.name
            if text.suffix not in (".txt", ".json"):  # So that a double click opens it.
                name += ".txt"
            shutil.copyfile(text, folder / owner.name / name)
        index += f"{owner.name} {owner.version}".strip() + "\n"
        if owner.code:
            index += f"    source: {owner.code}\n"
    (folder / "README.txt").write_text(index, encoding="utf-8")


def write_licences(entries: Iterable[tuple[str, str | None, str]], folder: Path) -> None:
    """Fill the folder for a bundle of these entries: PyInstaller's name, origin and kind."""
    contents = [
        Bundled(name, Path(origin).resolve(), is_library=kind == "BINARY")
        for name, origin, kind in entries
        if origin and origin != "-" and kind != "SYMLINK"  # "-" is a package with no file.
    ]
    owners = gather(contents)
    owners.add(wheel_owner(distribution("pyinstaller")))  # The executable is its bootloader.
    if sys.platform == "win32":
        owners.add(part("NSIS"))
    write(owners, folder)
