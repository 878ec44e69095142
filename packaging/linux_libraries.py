"""The system libraries that Qt's wheels count on, and how each Linux family installs them."""

from __future__ import annotations

import ctypes
import os
import shutil
import subprocess
import sys

INSTALLERS = {
    "apt-get": "apt-get update && apt-get install -y --no-install-recommends",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed --noconfirm",
}

# Each library, then its package for each installer above.
LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
    "libbrotlidec.so.1": ("libbrotli1", "libbrotli", "brotli"),
    "libcups.so.2": ("libcups2", "cups-libs", "libcups"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5-libs", "krb5"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb", "libxcb"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
}


def is_present(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_command(installer: str, libraries: list[str], needs_venv: bool) -> str:
    column = list(INSTALLERS).index(installer)
    packages = {LIBRARIES[library][column] for library in libraries}
    if needs_venv and installer == "apt-get":  # Debian ships Python without it.
        packages.add(f"python{sys.version_info.major}.{sys.version_info.minor}-venv")
    return f"{INSTALLERS[installer]} {' '.join(sorted(packages))}"


def way_to_root() -> list[str] | None:
    """What to put before a command, if it can be run as root without asking for anything."""
    if os.geteuid() == 0:
        return []
    sudo = ["sudo", "-n"]
    allowed = shutil.which("sudo") and not subprocess.call(
        [*sudo, "true"], stderr=subprocess.DEVNULL
    )
    return sudo if allowed else None


def install_missing(needs_venv: bool) -> None:
    missing = [library for library in LIBRARIES if not is_present(library)]
    if not (missing or needs_venv):
        return
    installer = next((name for name in INSTALLERS if shutil.which(name)), None)
    if installer is None:
        wanted = ", ".join([*missing, *["Python's venv module"] * needs_venv])
        sys.exit(f"Install the packages that provide these, then start again: {wanted}")
    command = install_command(installer, missing, needs_venv)
    root = way_to_root()
    quiet = ["env", "DEBIAN_FRONTEND=noninteractive"]
    if root is None or subprocess.call([*root, *quiet, "sh", "-c", command]):
        as_root = "sudo " + command.replace("&& ", "&& sudo ")
        sys.exit(
            f"Some system packages are missing. Run this, then start again:\n\n    {as_root}\n"
        )
