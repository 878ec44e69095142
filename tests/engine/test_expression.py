import pytest
from hypothesis import given
from hypothesis import strategies as st

from cyborg_gui.core.errors import UserError
from cyborg_gui.engine.expression import Addend, parse


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("3d6+2", [(1, 3, 6), (1, 2, 0)]),
        ("D100", [(1, 1, 100)]),
        ("d%", [(1, 1, 100)]),
        (" 2 d 6 − 1d4 - 1 ", [(1, 2, 6), (-1, 1, 4), (-1, 1, 0)]),
    ],
)
def test_expressions(typed, parts):
    assert parse(typed) == [Addend(*part) for part in parts]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "3d6"),
        ("12", "3d6"),
        ("3d", "3d6"),
        ("d6 6", "3d6"),
        ("2d6/2", "3d6"),
        ("0d6", "at least one"),
        ("d0", "2 to 1000"),
        ("600d6+401d6", "over 1000"),
    ],
)
def test_refusals_name_the_cause(typed, cause):
    with pytest.raises(UserError, match=cause):
        parse(typed)


@given(st.text("0123456789dD+- %x", max_size=14))
def test_any_text_is_read_or_refused(typed):
    try:
        parts = parse(typed)
    except UserError as error:
        assert str(error)
    else:
        assert 1 <= sum(part.amount for part in parts if part.sides) <= 1000
