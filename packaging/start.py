"""Set everything up, then open Cyborg GM or run its tests. It needs only Python.

python packaging/start.py [arguments of cyborg-gui]
python packaging/start.py --test [arguments of pytest]
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from linux_libraries import install_missing

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def fingerprint() -> str:
    """Changes when an update, or a move of the folder, calls for setting up again."""
    sources = [ROOT / "pyproject.toml", *sorted(ROOT.glob("resources/translations/*.po"))]
    return hashlib.sha256(b"".join([bytes(ROOT), *map(Path.read_bytes, sources)])).hexdigest()


def set_up(testing: bool) -> None:
    stamp = VENV / ("ready-to-test" if testing else "ready")
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint():
        return
    print("Setting up Cyborg GM. This needs the network, once.", flush=True)
    if sys.platform == "linux":
        install_missing(needs_venv=find_spec("ensurepip") is None)
    if not (PYTHON.exists() and (VENV / "ready").exists()):
        subprocess.run([sys.executable, "-m", "venv", "--clear", str(VENV)], check=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--quiet"]
    # The tests import a small part of their tools: compiling all of them takes longer than that.
    project = ["--no-compile", "-e", ".[dev]"] if testing else ["-e", "."]
    if subprocess.call([*pip, *project], cwd=ROOT) == 0:
        for done in (stamp, VENV / "ready"):
            done.write_text(fingerprint())
    elif stamp.exists():
        print("The update could not be set up; going on with what is installed.", file=sys.stderr)
    else:
        sys.exit("The set-up failed: see the message above. Is the network reachable?")


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Cyborg GM needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["--test"]
    set_up(testing)
    if testing:
        return subprocess.call([str(PYTHON), "-m", "pytest", *arguments[1:]], cwd=ROOT)
    # Ctrl+C reaches the program too, which ``call`` would kill before it has put its work away.
    former = signal.signal(signal.SIGINT, lambda _number, _frame: None)
    try:
        return subprocess.call([str(PYTHON), "-m", "cyborg_gui", *arguments])
    finally:
        signal.signal(signal.SIGINT, former)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
