"""Speed and memory, as ratios measured in one run: python -m tests.benchmarks.run [PART...]

It needs Linux. Set QT_QPA_PLATFORM to measure on a real screen.
"""

import os
import sys
import tempfile
from functools import cache
from importlib import import_module
from itertools import chain
from pathlib import Path

from tests.benchmarks import processes, transfers


def main(wanted):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    missed = False
    with tempfile.TemporaryDirectory() as name:
        os.environ["CYBORG_GUI_HOME"], folder = name, Path(name)

        @cache
        def long():
            from tests.benchmarks import ten_years

            return ten_years.make(folder / "ten years.cyborg")

        @cache
        def window():
            from PySide6.QtWidgets import QApplication

            from tests.benchmarks import window

            window.application = QApplication([])
            return window

        @cache
        def notebook():
            from tests.benchmarks.notebook import with_notebook

            return with_notebook(long(), folder / "notebook.cyborg")

        def pages():
            window()
            return import_module("tests.benchmarks.notebook").pages_and_searches(notebook())

        parts = {
            "start": processes.start_up,
            "sheets": lambda: processes.sheets(folder),
            "imports": lambda: processes.imports(folder),
            "opening": lambda: processes.ten_years(long()),
            "notebook": lambda: chain(processes.ten_years(notebook(), "5,000 entries"), pages()),
            "transfers": lambda: transfers.ten_years(folder, long()),
            "evening": lambda: window().long_evening(),
            "attacks": lambda: window().attacks(folder, long()),
            "backups": lambda: window().attacks_during_a_backup(folder, long()),
            "dice": lambda: window().typed_dice(folder),
            "corrections": lambda: window().corrections(),
            "forecast": lambda: chain(
                import_module("tests.benchmarks.forecast").rates(),
                import_module("tests.benchmarks.forecast").events_and_missions(),
                window().attacks_during_a_forecast(),
            ),
            "typing": lambda: window() and import_module("tests.benchmarks.writing").keystrokes(),
            "screens": lambda: window().screens(long()),
            "histories": lambda: import_module("tests.benchmarks.histories").ten_years(long()),
            "catch-up": lambda: window().catch_up(long()),
        }
        for part in wanted or parts:
            for what, ours, theirs, unit, target in parts[part]():
                missed |= (miss := ours > theirs * target)
                figures = f"{ours:7.1f} / {theirs:6.1f} {unit:3} = {ours / theirs:.2f}×"
                print(f"{what:54} {figures}  (at most {target:.3g}×){' MISSED' * miss}", flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
