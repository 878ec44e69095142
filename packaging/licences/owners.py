"""Which wheel or Debian package a file on the builder's disk came from, and its licence files."""

import re
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache
from importlib.metadata import Distribution, distributions
from pathlib import Path


@dataclass(frozen=True)
class Owner:
    """Somebody's work in the bundle. It gets a folder of that name, with these texts."""

    name: str
    texts: tuple[Path, ...]
    version: str = ""
    code: str = ""
    """Where its source is published."""


def wheel_owner(wheel: Distribution) -> Owner:
    name = wheel.name.lower().replace("_", "-")
    texts = tuple(
        Path(str(file.locate()))
        for file in wheel.files or ()
        if file.parts[0].endswith(".dist-info")
        and re.fullmatch(r"(LICEN[CS]ES?|COPYING|NOTICE)([-._].*)?|.*\.cyclonedx\.json", file.name)
    )
    return Owner(name, texts, wheel.version)


@cache
def wheels_by_file() -> dict[Path, Owner]:
    owners = {}
    for wheel in distributions():
        owner = wheel_owner(wheel)
        for file in wheel.files or ():
            owners[Path(str(file.locate())).resolve()] = owner
    return owners


def debian_owner(file: Path) -> Owner | None:
    """None if no package has the file, or if this is not a system of Debian's family."""
    if not shutil.which("dpkg-query"):
        return None
    # By name, as the database may have under /lib what is really under /usr/lib.
    search = ["dpkg-query", "--search", f"*/{file.name}"]
    for line in subprocess.run(search, capture_output=True, text=True).stdout.splitlines():
        package, _, path = line.partition(": ")
        if Path(path).resolve() == file:
            return debian_package(package)
    return None


def debian_package(package: str) -> Owner:
    name = package.partition(":")[0]
    notice = Path("/usr/share/doc", name, "copyright")
    if not notice.is_file():
        return Owner(name, ())
    # Debian keeps one copy of each long licence, to which the notices only refer.
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text(encoding="utf-8"))
    common = {Path(path) for path in cited if Path(path).is_file()}
    if any(path.resolve().name == "LGPL-3" for path in common):  # It is an addition to the GPL.
        common.add(Path("/usr/share/common-licenses/GPL-3"))
    show = ["dpkg-query", "--show", "--showformat=${source:Package} ${source:Version}", package]
    source, version = subprocess.check_output(show, text=True).split()
    return Owner(name, (notice, *sorted(common)), version, f"the system's source package {source}")
