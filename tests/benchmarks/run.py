"""Speed and memory, as ratios measured in one run: python -m tests.benchmarks.run

It needs Linux or macOS. Set QT_QPA_PLATFORM to measure on a real screen.
"""

import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

STARTS, ATTACKS, COMMANDS = 25, 400, 3
SAMPLES = Path(__file__).parents[1] / "samples"

# In place of its event loop, each child paints its window and reports.
_CHILD = """
import os, resource
from PySide6.QtWidgets import QApplication, QMainWindow
def painted(app):
    app.processEvents()
    next(w for w in app.topLevelWidgets() if isinstance(w, QMainWindow)).repaint()
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, flush=True)
    os._exit(0)
QApplication.exec = painted
"""
_EMPTY = (
    _CHILD + "app = QApplication([]); w = QMainWindow(); w.resize(1366, 700); w.show(); app.exec()"
)
_DEMO = "from cyborg_gui.cli import main" + _CHILD + "main(['--demo', '--lang', 'fr'])"


def launch(script):
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as child:
        memory = int(child.stdout.readline()) / (1024**2 if sys.platform == "darwin" else 1024)
        return (time.perf_counter() - began) * 1000, memory


def start_up():
    runs = [(*launch(_EMPTY), *launch(_DEMO)) for _run in range(STARTS + 1)][1:]
    empty_time, empty_memory, demo_time, demo_memory = map(
        statistics.median, zip(*runs, strict=True)
    )
    yield "--demo painted, time", demo_time, empty_time, "ms", 3
    yield "--demo painted, memory", demo_memory, empty_memory, "MiB", 2


def command(*arguments):
    """The whole process: milliseconds and MiB."""
    script = (
        "import contextlib, io, resource; from cyborg_gui.cli import main\n"
        "with contextlib.redirect_stdout(io.StringIO()):\n"
        f"    assert not main({list(map(str, arguments))})\n"
        "print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"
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


def attack(folder):
    from PySide6.QtWidgets import QApplication

    from cyborg_gui.app import open_window

    app = QApplication([])
    window = open_window(demo=True, language="fr")
    window.resize(1366, 700)
    app.processEvents()
    session, screen = window.library.session, window.workspace.current_screen
    session.dice.seed(1)
    assert len(screen.tracker.aim.field.places) == 12
    bare = sqlite3.connect(folder / "bare.sqlite", isolation_level=None)
    bare.executescript("PRAGMA synchronous = FULL; CREATE TABLE rows (body)")

    def timed(work):
        began = time.perf_counter()
        work()
        app.processEvents()
        return (time.perf_counter() - began) * 1000

    def commit_and_repaint():
        bare.execute("INSERT INTO rows VALUES ('x')")
        window.update()

    def attack_and_repaint():
        screen.tracker.panel.attack.dice.go.click()
        window.update()

    attacks, baselines = [], []
    for number in range(1, ATTACKS + 1):
        logged = session.campaign.log.next_id()
        attacks.append(timed(attack_and_repaint))
        assert session.campaign.log.next_id() > logged
        baselines.append(timed(commit_and_repaint))
        if number % 3 == 0:  # Take them back, so that the fight never runs out of targets.
            timed(lambda: [session.campaign.undo() for _attack in range(3)])
    window.library.release()
    ours, theirs = (statistics.quantiles(times, n=20)[-1] for times in (attacks, baselines))
    yield "attack with 12 combatants, 95th percentile", ours, theirs, "ms", 3


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CYBORG_GUI_HOME"] = folder
        rows = [*start_up(), *sheets(Path(folder)), *imports(Path(folder)), *attack(Path(folder))]
    for what, ours, theirs, unit, target in rows:
        figures = f"{ours:7.1f} / {theirs:6.1f} {unit:3}"
        print(f"{what:44} {figures} = {ours / theirs:.2f}×  (at most {target}×)")
    return any(ours > theirs * target for _what, ours, theirs, _unit, target in rows)


if __name__ == "__main__":
    sys.exit(main())
