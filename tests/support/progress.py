"""Makes any work count as long, so that its progress can be watched with no waiting."""

from cyborg_gui.core import progress


def watch_every_step(monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_CALLS", 0)


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
