"""Install, upgrade, use and uninstall, on Windows: python packaging/check_installer.py

It changes this user's Start menu and registry, and puts them back.
"""

import ctypes
import os
import shutil
import subprocess
import sys
import tempfile
import winreg
from pathlib import Path

from desktops.desktop import PATIENCE, until

assert sys.platform == "win32"

from desktops.windows import Windows  # noqa: E402

from cyborg_gui import __version__  # noqa: E402

DIST = Path(__file__).resolve().parent.parent / "dist"
INSTALLER = DIST / f"cyborg-gui-{__version__}-windows-setup.exe"
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Cyborg GM.lnk")
DEFAULT_FOLDER = Path(os.environ["LOCALAPPDATA"], "Programs", "Cyborg GM")
LISTED = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\cyborg-gui"
EXTENSION = r"Software\Classes\.cyborg"
FILE_TYPE = r"Software\Classes\CyborgGM.Campaign"
REFUSED = 2


def registry(key: str, name: str = "") -> str | None:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return str(winreg.QueryValueEx(opened, name)[0])
    except FileNotFoundError:
        return None


def contents(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def install(folder: Path | None = None) -> int:
    # One string, as NSIS wants a folder last and without quotes, even if it has spaces.
    where = f" /D={folder}" if folder else ""
    return subprocess.call(f'"{INSTALLER}" /S{where}', timeout=PATIENCE * 5)


def check_installed(folder: Path, users_files: set[Path]) -> None:
    program = folder / Windows.windowed
    assert contents(folder) == contents(DIST / "cyborg-gui") | {Path("uninstall.exe")} | users_files
    assert SHORTCUT.exists()
    assert registry(LISTED, "DisplayVersion") == __version__
    assert registry(LISTED, "InstallLocation") == str(folder)
    assert registry(EXTENSION) == "CyborgGM.Campaign"
    assert registry(rf"{FILE_TYPE}\DefaultIcon") == f"{program},0"
    assert registry(rf"{FILE_TYPE}\shell\open\command") == f'"{program}" "%1"'


def is_running(program: Path) -> bool:
    try:
        program.open("ab").close()
    except PermissionError:
        return True
    return False


def close_window(desktop: Windows, folder: Path) -> None:
    desktop.focus("Cyborg GM")
    desktop.press("ctrl+q")
    until("the program to end", lambda: not is_running(folder / Windows.windowed))


def double_click(file: Path) -> None:
    if not hasattr(ctypes.WinDLL("ntdll"), "wine_get_version"):
        os.startfile(file)
        return
    # Windows merges the user's file types with the machine's. Wine 8 reads only the machine's.
    for key in (EXTENSION, FILE_TYPE):
        subprocess.check_output(["reg", "copy", rf"HKCU\{key}", rf"HKLM\{key}", "/s", "/f"])
    try:
        os.startfile(file)
    finally:
        for key in (EXTENSION, FILE_TYPE):
            subprocess.check_output(["reg", "delete", rf"HKLM\{key}", "/f"])


def check_opening(desktop: Windows, folder: Path, campaign: Path) -> None:
    """From the Start menu, then by a double click. Meanwhile, nothing may replace the program."""
    os.startfile(SHORTCUT)
    close_window(desktop, folder)
    double_click(campaign)
    desktop.focus(" – Cyborg GM")  # With no campaign, the title is the program's name alone.
    before = contents(folder / "_internal")
    assert install() == REFUSED
    assert subprocess.call(f'"{folder / "uninstall.exe"}" /S _?={folder}') == REFUSED
    assert contents(folder / "_internal") == before
    close_window(desktop, folder)


def uninstall(folder: Path) -> None:
    subprocess.run(registry(LISTED, "QuietUninstallString") or "", check=True)
    # It has only started a copy of itself, whose last act is to leave the list of programs.
    until("the uninstaller", lambda: registry(LISTED, "DisplayName") is None)
    assert not (folder / Windows.windowed).exists()
    assert not SHORTCUT.exists()
    assert registry(EXTENSION) is None
    assert registry(FILE_TYPE) is None


def check(desktop: Windows) -> None:
    assert install() == 0
    check_installed(DEFAULT_FOLDER, set())

    # An upgrade removes all that the older version installed, as a change of folder shows.
    folder = desktop.home / "Mes jeux de rôle"
    assert install(folder) == 0
    assert not DEFAULT_FOLDER.exists()

    demo = next(folder.rglob("cyborg/demo.cyborg"))
    campaigns = {Path("Équipe du jeudi.cyborg"), Path("licences/misplaced.cyborg")}
    for campaign in campaigns:
        shutil.copy(demo, folder / campaign)
    assert install() == 0
    check_installed(folder, campaigns)

    check_opening(desktop, folder, folder / "Équipe du jeudi.cyborg")
    data = desktop.home / "data"
    saved = contents(data)
    assert Path("settings.json") in saved
    assert Path("errors.log") not in saved
    uninstall(folder)
    assert contents(folder) == campaigns
    assert contents(data) == saved


def main() -> None:
    if registry(LISTED, "InstallLocation"):
        sys.exit("Cyborg GM is installed for this user, and the check would remove it.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        desktop = Windows(Path(scratch).resolve())
        # The shell starts programs with our own environment.
        os.environ.clear()
        os.environ.update(desktop.environment)
        try:
            check(desktop)
        finally:
            if left := registry(LISTED, "QuietUninstallString"):
                subprocess.call(left)
    print("It installed, upgraded, opened a campaign, and uninstalled without the campaigns.")


if __name__ == "__main__":
    main()
