"""Making the Wine prefix, its Python and the copies of the project that run there."""

import shutil
import subprocess
from pathlib import Path

from wine import stand_ins
from wine.machine import Wine

ROOT = Path(__file__).resolve().parents[2]
PYTHON_VERSION = "3.11"


def fetch_for_windows(package: str, folder: Path) -> None:
    """Unpack conda-forge's Windows build of a package, which needs no installer to be run."""
    channel = ["--override-channels", "--channel", "conda-forge", "--platform", "win-64"]
    create = ["micromamba", "create", "--quiet", "--yes", "--prefix", str(folder)]
    subprocess.run([*create, *channel, package], check=True)


def set_up(wine: Wine) -> None:
    """Make a Windows 10 with Python and the project's dependencies, unless that has been done."""
    ready = wine.folder / "ready"
    if ready.exists():
        return
    icu = wine.folder / "icu"
    for unfinished in (wine.python_folder, icu):
        shutil.rmtree(unfinished, ignore_errors=True)
    fetch_for_windows(f"python={PYTHON_VERSION}", wine.python_folder)
    fetch_for_windows(f"icu={stand_ins.ICU_VERSION}", icu)
    # micromamba puts pip where Linux would, and Windows would take "lib" for its own "Lib".
    shutil.rmtree(wine.python_folder / "lib", ignore_errors=True)
    wine.run("wineboot", "--init")
    wine.run("winecfg", "-v", "win10")
    system = wine.drive_c / "windows" / "system32"
    stand_ins.add_colour_profiles(system)
    stand_ins.add_random_bytes(system)
    wine.python("-m", "ensurepip")
    install_copy(wine, "tests")
    qt_core = wine.python_folder / "Lib" / "site-packages" / "PySide6" / "Qt6Core.dll"
    stand_ins.add_icu(system, icu / "Library" / "bin", qt_core)
    ready.touch()


def install_copy(wine: Wine, name: str) -> Path:
    """Copy the checkout as it is now, and install the copy with any dependency that changed."""
    copy = wine.folder / name
    shutil.rmtree(copy, ignore_errors=True)
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for file in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / file).is_file():
            (copy / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / file, copy / file)
    pip = ["-m", "pip", "install", "--quiet", "--no-compile", "--no-warn-script-location"]
    wine.python(*pip, "--editable", ".[dev,bundle]", project=copy)
    return copy
