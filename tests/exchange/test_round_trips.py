from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import speaking
from cyborg_gui.engine.dice import Dice
from cyborg_gui.exchange.exporting import export
from cyborg_gui.exchange.importing import import_as_new, plan_import
from cyborg_gui.games.cyborg.play import roster
from cyborg_gui.games.cyborg.play.alien_generator import invent_alien
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.rules.book import Poison, Skill, Vehicle, Weapon
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe, armed_with
from cyborg_gui.games.cyborg.rules.wounds import own_table
from cyborg_gui.games.cyborg.tables import MATERIAL, printed_book, shipped_foes
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from tests.support.demo import GAME
from tests.support.playing import stored

BOOK = printed_book()
AWKWARD = [
    "=1+1",
    "a|b",
    "'=x",
    "-5",
    " spaced ",
    'say "no", then; go',
    "two\nlines\r\n",
    "Łucja Cœur",
    "e\u0301",
    "@\t",
    "-",
    "",
]
TEXTS = st.sampled_from(AWKWARD) | st.text(max_size=12)
few = settings(max_examples=30, suppress_health_check=list(HealthCheck))


def saved(campaign, path, only=None):
    path.write_bytes(export(campaign, GAME, path.suffix, only).content)
    return path


def holding(*records):
    campaign = Campaign.in_memory("cyborg", "Test")
    with campaign.change(lambda: "Fill") as change:
        change.put(*records)
    return closing(campaign)


def brought_into(campaign, path):
    plan_import(campaign, GAME, [path]).apply()
    return campaign


@st.composite
def foes(draw):
    dice = Dice(draw(st.integers()))
    foe = dice.choice([invent_alien(BOOK, dice, "killer"), *shipped_foes()])
    for weapon in draw(st.lists(st.sampled_from(sorted(BOOK.weapons)), max_size=3)):
        foe = armed_with(
            foe,
            replace(
                BOOK.weapons[weapon], name=draw(TEXTS), chance=draw(st.none() | st.integers(0, 300))
            ),
        )
    faces = draw(
        st.lists(
            st.tuples(TEXTS, st.sampled_from(["limb", "trunk", "head"])), min_size=6, max_size=6
        )
        | st.just([])
    )
    texts = draw(st.dictionaries(st.sampled_from(["name", "cover", "true_form", "notes"]), TEXTS))
    skills = foe.skills | draw(
        st.dictionaries(st.sampled_from([*BOOK.skills, "own1"]), st.integers(0, 300), max_size=3)
    )
    return replace(
        foe, id=new_id(), locations=own_table(faces) or foe.locations, skills=skills, **texts
    )


@few
@given(
    st.lists(foes(), min_size=1, max_size=4),
    st.sampled_from([".csv", ".xlsx", ".json"]),
    st.sampled_from(["en", "fr"]),
)
def test_foes_come_back_the_same(tmp_path, bestiary, suffix, language):
    with holding(*bestiary) as source, holding() as target:
        with speaking(language):
            path = saved(source, tmp_path / f"foes{suffix}", "foes")
        assert brought_into(target, path).all(Foe) == source.all(Foe)
        assert all(item.identical for item in plan_import(source, GAME, [path]).items)


@settings(few, max_examples=8)
@given(st.integers(), st.integers(0, 25), TEXTS, st.sampled_from([".json", ".pdf"]))
def test_characters_come_back_the_same_and_a_pdf_drops_only_the_secrets(
    tmp_path, seed, missions, text, suffix
):
    cyborg = replace(
        roster.random_cyborg(BOOK, Dice(seed), new_id(), text, missions),
        notes=text,
        secrets="A traitor",
    )
    with holding(cyborg) as source, holding() as target:
        path = saved(source, tmp_path / f"squad{suffix}", "characters")
        expected = replace(cyborg, secrets="") if suffix == ".pdf" else cyborg
        assert brought_into(target, path).all(Cyborg) == [expected]
        assert plan_import(source, GAME, [path]).items[0].identical


def test_a_whole_campaign_loses_nothing(demo, tmp_path):
    for kind in (Weapon, Vehicle, Poison, Skill):
        MATERIAL.add(demo, kind)
    path = saved(demo, tmp_path / "all.json")
    copy, plan = import_as_new(GAME, [path], "Copy")
    with closing(copy):
        plan.apply()
        assert sorted(stored(copy)[0]) == sorted(stored(demo)[0])
        assert export(copy, GAME, ".json").content == path.read_bytes()
        assert all(
            copy.pictures.get(c.portrait) == demo.pictures.get(c.portrait) != b""
            for c in demo.all(Cyborg)
        )
    before = stored(demo)
    assert stored(brought_into(demo, path)) == before


def test_an_import_is_one_step_to_undo(demo, campaign, tmp_path):
    before = stored(campaign)
    brought_into(campaign, saved(demo, tmp_path / "all.json")).undo()
    assert stored(campaign) == before


@pytest.mark.parametrize(
    ("decision", "healths"), [("keep", [1]), ("replace", [66]), ("both", [1, 66])]
)
def test_what_differs_waits_for_a_decision_and_a_pdf_keeps_the_gms_secrets(
    demo, tmp_path, decision, healths
):
    path = saved(demo, tmp_path / "squad.pdf", "characters")
    MANUAL_EDITS.correct(demo, replace(demo.all(Cyborg)[0], health=1, secrets="A traitor"))
    plan = plan_import(demo, GAME, [path])
    (item,) = plan.undecided()
    item.decision = decision
    plan.apply()
    kesslers = [cyborg for cyborg in demo.all(Cyborg) if cyborg.name.startswith("Kessler")]
    assert [cyborg.health for cyborg in kesslers] == healths and kesslers[0].secrets == "A traitor"


def test_the_books_weapons_in_a_spreadsheet_are_already_there(campaign, tmp_path):
    plan = plan_import(campaign, GAME, [saved(campaign, tmp_path / "weapons.csv", "material")])
    assert len(plan.items) == 35 and all(item.identical for item in plan.items)


@pytest.mark.parametrize("name", ["foes.json", "squad.pdf", "foes.xlsx"])
def test_a_file_cut_short_is_refused_with_nothing_changed(demo, campaign, tmp_path, name):
    path = saved(demo, tmp_path / name, "characters" if name == "squad.pdf" else "foes")
    whole, before, dice = path.read_bytes(), stored(campaign), Dice(2)
    for _try in range(12):
        path.write_bytes(whole[: dice.randrange(len(whole) * 9 // 10)])
        with pytest.raises(UserError, match=name):
            brought_into(campaign, path)
    assert stored(campaign) == before
