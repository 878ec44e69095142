"""Every page of every wizard fits a small window, and large text."""

import pytest

from cyborg_gui.games import GAMES
from tests.support.layout import faults, is_in_view, start_at


@pytest.mark.parametrize(("size", "text_size"), [((1024, 600), 100), ((1366, 768), 150)])
@pytest.mark.parametrize(
    ("game", "typist"), [*((game, "nobody") for game in GAMES), ("cyborg", "everybody")]
)
def test_nothing_is_cut_and_the_buttons_stay_in_view(gm, game, typist, size, text_size):
    start_at(gm, game, size, text_size)
    gm.session.set_typist(typist)
    gm.press("F2", "Ctrl+N")
    wizard = gm.screen.wizard
    if game == "cyborg":
        wizard.draft.set_missions(12)
    for title in wizard.presenter.step_titles().values():
        gm.click(title)
        back = gm.button("Retour")
        assert faults(gm.screen) == [], title
        assert is_in_view(back), title
