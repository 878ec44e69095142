import pytest

from cyborg_gui.core.errors import UserError
from cyborg_gui.engine.asking import Roll
from cyborg_gui.engine.dice import DoubtfulDice, read_dice

D100, FOUR_D6 = Roll("test", 100), Roll("test", 6, 4)


@pytest.mark.parametrize(
    ("typed", "die"),
    [("00", 100), ("0", 100), ("07", 7), ("100", 100), (" 42 ", 42), ("'à", 40), ("-è", 67)],
)
def test_a_d100_as_people_type_it(typed, die):
    assert read_dice(typed, D100) == (die,)


@pytest.mark.parametrize("typed", ["101", "x", "4 2", "1.5", "٣", "²", "9" * 5000, "000"])
def test_what_is_not_on_the_die_is_refused_with_its_range(typed):
    with pytest.raises(UserError, match="1 to 100"):
        read_dice(typed, D100)


@pytest.mark.parametrize("typed", ["6 4 3 1", "6431", "6,4,3,1", "6+4+3+1"])
def test_several_dice(typed):
    assert read_dice(typed, FOUR_D6) == (6, 4, 3, 1)


@pytest.mark.parametrize(
    ("typed", "cause"), [("643", "4 dice"), ("6437", "1 to 6"), ("6430", "1 to 6")]
)
def test_several_dice_refused(typed, cause):
    with pytest.raises(UserError, match=cause):
        read_dice(typed, FOUR_D6)


@pytest.mark.parametrize(
    ("typed", "roll", "reading"),
    [
        ("13", Roll("test", 6, 2, summed=True), "1+3"),
        ("&'", Roll("initiative", 6, 2, summed=True, cost=5), "1+4"),
        ("135", Roll("bonus", 6, 3, summed=True), "1+3+5"),
        ("12", Roll("tray", 6, 2), "1+2"),
    ],
)
def test_what_looks_like_a_total_is_never_read_as_faces_unasked(typed, roll, reading):
    with pytest.raises(DoubtfulDice) as doubt:
        read_dice(typed, roll)
    assert doubt.value.reading == reading
    assert read_dice(reading, roll) == tuple(map(int, reading.split("+")))


def test_a_final_score_that_is_no_faces_is_refused_with_what_to_type():
    with pytest.raises(UserError, match=r"from 2 to 12\. If 17 already counts the \+5, type 12"):
        read_dice("17", Roll("initiative", 6, 2, summed=True, cost=5))
