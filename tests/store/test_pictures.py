import io
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtGui import QColorSpace

from cyborg_gui.core.errors import UserError
from cyborg_gui.store.pictures import PORTRAIT, fitted

SAMPLES = Path(__file__).parent.parent / "samples" / "pictures"
BRICK = (200, 90, 60)
BRICK_OF_DISPLAY_P3 = (216, 81, 49)
"""What the same three numbers mean in a phone's wider gamut."""


def stored(path):
    return Image.open(io.BytesIO(fitted(path, PORTRAIT)))


def colour(expected):
    return pytest.approx(expected, abs=4)


@pytest.mark.parametrize(
    ("mode", "size", "smaller"),
    [
        ("RGB", (6000, 8000), (450, 600)),
        ("RGBA", (9000, 10), (600, 1)),
        ("P", (40, 50), (40, 50)),
        ("I;16", (9, 9), (9, 9)),
    ],
)
def test_a_portrait_is_fitted_and_stored_small(campaign, tmp_path, mode, size, smaller):
    Image.new(mode, size).save(tmp_path / "face.png", compress_level=1)
    content = campaign.pictures.get(campaign.pictures.add(tmp_path / "face.png"))
    assert Image.open(io.BytesIO(content)).size == smaller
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


def test_a_heic_and_an_avif_give_the_same_portrait():
    heic = stored(SAMPLES / "portrait.heic")
    avif = stored(SAMPLES / "portrait.avif")
    assert heic.size == avif.size
    assert heic.resize((1, 1)).getpixel((0, 0)) == colour(avif.resize((1, 1)).getpixel((0, 0)))


def test_a_phones_picture_is_turned_once_though_it_says_so_twice(tmp_path):
    """The turn is in the container, and again in the EXIF data."""
    lying = Image.new("RGB", (128, 64), "blue")
    lying.paste("red", (0, 0, 64, 64))
    exif = Image.Exif()
    exif[0x0112] = 6
    lying.save(tmp_path / "turned.avif", exif=exif, quality=95)
    for path in (tmp_path / "turned.avif", SAMPLES / "turned.heic"):
        picture = stored(path)
        assert picture.size == (64, 128)
        assert picture.getpixel((32, 16)) == colour((255, 0, 0))
        assert picture.getpixel((32, 112)) == colour((0, 0, 255))
        assert not picture.getexif()


@pytest.mark.parametrize("name", ["ten_bits_alpha.heic", "ten_bits_alpha.avif"])
def test_ten_bits_keep_their_colour_and_what_is_transparent_is_white(name):
    picture = stored(SAMPLES / name)
    assert picture.getpixel((8, 32)) == colour(BRICK)
    assert picture.getpixel((56, 32)) == colour((255, 255, 255))


def test_a_wide_gamut_is_converted_and_a_broken_profile_is_ignored(tmp_path):
    profile = QColorSpace(QColorSpace.NamedColorSpace.DisplayP3).iccProfile().data()
    paths = [tmp_path / f"display_p3{suffix}" for suffix in (".avif", ".jpg", ".png")]
    for path in paths:
        Image.new("RGB", (64, 64), BRICK).save(path, icc_profile=profile, quality=95)
    for path in (*paths, SAMPLES / "display_p3.heic"):
        assert stored(path).getpixel((32, 32)) == colour(BRICK_OF_DISPLAY_P3), path
    Image.new("RGB", (64, 64), BRICK).save(tmp_path / "broken.jpg", icc_profile=profile[:90])
    assert stored(tmp_path / "broken.jpg").getpixel((32, 32)) == colour(BRICK)


@pytest.mark.parametrize("name", ["portrait.heic", "portrait.avif"])
def test_a_phones_picture_cut_anywhere_is_refused_by_name(tmp_path, name):
    whole = (SAMPLES / name).read_bytes()
    for length in range(0, len(whole), 23):
        (tmp_path / name).write_bytes(whole[:length])
        with pytest.raises(UserError, match=f"{name}.*not a readable picture"):
            stored(tmp_path / name)


def test_a_picture_is_known_by_its_content(tmp_path):
    """Sharing a picture from a phone often changes its format and not its name, or the reverse."""
    (tmp_path / "shared.jpg").write_bytes((SAMPLES / "portrait.heic").read_bytes())
    assert stored(tmp_path / "shared.jpg") == stored(SAMPLES / "portrait.heic")
