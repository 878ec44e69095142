"""Whole processes: starting, printing and importing."""

import statistics
import subprocess
import sys
import time
from pathlib import Path

STARTS, COMMANDS = 21, 3
SAMPLES = Path(__file__).parents[1] / "samples"

# Not ru_maxrss, which a child inherits from this process.
_PEAK = "open('/proc/self/status').read().split('VmHWM:')[1].split()[0]"
# In place of its event loop, each child paints its window and reports.
_CHILD = (
    """
import os
from PySide6.QtWidgets import QApplication, QMainWindow
def painted(app):
    app.processEvents()
    next(w for w in app.topLevelWidgets() if isinstance(w, QMainWindow)).repaint()
    print("""
    + _PEAK
    + """, flush=True)
    os._exit(0)
QApplication.exec = painted
"""
)
_EMPTY = (
    _CHILD + "app = QApplication([]); w = QMainWindow(); w.resize(1366, 700); w.show(); app.exec()"
)
_DEMO = "from cyborg_gui.cli import main" + _CHILD + "main(['--demo', '--lang', 'fr'])"


def launch(script):
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as child:
        memory = int(child.stdout.readline()) / 1024
        return (time.perf_counter() - began) * 1000, memory


def start_up():
    runs = [(*launch(_EMPTY), *launch(_DEMO)) for _run in range(STARTS + 1)][1:]
    empty_time, empty_memory, demo_time, demo_memory = map(
        statistics.median, zip(*runs, strict=True)
    )
    yield "--demo painted, time", demo_time, empty_time, "ms", 2.5
    yield "--demo painted, memory", demo_memory, empty_memory, "MiB", 1.8


def ten_years(path, what="ten years"):
    opening = _DEMO.replace("'--demo'", repr(str(path)))
    runs = [(*launch(_DEMO), *launch(opening)) for _run in range(STARTS // 2)][1:]
    demo_time, demo_memory, time_, memory = map(statistics.median, zip(*runs, strict=True))
    yield f"{what} opened against the demo, time", time_, demo_time, "ms", 1.3
    yield f"{what} opened against the demo, memory", memory, demo_memory, "MiB", 1.3


def command(*arguments):
    """The whole process: milliseconds and MiB."""
    script = (
        "import contextlib, io; from cyborg_gui.cli import main\n"
        "with contextlib.redirect_stdout(io.StringIO()):\n"
        f"    assert not main({list(map(str, arguments))})\n"
        f"print({_PEAK})"
    )
    return launch(script)


def medians(measure):
    return map(statistics.median, zip(*(measure(run) for run in range(COMMANDS)), strict=True))


def sheets(folder):
    def pregen(count):
        return command("pregen", "-n", count, "--seed", 1, "-o", folder / f"{count}.pdf")[0]

    one, hundred = medians(lambda _run: (pregen(1), pregen(100)))
    yield "100 sheets against one, time", hundred, one, "ms", 10
    yield (
        "a sheet against its ceiling, size",
        (folder / "1.pdf").stat().st_size / 1000,
        150,
        "kB",
        1,
    )


def imports(folder):
    header, *rows = (SAMPLES / "foes.csv").read_text(encoding="utf-8").splitlines()

    def bring(count, run):
        lines = [header, *(f"{n} {rows[n % len(rows)]}" for n in range(count))]
        (folder / "foes.csv").write_text("\n".join(lines), encoding="utf-8")
        return command("import", folder / f"{count}-{run}.cyborg", folder / "foes.csv")

    few_time, few_memory, time_, memory = medians(lambda run: (*bring(200, run), *bring(2000, run)))
    yield "importing 2,000 foes against 200, time", time_, few_time, "ms", 10
    yield "importing 2,000 foes against 200, memory", memory, few_memory, "MiB", 2
