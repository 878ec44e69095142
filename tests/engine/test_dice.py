import pytest

from cyborg_gui.core.errors import UserError
from cyborg_gui.engine.asking import Roll
from cyborg_gui.engine.dice import read_dice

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
