"""At the window: attacks, screens, searching, and a long evening."""

import gc
import os
import sqlite3
import statistics
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cyborg_gui.app import open_window
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.forecast.workers import Forecast
from cyborg_gui.play.corrections.correction import Correction
from cyborg_gui.ui.missions.log_browser import LogBrowser

ATTACKS, ACTIONS = 300, 5000


@contextmanager
def opened(path=None):
    window = open_window(path, demo=path is None, language="fr")
    window.resize(1366, 700)
    window.library.wait_for_backup()
    window.library.session.dice.seed(1)
    window.workspace.show_screen("fight")
    QApplication.processEvents()
    gc.freeze()  # As the program does once it has started.
    yield window
    window.library.release()
    window.hide()


def timed(work):
    began = time.perf_counter()
    work()
    QApplication.processEvents()
    return (time.perf_counter() - began) * 1000


def attack(window, number):
    """Its time. Every third takes the three back, so that the fight never runs out of targets."""
    campaign = window.library.session.campaign
    logged = campaign.log.next_id()

    def click():
        window.workspace.current_screen.tracker.panel.dice.go.click()
        window.update()

    took = timed(click)
    assert campaign.log.next_id() > logged
    if number % 3 == 2:
        timed(lambda: [campaign.undo() for _attack in range(3)])
    return took


def crowd(window):
    session = window.library.session
    foe = session.game.rules.bestiary.everyone(session.campaign)[0]
    session.game.rules.fights.add_foes(session.campaign, session.campaign.info.fight, foe, 108)
    assert len(window.workspace.current_screen.tracker.arena.places) == 120


def attacks(folder, long):
    """The four take turns, so that each meets the same moods of the machine."""
    bare = sqlite3.connect(folder / "bare.sqlite", isolation_level=None)
    bare.executescript("PRAGMA synchronous = FULL; CREATE TABLE rows (body)")
    with opened() as usual, opened(long) as old, opened() as crowded:
        assert len(usual.workspace.current_screen.tracker.arena.places) == 12
        crowd(crowded)

        def commit_and_repaint():
            bare.execute("INSERT INTO rows VALUES ('x')")
            usual.update()

        runs = [
            (*(attack(w, n) for w in (usual, old, crowded)), timed(commit_and_repaint))
            for n in range(ATTACKS)
        ]
    usual, old, crowded, base = (
        statistics.quantiles(times, n=20)[-1] for times in zip(*runs, strict=True)
    )
    yield "an attack against a commit and a repaint", usual, base, "ms", 2
    yield "an attack after ten years, against that", old, usual, "ms", 1.5
    yield "an attack among 120, against that", crowded, usual, "ms", 3


def typed_dice(folder):
    """Both dice of a hit that is not dodged, from Enter to the paint. The second saves it."""
    bare = sqlite3.connect(folder / "bare dice.sqlite", isolation_level=None)
    bare.executescript("PRAGMA synchronous = FULL; CREATE TABLE rows (body)")
    times, base = [], []
    with opened() as window:
        session = window.library.session
        session.referee.typist = "everybody"
        field = window.workspace.current_screen.tracker.panel.dice.field

        def enter():
            QTest.keyClick(field, Qt.Key.Key_Return)
            window.update()

        def commit_and_repaint():
            bare.execute("INSERT INTO rows VALUES ('x')")
            window.update()

        for _attack in range(ATTACKS // 2):
            logged = session.campaign.log.next_id()
            for die in ("11", "99"):
                field.setText(die)
                times.append(timed(enter))
                base.append(timed(commit_and_repaint))
            assert session.campaign.log.next_id() > logged
            timed(session.campaign.undo)
    ours, theirs = (statistics.quantiles(each, n=20)[-1] for each in (times, base))
    yield "a typed die against a commit and a repaint", ours, theirs, "ms", 2


def corrections():
    """The first die of an attack 30 steps back: rewinding, replaying, saving and the repaint."""
    with opened() as window:
        session = window.library.session
        campaign = session.campaign
        tracker = window.workspace.current_screen.tracker
        step = campaign.history.next_id()
        tracker.panel.dice.go.click()
        while len(campaign.history.since(step)) <= 30 or tracker.presenter.all_done():
            if tracker.presenter.all_done():
                tracker.presenter.go_on()
            else:
                tracker.panel.dice.go.click()

        def correct(die):
            correction = Correction(campaign, step, session.dice.answer)
            (played,) = correction.plays_of(step)
            first = played.answered[0]
            kept = played.kept | {first.key: first.kept((die,))}
            correction.rewrite(step, [replace(played, kept=kept)])
            correction.apply()
            assert len(correction.replay.outcomes) > 30
            window.update()

        times, attacks = [], []
        for die in range(1, 101):
            attacks.append(attack(window, 0))
            timed(campaign.undo)
            top = campaign.history.to_undo()
            times.append(timed(partial(correct, die)))
            if campaign.history.to_undo() != top:  # One of the hundred is the die that fell.
                timed(campaign.undo)
    ours, theirs = (statistics.quantiles(each, n=20)[-1] for each in (times, attacks))
    yield "a correction 30 steps back, against an attack", ours, theirs, "ms", 5


def attacks_during_a_forecast():
    """In turns of 30. The workers are kept busy, which is worse than the panel's own pauses."""
    times = {False: [], True: []}
    with opened() as window:
        tracker = window.workspace.current_screen.tracker
        tactics = window.library.session.game.rules.tactics(tracker.arena, Fire())
        Forecast(tactics, 50).is_over(wait=None)
        for busy in (False, True) * (ATTACKS // 30):
            forecast = Forecast(tactics, 10**6 * busy)
            times[busy] += [attack(window, number) for number in range(30)]
            forecast.cancel()
            time.sleep(0.2)
    usual, meanwhile = (statistics.quantiles(each, n=20)[-1] for each in times.values())
    yield "an attack during a forecast, against one without", meanwhile, usual, "ms", 1.5


def attacks_during_a_backup(folder, long):
    """In turns of 30. One backup follows another, each copied to a second folder too."""
    times = {False: [], True: []}
    with opened(long) as window:
        library = window.library
        library.watch.set_second_folder(folder)
        for busy in (False, True) * (ATTACKS // 30):
            for number in range(30):
                if busy and not library.watch._background._last.is_alive():
                    library.watch._keeper.catch_up()
                times[busy].append(attack(window, number))
            library.wait_for_backup()
        library.watch.set_second_folder(None)
    usual, meanwhile = (statistics.quantiles(each, n=20)[-1] for each in times.values())
    yield "an attack during a ten-year backup, against one without", meanwhile, usual, "ms", 1.5
    yield "the slowest of them", max(times[True]), 100, "ms", 1


def screens(long):
    with opened(long) as window:
        space = window.workspace
        while space.build_ahead():  # As it does by itself in its first seconds.
            QApplication.processEvents()
        rounds = [
            {id_: timed(lambda id_=id_: space.show_screen(id_)) for id_ in space.rail}
            for _round in range(6)
        ]
        usual = {id_: statistics.median(each[id_] for each in rounds[1:]) for id_ in space.rail}
        for what, times in (("changing screen", usual), ("a first visit", rounds[0])):
            slowest = max(times, key=times.get)
            yield f"{what} after ten years, at worst ({slowest})", times[slowest], 100, "ms", 1
        space.show_screen("missions")
        space.current_screen.tabs.edited.emit("log")
        browser = space.current_screen.findChild(LogBrowser)
        browser.everywhere.setChecked(True)
        words = ("vega", "touche garde", "introuvable", "e")
        times = [
            [timed(lambda w=w: browser.search.setText(w)) for w in words] for _round in range(5)
        ]
        yield (
            "searching the ten-year log, at worst",
            max(map(statistics.median, zip(*times, strict=True))),
            100,
            "ms",
            1,
        )


def catch_up(long):
    """Its first visit, which no idle time prepares. Then again with all 200 back in service."""
    for what, recalled in (("", False), (", with everyone in service", True)):
        times = []
        for _round in range(3):
            with opened(long) as window:
                session = window.library.session
                everyone = session.campaign.all(session.game.rules.roster.kind)
                if recalled:
                    with session.campaign.change(lambda: "Recall") as change:
                        change.put(*(replace(each, retired=False) for each in everyone))
                    QApplication.processEvents()
                times.append(timed(lambda: window.workspace.show_screen("catch_up")))
                if recalled:
                    session.campaign.undo()
        yield f"catch-up after ten years{what}", statistics.median(times), 100, "ms", 1


def _resident():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def long_evening():
    with opened() as window:
        before = _resident()
        for number in range(ACTIONS // 2):  # As many undos go with them.
            attack(window, number)
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        yield "growth over 5,000 actions", _resident() - before, 20, "MiB", 1
