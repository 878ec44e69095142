"""The set-up script's decisions. Its real run is the first step of .ci/run."""

import importlib
import subprocess
from pathlib import Path

import pytest


@pytest.fixture
def calls(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent.parent / "packaging")
    made = []
    monkeypatch.setattr(subprocess, "call", lambda command, **_how: made.append(command) or 0)
    return made


@pytest.fixture
def debian(calls, monkeypatch):
    module = importlib.import_module("linux_libraries")
    monkeypatch.setattr(module, "is_present", lambda library: "EGL" not in library)
    monkeypatch.setattr(module.shutil, "which", lambda name: name == "apt-get")
    return module


def test_missing_libraries_are_installed_if_allowed(debian, calls, monkeypatch):
    monkeypatch.setattr(debian, "way_to_root", list)
    debian.install_missing(needs_venv=False)
    assert calls[0][-1].endswith("install -y --no-install-recommends libegl1")


def test_otherwise_the_exact_command_is_printed(debian, calls, monkeypatch):
    monkeypatch.setattr(debian, "way_to_root", lambda: None)
    with pytest.raises(SystemExit, match=r"sudo apt-get update && sudo apt-get install .* libegl1"):
        debian.install_missing(needs_venv=False)
    assert calls == []


def test_once_set_up_starting_installs_nothing(calls, tmp_path, monkeypatch):
    start = importlib.import_module("start")
    monkeypatch.setattr(start, "VENV", tmp_path)
    monkeypatch.setattr(start, "PYTHON", tmp_path / "python")
    (tmp_path / "python").touch()
    (tmp_path / "ready").write_text(start.fingerprint())
    start.main(["--demo"])
    assert calls == [[str(tmp_path / "python"), "-m", "cyborg_gui", "--demo"]]
