"""Archetypes, random runners and veterans, and the foes that ship."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.anarchy.play.random_runners import seasoned, varied
from cyborg_gui.games.anarchy.play.team import ROSTER, RunnerDraft, ready_made
from cyborg_gui.games.anarchy.presenters.wizard import ArchetypeStep, AttributesStep, SkillsStep
from cyborg_gui.games.anarchy.rules import advancement, archetypes, creation, sheet
from cyborg_gui.games.anarchy.rules.fighters import Npc, Runner
from cyborg_gui.games.anarchy.tables import shipped_archetypes, starter_cast
from tests.support.anarchy import BOOK

ARCHETYPES = shipped_archetypes()
NOBODY = Runner(id="kit", name="Kit")


def assert_legal(runner):
    level = BOOK.levels[runner.level]
    new = advancement.as_created(runner)
    kinds = [entry.kind for entry in new.entries]
    assert creation.problems(BOOK, runner) == []
    assert creation.points_left(BOOK, runner) == {"attributes": 0, "skills": 0, "amps": 0}
    assert (kinds.count("good"), kinds.count("bad")) == (2, 1)
    assert (len(new.weapons), len(new.contacts)) == (level.weapons, level.contacts)
    assert len(local(new.equipment).split(", ")) == level.gear


def test_each_archetype_is_legal_for_every_metatype_and_level():
    assert len(ARCHETYPES) >= 8
    for archetype, metatype, level in product(ARCHETYPES.values(), BOOK.metatypes, BOOK.levels):
        runner = replace(NOBODY, metatype=metatype, level=level)
        assert_legal(archetypes.built(BOOK, runner, archetype))


@settings(max_examples=60)
@given(
    st.sampled_from(list(ARCHETYPES)),
    st.sampled_from(list(BOOK.metatypes)),
    st.integers(0, 12),
    st.integers(0, 10**6),
)
def test_any_variation_is_legal_and_its_karma_adds_up(id_, metatype, runs, seed):
    dice = Dice(seed)
    archetype = varied(dice, ARCHETYPES[id_])
    new = archetypes.built(BOOK, replace(NOBODY, metatype=metatype), archetype)
    veteran = seasoned(BOOK, dice, new, archetype, runs)
    assert_legal(veteran)
    spent = sum(purchase.price for purchase in veteran.purchases)
    assert 5 * runs <= veteran.karma_total == spent + veteran.karma <= 6 * runs
    assert (len(veteran.runs), 0 <= veteran.karma < 18) == (runs, True)
    assert set(veteran.skills) <= set(archetype.skills)
    assert veteran.skills[next(iter(archetype.skills))] >= 2


@pytest.mark.parametrize("id_", ARCHETYPES)
def test_a_ready_made_runner_has_a_bonus_a_voice_and_the_skill_for_its_first_weapon(id_):
    runner = ready_made(BOOK, NOBODY, id_)
    assert any(entry.bonus for entry in runner.entries)
    assert runner.skills[sheet.skill_of(BOOK, runner.weapons[0])] >= 2
    assert (len(runner.keywords), len(runner.behaviours), len(runner.cues)) == (4, 3, 4)
    assert all(set(cue) == {"en", "fr"} for cue in runner.cues)


def test_a_random_team_has_no_role_twice_until_it_has_them_all(campaign):
    ROSTER.enlist(campaign, [ready_made(BOOK, NOBODY, "mage")])
    squad = ROSTER.random_squad(campaign, Dice(3), 29)
    assert {runner.archetype for runner in squad[:9]} == ARCHETYPES.keys() - {"mage"}
    assert len({str((each.points, each.skills, each.cues)) for each in squad}) == 29


def test_an_archetype_follows_the_metatype_and_the_level_but_spares_what_was_edited(campaign):
    draft = RunnerDraft.begin(campaign, Dice(1))
    name = draft.character.name
    ArchetypeStep(draft).choose_archetype("decker")
    AttributesStep(draft).choose_metatype("troll")
    AttributesStep(draft).choose_level("elite")
    assert_legal(draft.character)
    SkillsStep(draft).grids()[0].edit(0, 0, 3)
    edited = draft.character.skills
    AttributesStep(draft).choose_level("ganger")
    assert (draft.character.skills, len(draft.character.weapons)) == (edited, 1)
    ArchetypeStep(draft).choose_archetype("")
    assert (draft.character.name, draft.character.skills, draft.character.cues) == (name, {}, ())


def test_one_click_makes_a_runner_and_the_wizard_edits_its_cues(gm, campaign):
    gm.start(campaign.path)
    gm.click("Team")
    gm.click("Shaman")
    gm.click("Archetype")
    gm.pick("Rigger")
    gm.press("Ctrl+N")
    gm.fill("Name", "Kit")
    gm.click("Face")
    gm.click("6. Personality")
    gm.click("Add: Cues")
    gm.type("Trust me.\n")
    assert "follows the rules" in gm.words() and "Give an Anarchy point" not in gm.words()
    gm.click("Finish")
    assert {each.archetype for each in gm.campaign.all(Runner)} == {"shaman", "rigger", "face"}
    assert gm.named(Runner, "Kit").cues == (*ARCHETYPES["face"].cues[:4], "Trust me.")


def test_the_foes_are_many_and_of_every_kind():
    foes = starter_cast()
    assert len(foes) >= 25
    assert {sheet.world_of(foe) for foe in foes} == {"physical", "astral", "matrix"}
    assert {foe.is_machine for foe in foes} == {foe.simply_drops for foe in foes} == {True, False}
    assert all(set(foe.notes) == {"en", "fr"} for foe in foes)
    dragon = next(foe for foe in foes if foe.id == "drake")
    assert (sheet.attribute(BOOK, dragon, "strength"), sheet.edge_left(BOOK, dragon)) == (14, 4)


def test_an_older_campaign_is_offered_the_foes_that_it_lacks(gm, campaign):
    guard = replace(campaign.get(Npc, "guard"), armour=1)
    with campaign.change(lambda: "") as change:
        change.put(guard)
        change.delete(campaign.get(Npc, "drake"))
        change.delete(campaign.get(Npc, "ghoul"))
    gm.start(campaign.path)
    gm.session.go("bestiary")
    gm.settle()
    gm.click("2 more foes")
    assert len(gm.campaign.all(Npc)) == len(starter_cast())
    assert gm.campaign.get(Npc, "guard") == guard and "more foe" not in gm.words()
