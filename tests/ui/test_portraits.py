from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog

from cyborg_gui.store.pictures import PORTRAIT, fitted
from cyborg_gui.ui.widgets.portrait import Portrait
from tests.support.tour import go

SAMPLES = Path(__file__).parent.parent / "samples" / "pictures"


def portraits(gm):
    characters = gm.campaign.all(gm.session.game.rules.roster.kind)
    return [gm.campaign.pictures.get(character.portrait) for character in characters]


def choose_portrait(gm):
    gm.click(gm.visible(Portrait)[0])
    gm.pick("Choose a picture")


@pytest.mark.parametrize("suffix", [".heic", ".avif"])
def test_a_phones_picture_is_offered_and_taken_and_a_cut_one_refused(
    gm, choose_file, monkeypatch, tmp_path, suffix
):
    whole = (SAMPLES / f"portrait{suffix}").read_bytes()
    (path := tmp_path / f"IMG_0042{suffix.upper()}").write_bytes(whole)
    filters = []
    choose_file(path)
    monkeypatch.setattr(QFileDialog, "exec", lambda box: filters.extend(box.nameFilters()) or 1)
    go(gm.start(demo=True), "squad")
    choose_portrait(gm)
    assert f"*{suffix} *{path.suffix}" in filters[0]
    taken = portraits(gm)
    assert fitted(path, PORTRAIT) in taken

    path.write_bytes(whole[:-200])
    choose_portrait(gm)
    assert f"{path.name}” is not a readable picture" in gm.message
    assert portraits(gm) == taken
