"""Test, build and try the Windows version on Linux: python3 packaging/under_wine.py [STEP ...]

With no step, it runs them all. What follows "--" is passed to pytest.
"""

import argparse
import shutil
import subprocess
import sys
import time
from contextlib import nullcontext
from pathlib import Path

from virtual_screen import virtual_screen
from wine.machine import Wine
from wine.set_up import ROOT, install_copy, set_up

STEPS = ("tests", "bundle", "check-bundle", "installer", "check-installer")
TOOLS = {
    "git": "git",
    "wine": "wine and wine64",
    "as": "binutils",
    "ld": "binutils",
    "objcopy": "binutils",
    "objdump": "binutils",
    "makensis": "nsis",
    "Xvfb": "xvfb",
    "micromamba": "conda-forge's micromamba",
}
"""Each with the package that has it."""


def require_tools() -> None:
    missing = [
        f"{tool} (from {package})" for tool, package in TOOLS.items() if not shutil.which(tool)
    ]
    if missing:
        sys.exit(f"Install these, then start again: {', '.join(missing)}.")


def run_step(step: str, wine: Wine, for_pytest: list[str]) -> None:
    built = wine.folder / "bundle"
    if step == "tests":
        wine.python("-u", "-m", "pytest", *for_pytest, project=install_copy(wine, "tests"))
    elif step == "bundle":
        wine.python("packaging/make_bundle.py", project=install_copy(wine, built.name))
    elif not (built / "dist").is_dir():
        sys.exit(f'The step "{step}" needs the step "bundle" first.')
    elif step == "check-bundle":
        wine.python("packaging/check_bundle.py", project=built)
    elif step == "installer":
        subprocess.run([sys.executable, built / "packaging" / "make_installer.py"], check=True)
    else:
        wine.python("packaging/check_installer.py", project=built)


def parse(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=", ".join(STEPS))
    parser.add_argument(
        "--folder",
        type=Path,
        default=ROOT / "build" / "wine",
        help="where to keep Windows Python between runs, and to build (default: build/wine)",
    )
    parser.add_argument("--display", help="an X display to watch on (default: an unseen one)")
    options = parser.parse_args(words)
    if unknown := set(options.steps) - set(STEPS):
        parser.error(f"there is no step {', '.join(sorted(unknown))}")
    return options


def main(words: list[str]) -> None:
    ours = words.index("--") if "--" in words else len(words)
    options = parse(words[:ours])
    require_tools()
    options.folder.mkdir(parents=True, exist_ok=True)
    with nullcontext(options.display) if options.display else virtual_screen() as display:
        wine = Wine(options.folder.resolve(), display)
        step = "set-up"
        try:
            set_up(wine)
            for step in options.steps or STEPS:
                start = time.monotonic()
                run_step(step, wine, words[ours + 1 :])
                print(f"== {step}: passed in {time.monotonic() - start:.0f} s", flush=True)
        except subprocess.CalledProcessError as error:
            sys.exit(f"== {step}: failed, with status {error.returncode}")


if __name__ == "__main__":
    main(sys.argv[1:])
