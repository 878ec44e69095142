"""PyInstaller's recipe. Run packaging/make_bundle.py, which first draws the icon."""

import re
import sys
from importlib.metadata import distribution, files
from pathlib import Path

from PyInstaller.depend.bindepend import binary_dependency_analysis
from PyInstaller.utils.hooks import collect_submodules

from cyborg_gui import __version__
from cyborg_gui.core.language import LANGUAGES
from cyborg_gui.core.resources import FACES, ITALIC_FACES, font_file

root = Path(SPECPATH).parents[1]
sys.path.insert(0, str(root / "packaging"))
from licences.gather import write_licences
from macos_info import info_plist

icon = str(root / "build" / ("cyborg-gui.ico" if sys.platform == "win32" else "cyborg-gui.png"))
fonts = [(str(path), f"{path.parts[-3]}/files") for path in map(font_file, FACES + ITALIC_FACES)]
# tomli's compiled half has a name that changes with each build, and no source imports it.
compiled = [file.name.partition(".")[0] for file in files("tomli") if "__mypyc" in file.parts[0]]
analysis = Analysis(
    [str(Path(SPECPATH) / "entry.py")],
    pathex=[str(root)],
    datas=[
        (str(root / "resources"), "cyborg_gui/resources"),
        (str(root / "docs"), "cyborg_gui/resources/manual"),
        *fonts,
    ],
    # Commands, fonts and reportlab's accelerator are imported by name.
    hiddenimports=[
        *collect_submodules("cyborg_gui"),
        "fontpkg_fira_sans",
        "fontpkg_rajdhani",
        "_rl_accel",
        *compiled,
    ],
    # readline is under the GPL, and nothing here asks for a line. The others are optional imports.
    excludes=["readline", "tkinter", "numpy", "lxml", "setuptools", "PySide6.QtNetwork"],
)
analysis.datas = [
    entry
    for entry in analysis.datas
    if not entry[0].endswith(".qm") or Path(entry[0]).stem.removeprefix("qtbase_") in LANGUAGES
]
if sys.platform == "linux":
    # Qt's GTK theme would bring half of the builder's desktop, which clashes with the user's.
    ours = [
        entry
        for entry in analysis.binaries
        if entry[2] != "SYMLINK"
        and "gtk" not in entry[0]
        and (entry[2] == "EXTENSION" or "/" in entry[0] or entry[0].startswith("libpython"))
    ]
    needed = {entry[0] for entry in binary_dependency_analysis(ours, symlink_suppression_patterns=())}
    analysis.binaries = [
        entry for entry in analysis.binaries if entry[0] in needed or entry[2] == "SYMLINK"
    ]
if sys.platform == "win32":
    # Windows 10 has the C runtime and ICU, and widgets are drawn without OpenGL.
    unneeded = re.compile(r"api-ms-win-|ucrtbase|icu|opengl32sw", re.IGNORECASE)
    analysis.binaries = [entry for entry in analysis.binaries if not unneeded.match(Path(entry[0]).name)]

licences = root / "build" / "licences"
write_licences([*analysis.scripts, *analysis.pure, *analysis.binaries, *analysis.datas], licences)
if sys.platform == "darwin":  # The application is dragged away from what lies beside it.
    analysis.datas += Tree(str(licences), prefix="licences")
archive = PYZ(analysis.pure)


def executable(name, console):
    pictured = None if sys.platform == "linux" else icon
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=pictured)


# A Windows program has either a console or none, so the window gets an executable of its own.
executables = [executable("cyborg-gui", console=sys.platform != "darwin")]
if sys.platform == "win32":
    executables.append(executable("Cyborg GM", console=False))
folder = COLLECT(*executables, analysis.binaries, analysis.datas, name="cyborg-gui")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Cyborg GM.app",
        icon=icon,
        version=__version__,
        bundle_identifier="cyborg-gui",
        info_plist=info_plist(distribution("PySide6-Essentials").read_text("WHEEL")),
    )
