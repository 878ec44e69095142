"""Wrap the Windows bundle of dist/ in an installer: python packaging/make_installer.py

It needs NSIS, and runs on any system.
"""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"


def removal_script(bundle: Path) -> str:
    """The uninstaller's commands for exactly these files, with a folder after its contents."""
    lines = []
    for path in sorted(bundle.rglob("*"), reverse=True):
        command = "RMDir" if path.is_dir() else "Delete"
        name = str(PureWindowsPath(path.relative_to(bundle))).replace("$", "$$")
        lines.append(f'{command} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def main() -> None:
    bundle = DIST / "cyborg-gui"
    if not shutil.which("makensis"):
        sys.exit("makensis is missing: install NSIS.")
    if not (bundle / "Cyborg GM.exe").exists():
        sys.exit(f"There is no Windows bundle in {bundle}: run packaging/make_bundle.py first.")
    (BUILD / "remove-files.nsh").write_text(removal_script(bundle), encoding="utf-8")
    version = runpy.run_path(str(ROOT / "cyborg_gui" / "__init__.py"))["__version__"]
    installer = DIST / f"cyborg-gui-{version}-windows-setup.exe"
    defined = {
        "VERSION": version,
        "BUNDLE": bundle,
        "BUILD": BUILD,
        "OUTPUT": installer,
        "KILOBYTES": sum(path.stat().st_size for path in bundle.rglob("*")) // 1024,
    }
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8"]
    options += [f"-D{name}={value}" for name, value in defined.items()]
    script = ROOT / "packaging" / "bundle" / "installer.nsi"
    subprocess.run(["makensis", *options, str(script)], check=True)
    print(installer)


if __name__ == "__main__":
    main()
