"""Build the desktop bundle for this system in dist/: python packaging/make_bundle.py"""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from cyborg_gui import __version__
from cyborg_gui.core.resources import resource

ROOT = Path(__file__).resolve().parent.parent
PARTS = ROOT / "packaging" / "bundle"
BUILD = ROOT / "build"
DIST = ROOT / "dist"


def draw_icons() -> None:
    """The program's icon, and the picture at the side of the installer's pages."""
    drawing = QImage(512, 512, QImage.Format.Format_ARGB32)
    drawing.fill(0)
    with QPainter(drawing) as painter:
        QSvgRenderer(str(resource("icons", "app.svg"))).render(painter)
    BUILD.mkdir(exist_ok=True)
    drawing.save(str(BUILD / "cyborg-gui.png"))
    with Image.open(BUILD / "cyborg-gui.png") as icon:
        icon.save(BUILD / "cyborg-gui.ico")
        background = icon.convert("RGB").getpixel((256, 8))
        side = Image.new("RGB", (164, 314), background)  # The size that NSIS shows.
        small = icon.resize((128, 128))
        side.paste(small, (18, 48), small)
        side.save(BUILD / "installer-side.bmp")


def add_launcher(bundle: Path) -> None:
    (launcher := bundle / "launcher").mkdir()
    for name in ("cyborg-gui.desktop", "cyborg-gui.xml"):
        shutil.copy(PARTS / name, launcher)
    shutil.copy(resource("icons", "app.svg"), launcher / "cyborg-gui.svg")
    Path(shutil.copy(PARTS / "install-launcher.sh", bundle)).chmod(0o755)


def main() -> None:
    draw_icons()
    build = ["-m", "PyInstaller", "--noconfirm", "--log-level=WARN", PARTS / "cyborg-gui.spec"]
    subprocess.run([sys.executable, *map(str, build)], cwd=ROOT, check=True)
    bundle = DIST / "cyborg-gui"
    if sys.platform == "darwin":  # The folder is only the application's raw material.
        shutil.rmtree(bundle)
        bundle.mkdir()
        shutil.move(DIST / "Cyborg GM.app", bundle)
    elif sys.platform == "linux":
        add_launcher(bundle)
    shutil.copytree(BUILD / "licences", bundle / "licences")
    name = f"cyborg-gui-{__version__}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"  # A tar keeps links and permissions.
    print(shutil.make_archive(str(DIST / name), kind, DIST, bundle.name))


if __name__ == "__main__":
    main()
