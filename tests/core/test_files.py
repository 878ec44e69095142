import os
import stat
import sys

import pytest

from cyborg_gui.cli import main
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.files import write_whole
from tests.support.held_files import held_by_a_viewer, not_replaceable


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.mark.parametrize(("name", "winerror"), [("foes.pdf", 5), ("foes.xlsx", 32)])
def test_a_file_open_in_another_program_is_left_as_it_was(campaign, folder, capsys, name, winerror):
    (path := folder / name).write_bytes(b"old")
    command = ["export", str(campaign.path), "--only", "foes", "-o", str(path)]
    with held_by_a_viewer(path, winerror):
        assert main(command) == 1
    assert f"{name}”: it is open in another program" in capsys.readouterr().err
    assert [each.read_bytes() for each in folder.iterdir()] == [b"old"]
    assert main(command) == 0
    assert path.read_bytes() != b"old"


def test_no_viewer_is_blamed_for_a_read_only_file(folder):
    """Closing the viewer would not help."""
    (path := folder / "sheet.pdf").write_bytes(b"old")
    path.chmod(stat.S_IREAD)
    with held_by_a_viewer(path), pytest.raises(UserError, match="the file is read-only"):
        write_whole(path, b"new")
    assert [each.read_bytes() for each in folder.iterdir()] == [b"old"]


def test_no_viewer_is_blamed_for_a_folder(folder):
    (path := folder / "sheet.pdf").mkdir()
    with not_replaceable(path), pytest.raises(UserError, match="it is a folder"):
        write_whole(path, b"new")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot flush a folder")
def test_the_content_is_flushed_and_then_the_folder_with_the_new_name(folder, monkeypatch):
    flushed = []

    def note(descriptor):
        is_folder = os.path.samestat(os.fstat(descriptor), folder.stat())
        flushed.append(("folder" if is_folder else "file", (folder / "new").exists()))

    monkeypatch.setattr(os, "fsync", note)
    write_whole(folder / "new", b"content")
    assert flushed == [("file", False), ("folder", True)]
