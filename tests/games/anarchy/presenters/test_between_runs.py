"""Between two runs: what karma's forms say and do, the award, the wizard's chance, one order."""

import pytest
from msgspec.structs import replace

from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.anarchy.game import GAME
from cyborg_gui.games.anarchy.play import karma
from cyborg_gui.games.anarchy.play.team import ROSTER, RunnerDraft, ready_made
from cyborg_gui.games.anarchy.presenters import wizard
from cyborg_gui.games.anarchy.presenters.figure.gear import PerksPresenter
from cyborg_gui.games.anarchy.presenters.figure.scores import karma_note
from cyborg_gui.games.anarchy.presenters.figure.specialisations import SpecialisationsPresenter
from cyborg_gui.games.anarchy.presenters.figure.spending import SpendingPresenter
from cyborg_gui.games.anarchy.presenters.points import PointsPresenter, initials
from cyborg_gui.games.anarchy.presenters.skill_grid import TeamSkills
from cyborg_gui.games.anarchy.rules import advancement, creation, downtime
from cyborg_gui.games.anarchy.rules.book import Perk
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.ui.presenters.menu import MOST_LINES, SEPARATOR
from tests.support.anarchy import BOOK, runner
from tests.support.gm import plain

PLATES = Perk("plates", "Plates", cost=2, bonus_on="armour", bonus=2)


def form_of(campaign, buyer, *path):
    ROSTER.enlist(campaign, [buyer])
    items = SpendingPresenter(campaign, buyer).menu()
    for text in path:
        item = next(each for each in items if getattr(each, "text", "").startswith(text))
        items = getattr(item, "items", ())
    return item.form


def test_raising_an_amp_improves_it_and_a_refund_takes_that_back(campaign):
    kit = runner(karma=9, entries=(PLATES,))
    form = form_of(campaign, kit, "Amps", "Raise “Plates”")
    assert form.price().text.endswith("nothing improves yet")
    form.edit(replace(form.thing, bonus=3, cost=1))
    assert plain(form.price().text) == "3 karma · that leaves 6"
    form.buy()
    after = campaign.get(Runner, kit.id)
    assert after.entries == (replace(PLATES, cost=3, bonus=3),)
    assert creation.points_left(BOOK, after) == creation.points_left(BOOK, kit)
    renamed = replace(after, entries=(replace(after.entries[0], name="Scales"),))
    refunded, _fact = advancement.refund_last(BOOK, renamed)
    assert refunded.entries == (replace(PLATES, name="Scales"),)


def test_a_bought_specialisation_reaches_the_weapons_ticked(campaign):
    kit = runner(karma=2, weapons=("heavy_pistol", "sword", "knife"))
    _pistol, sword, knife = kit.weapons
    form = form_of(campaign, kit, "Specialisation")
    assert list(form.weapons("close_combat")) == [sword.id, knife.id]
    assert form.is_proposed("firearms") and not form.is_proposed("close_combat")
    form.take("close_combat", "Swords", (sword.id,))
    after = campaign.get(Runner, kit.id)
    assert [each.specialised for each in after.weapons] == [False, True, False]
    saved = []
    SpecialisationsPresenter(BOOK, after, saved.append).remove(0)
    assert saved[0].weapons == kit.weapons
    karma.refund_last(campaign, kit.id)
    assert campaign.get(Runner, kit.id) == kit


def test_a_form_warns_of_a_debt_and_so_does_the_sheet(campaign):
    kit = runner(karma=1, karma_total=5)
    form = form_of(campaign, kit, "A contact")
    price = form.price()
    assert (plain(price.text), price.tone) == ("2 karma · that leaves a debt of 1", "warning")
    form.buy("Bob")
    note = karma_note(campaign.get(Runner, kit.id))
    assert (plain(note.text), note.tone) == ("of 5 earned · in debt", "warning")


def test_the_end_of_a_run_tells_what_was_withheld_and_the_share_of_the_bonus():
    _kit, rested = downtime.rest(BOOK, runner(physical=4, edge_spent=1), "run", ["edge"])
    assert rested.withheld == ("health",)
    assert tell(rested).sentence.endswith("wounds not healed.") and tell(rested).tone == "warning"
    assert tell(downtime.rest(BOOK, runner(), "run", [])[1]).sentence == "Kit: nothing to recover."
    _kit, earned = advancement.award(BOOK, runner(), 60, stood_out=True)
    assert tell(earned).sentence == "Kit earns 61 points of karma, 1 of them for standing out."


def test_points_and_the_grid_follow_the_roster(campaign):
    team = [runner("Tempo", anarchy=4), runner("Brique", anarchy=5), runner("Margot")]
    ROSTER.enlist(campaign, team)
    assert PointsPresenter(campaign).face().splitlines() == ["Anarchy", "B5  M3", "T4", "GM 1"]
    grid = TeamSkills(campaign)
    grid.read()
    assert grid.party == ROSTER.everyone(campaign) != team
    assert initials(["Marc", "Margot", "ash", "&"]) == ["Mc", "Mg", "A", "?"]


def test_the_menu_of_amps_is_short_and_gives_costs_and_effects(campaign):
    own, _line, *amps = PerksPresenter(campaign).add_menu()[0].items
    assert (own.text, _line) == ("Something else…", SEPARATOR)
    assert len(amps) < MOST_LINES and amps[-1].text == "More"
    texts = [plain(each.text) for each in amps[:-1]]
    assert texts == sorted(texts, key=str.casefold)
    assert all(" · cost " in text for text in texts) and any("+" in text for text in texts)


def draft_of(campaign, character):
    draft = RunnerDraft.begin(campaign, Dice(1))
    draft.become(replace(character, id=draft.character.id))
    return draft


@pytest.mark.parametrize("archetype", ["", "decker"])
def test_chance_keeps_what_the_gm_chose_and_spends_the_rest(campaign, archetype):
    own = Runner(
        id="",
        name="Kit",
        archetype=archetype,
        points={"edge": 2, "charisma": 4},
        skills={"animals": 3},
        entries=(PLATES,),
        cues=("Too quiet.",),
    )
    draft = draft_of(campaign, own)
    for step in wizard.RunnerWizard(draft).steps()[1:]:
        step.leave_to_chance()
        step.leave_to_chance()
    made = draft.character
    assert set(creation.points_left(BOOK, made).values()) == {0}
    assert made.entries[0] == PLATES and made.cues[0] == "Too quiet." and len(made.cues) == 4
    assert made.points["edge"] >= 2 and made.points["charisma"] >= 4 and made.skills["animals"] >= 3
    assert [each.kind for each in made.entries if each.kind != "amp"] == ["good", "good", "bad"]
    GAME.fields().check(made)


def test_chance_redraws_what_nobody_chose(campaign):
    draft = draft_of(campaign, ready_made(BOOK, Runner(id="", name="Kit"), "decker"))
    step = wizard.AmpsStep(draft)
    seen = {str(draft.character.entries)}
    for _click in range(4):
        step.leave_to_chance()
        seen.add(str(draft.character.entries))
    assert len(seen) > 2
