import io

import pytest
from PIL import Image

from cyborg_gui.core.errors import UserError


@pytest.mark.parametrize(
    ("mode", "size", "fitted"),
    [
        ("RGB", (6000, 8000), (450, 600)),
        ("RGBA", (9000, 10), (600, 1)),
        ("P", (40, 50), (40, 50)),
        ("I;16", (9, 9), (9, 9)),
    ],
)
def test_a_portrait_is_fitted_and_stored_small(campaign, tmp_path, mode, size, fitted):
    Image.new(mode, size).save(tmp_path / "face.png", compress_level=1)
    content = campaign.pictures.get(campaign.pictures.add(tmp_path / "face.png"))
    assert Image.open(io.BytesIO(content)).size == fitted
    assert len(content) < 100_000


def test_a_photograph_is_turned_the_way_it_was_taken(campaign, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (60, 40)).save(tmp_path / "face.jpg", exif=exif)
    content = campaign.pictures.get(campaign.pictures.add(tmp_path / "face.jpg"))
    assert Image.open(io.BytesIO(content)).size == (40, 60)


def test_a_fake_a_truncated_and_a_vast_picture_are_refused(campaign, tmp_path):
    (tmp_path / "fake.png").write_text("not a picture")
    Image.effect_noise((300, 300), 50).save(tmp_path / "cut.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "cut.png").read_bytes()[:2000])
    Image.new("1", (10_001, 10_000)).save(tmp_path / "vast.png")
    for name, cause in (
        ("fake", "not a readable"),
        ("cut", "not a readable"),
        ("vast", "100 megapixels"),
    ):
        with pytest.raises(UserError, match=f"{name}.png.*{cause}"):
            campaign.pictures.add(tmp_path / f"{name}.png")
