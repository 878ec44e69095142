"""Ten years of play on their way out and back in: memory, and how long the window is deaf.

Each measure has a process of its own, which runs this module.
"""

import json
import shutil
import subprocess
import sys
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from cyborg_gui.games import load_game
from cyborg_gui.reports.recap import mark_recap_seen
from cyborg_gui.store.campaign import Campaign
from tests.benchmarks import processes

EXPORTS = {".json": None, ".xlsx": "missions", ".csv": "missions", ".md": None, ".pdf": None}
MIB = 1 << 20
LONGEST_PAUSE_MS = 2000


def ten_years(folder, campaign):
    file = folder / "ten years.json"
    processes.command("export", campaign, "-o", file)
    size = file.stat().st_size / MIB
    targets = {"a new campaign": None, "the demo": load_game("cyborg").demo, "itself": campaign}
    for number, (name, model) in enumerate(targets.items()):
        path = folder / f"target {number}.cyborg"
        if model:
            shutil.copy(model, path)
        _time, memory = processes.command("import", path, file, "--on-conflict", "replace")
        yield f"ten years into {name}, memory", memory, size, "MiB", 10
        if model:
            shutil.copy(model, path)
        memory, gap = _in_a_window("import", path if model else "", file)
        yield f"ten years into {name}, in the window, memory", memory, size, "MiB", 10
        yield f"ten years into {name}, longest pause", gap, LONGEST_PAUSE_MS, "ms", 1
    with_undo_step = folder / "target 1.cyborg"
    with closing(Campaign.open(with_undo_step)) as imported:
        mark_recap_seen(imported)  # So that it opens on the same screen as the demo.
    for what, *figures in processes.ten_years(with_undo_step):
        yield what.replace("ten years", "imported years"), *figures
    for suffix in EXPORTS:
        _memory, gap = _in_a_window("export", campaign, folder / f"out{suffix}")
        yield f"ten years as {suffix}, longest pause", gap, LONGEST_PAUSE_MS, "ms", 1


def _in_a_window(*arguments):
    """The peak of memory in MiB, and the longest wait for a turn of the event loop in ms."""
    command = [sys.executable, "-m", __name__, *map(str, arguments)]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def _measure(direction, campaign, file):
    from PySide6.QtWidgets import QApplication

    from cyborg_gui.app import open_window
    from cyborg_gui.exchange.exporting import export
    from cyborg_gui.ui.settings import Settings
    from cyborg_gui.ui.widgets import file_dialogs, saving

    application = QApplication([])
    Settings().set(reopen=False)
    window = open_window(Path(campaign) if campaign else None, language="en")
    window.library.wait_for_backup()
    application.processEvents()
    turns = [time.perf_counter()]
    process_events = QApplication.processEvents

    def turn():
        turns.append(time.perf_counter())
        process_events()

    QApplication.processEvents = turn
    if direction == "import":
        window.import_files([file])
        turn()
        screen = window.workspace.current_screen
        screen._decide("replace", for_all=True)
        screen._import()
    else:
        session = window.library.session
        file_dialogs.file_to_save = lambda *_asked: file
        wanted = session.campaign, session.game, file.suffix, EXPORTS[file.suffix]
        saving.save_as(window, session, "", file.suffix, lambda: export(*wanted))
    turn()
    window.library.release()
    peak = Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
    longest = max(later - earlier for earlier, later in pairwise(turns))
    print(json.dumps([int(peak) / 1024, longest * 1000]))


if __name__ == "__main__":
    _measure(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
