"""Build the desktop bundle for this system in dist/: python packaging/make_bundle.py"""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution, requires
from pathlib import Path

from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from cyborg_gui import __version__
from cyborg_gui.core.resources import resource

ROOT = Path(__file__).resolve().parent.parent
PARTS, DIST = ROOT / "packaging" / "bundle", ROOT / "dist"


def draw_icon(path: Path) -> None:
    picture = QImage(512, 512, QImage.Format.Format_ARGB32)
    picture.fill(0)
    with QPainter(picture) as painter:
        QSvgRenderer(str(resource("icons", "app.svg"))).render(painter)
    path.parent.mkdir(exist_ok=True)
    picture.save(str(path))


def dependencies(name: str) -> set[str]:
    found = set()
    for line in requires(name) or ():
        wanted = re.split(r"[^\w.-]", line)[0]
        if "extra" not in line.partition(";")[2] or "accel" in line:
            with suppress(PackageNotFoundError):  # It is for another system or Python.
                found |= {distribution(wanted).name, *dependencies(wanted)}
    return found


def gather_licences(folder: Path) -> None:
    """Each library's and font's own files, and a list of them all."""
    folder.mkdir()
    lines = [f"Python {platform.python_version()}: PSF-2.0"]
    if (ours := Path(sysconfig.get_path("stdlib")) / "LICENSE.txt").exists():
        shutil.copy(ours, folder / "Python-LICENSE.txt")
    for package in map(distribution, sorted(dependencies("cyborg-gui"))):
        told = [package.metadata.get_all(key) for key in ("License-Expression", "License")]
        terms = next((each[0].splitlines()[0] for each in told if each), "see its file")
        lines.append(f"{package.name} {package.version}: {terms}")
        for file in package.files or ():
            if re.match(r"(LICEN[CS]E|COPYING|NOTICE)|.*\.spdx$", file.name, re.IGNORECASE):
                shutil.copy(str(file.locate()), folder / f"{package.name}-{file.name}")
    lines.append(
        "\nQt and PySide are used under the LGPL, version 3 (https://www.gnu.org/licenses/lgpl-3.0),"
        "\nas separate libraries that you may replace. Their source is at https://download.qt.io."
    )
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def add_launcher(bundle: Path) -> None:
    (launcher := bundle / "launcher").mkdir()
    for name in ("cyborg-gui.desktop", "cyborg-gui.xml"):
        shutil.copy(PARTS / name, launcher)
    shutil.copy(resource("icons", "app.svg"), launcher / "cyborg-gui.svg")
    Path(shutil.copy(PARTS / "install-launcher.sh", bundle)).chmod(0o755)


def main() -> None:
    draw_icon(ROOT / "build" / "cyborg-gui.png")
    build = ["-m", "PyInstaller", "--noconfirm", "--log-level=WARN", PARTS / "cyborg-gui.spec"]
    subprocess.run([sys.executable, *map(str, build)], cwd=ROOT, check=True)
    bundle = DIST / "cyborg-gui"
    if sys.platform == "darwin":  # The folder is only the application's raw material.
        shutil.rmtree(bundle)
        bundle.mkdir()
        shutil.move(DIST / "Cyborg GM.app", bundle)
    elif sys.platform == "linux":
        add_launcher(bundle)
    gather_licences(bundle / "licences")
    name = f"cyborg-gui-{__version__}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"  # A tar keeps links and permissions.
    print(shutil.make_archive(str(DIST / name), kind, DIST, bundle.name))


if __name__ == "__main__":
    main()
