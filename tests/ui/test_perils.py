"""In every game, nobody is left dying without a warning and an offer of care."""

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.games.simulacres.rules.beings import with_wound
from cyborg_gui.ui.kit.fields import ChoiceField

LEFT_DYING = {
    "cyborg": lambda cyborg: replace(cyborg, health=-1, states=("dying",), turns_left=4),
    "simulacres": lambda hero: with_wound(hero, "torso", taken=4, clock=10),
    "anarchy": lambda runner: replace(runner, physical=14, stabilised=False),
}


@pytest.mark.parametrize("game", LEFT_DYING)
def test_the_end_of_a_fight_the_clock_and_the_closing_offer_care(gm, game):
    gm.start(demo=True, game=game)
    campaign = gm.campaign
    rules = gm.session.game.rules
    patient = LEFT_DYING[game](rules.fights.squad_in_play(campaign)[0])
    rules.manual_edits.correct(campaign, patient)
    name = local(patient.name)

    def open_care():
        assert "TIME IS RUNNING OUT" in gm.words().upper()
        gm.click(f"Care: {name}")
        assert gm.visible(ChoiceField)[0].currentText().startswith(name)

    gm.session.go("fight")
    gm.settle()
    gm.press("Ctrl+Shift+E")
    assert f"{name} is down" not in gm.log()[-1] and " dying" in gm.log()[-1]
    open_care()
    gm.press("Escape", "Ctrl+Shift+C")
    open_care()
    gm.press("Escape")
    gm.session.go("missions", mission := campaign.info.mission)
    gm.settle()
    gm.choose("Status", "Failed")
    assert name in gm.message and gm.button(f"Care: {name}")
    gm.session.go("debrief", mission)
    gm.settle()
    open_care()
    gm.session.set_typist("nobody")
    logged = len(gm.log())
    gm.press("Return")
    assert gm.log()[logged] in gm.message
