"""Spells, counterspells and spirits, from the referee to the log."""

import shutil
from contextlib import closing

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.engine import lineup
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.engine.telling import tell
from cyborg_gui.exchange.exporting import export
from cyborg_gui.exchange.importing import import_as_new, plan_import
from cyborg_gui.games.anarchy.game import GAME
from cyborg_gui.games.anarchy.play.actions import Attack, CloseRun, GoOn, Harm
from cyborg_gui.games.anarchy.play.fights import FIGHTS, MANUAL_EDITS
from cyborg_gui.games.anarchy.play.following import spirit_of
from cyborg_gui.games.anarchy.play.magic import Summon
from cyborg_gui.games.anarchy.play.team import BESTIARY, ROSTER
from cyborg_gui.games.anarchy.presenters import summoning
from cyborg_gui.games.anarchy.presenters.declarations import Declarations
from cyborg_gui.games.anarchy.presenters.fight.magic import MagicMenu
from cyborg_gui.games.anarchy.rules import attack, deeds, kinds, sheet
from cyborg_gui.games.anarchy.rules.fighters import Npc, Opponent, Runner
from cyborg_gui.games.anarchy.rules.orders import Order
from cyborg_gui.games.anarchy.rules.tactics import AnarchyTactics
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.tables import MATERIAL
from cyborg_gui.play.referee import Referee
from cyborg_gui.play.replaying import make_ready
from cyborg_gui.reports.audience import Players
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.story.records import Mission
from tests.support.anarchy import BOOK, Skirmish, mage, runner
from tests.support.frozen import FROZEN
from tests.support.playing import play, stored, typing_referee


def hits(count, dice):
    return [5] * count + [2] * (dice - count)


def told(campaign, last=1):
    return [tell(entry.fact).sentence for entry in campaign.log.latest(Search())][-last:]


def arena_of(campaign):
    return FIGHTS.load(campaign, campaign.info.fight)


def named(campaign, name):
    return next(each for each in arena_of(campaign).figures.values() if local(each.name) == name)


def spell(campaign, caster, *targets, weapon="fire_spell"):
    ids = tuple(named(campaign, name).id for name in targets)
    return Attack(campaign.info.fight, Order((named(campaign, caster).id,), ids, weapon))


def duel(campaign, *runners):
    """The runners have acted, and the security mage has the turn."""
    Skirmish(campaign, *runners, mage=1)
    for each in runners:
        FIGHTS.move(campaign, campaign.info.fight, deeds.act, each.id)


def offered(campaign, referee):
    timely = Declarations(campaign, referee).timely()
    return {each.brief: each for each in timely if "counterspell" in each.brief}


def give(referee, count):
    asked = referee.waiting
    referee.answer(asked.key, tuple(hits(count, asked.question.count)))


def test_a_spell_waits_for_a_sorcerer_although_the_program_rolls_every_die(campaign):
    duel(campaign, runner(), mage())
    referee = Referee(campaign, Dice(1), "nobody")
    referee.start(spell(campaign, "Security mage", "Kit"))
    assert referee.waiting.question.purpose == "defence"
    Declarations(campaign, referee).declare(
        offered(campaign, referee)["Nyx: counterspell (1 point)"]
    )
    assert named(campaign, "Nyx").anarchy == 3, "nothing is spent before the end"
    referee.confirm()
    assert "Nyx" in told(campaign)[0] and "for an Anarchy point" in told(campaign)[0]
    assert (named(campaign, "Nyx").anarchy, arena_of(campaign).pot.points) == (2, 2)


def test_a_spell_that_nobody_could_counter_does_not_wait(campaign):
    duel(campaign, runner(), mage(anarchy=0))
    referee = Referee(campaign, Dice(1), "nobody")
    referee.start(spell(campaign, "Security mage", "Kit"))
    assert not referee.in_progress


def test_a_spell_waits_even_if_its_target_has_no_die_to_roll(campaign):
    duel(campaign, runner(stun=10), mage())
    referee = Referee(campaign, Dice(1), "nobody")
    referee.start(spell(campaign, "Security mage", "Kit", weapon="sleep_spell"))
    assert [*offered(campaign, referee)] == ["Nyx: counterspell (1 point)"]
    referee.answer(referee.waiting.key, "let_through")
    assert named(campaign, "Kit").physical > 0


def test_a_prepared_counterspell_weakens_a_blast_for_all_and_is_no_defence(campaign):
    nyx = mage(armour=0)
    Skirmish(campaign, nyx, runner(armour=0), mage=1)
    referee = typing_referee(campaign)
    MagicMenu(campaign, referee, arena_of(campaign), nyx.id).prepare_counterspell()
    foe = named(campaign, "Security mage")
    MANUAL_EDITS.correct(campaign, replace(foe, weapons=(BOOK.weapons["blast_spell"],)))
    FIGHTS.move(campaign, campaign.info.fight, deeds.act, named(campaign, "Kit").id)
    before = stored(campaign)
    referee.start(spell(campaign, "Security mage", "Nyx", "Kit", weapon="blast_spell"))
    assert not offered(campaign, referee), "the spell's dice come first"
    give(referee, 4)
    Declarations(campaign, referee).declare(offered(campaign, referee)["Nyx: counterspell"])
    for count in (3, 2, 0):
        give(referee, count)
    place = arena_of(campaign).places[nyx.id]
    assert (place.prepared, place.defences, named(campaign, "Nyx").anarchy) == ("", 1, 3)
    assert (named(campaign, "Nyx").physical, named(campaign, "Kit").physical) == (0, 5 + 1)
    assert told(campaign)[0].startswith("Nyx weakens the spell, down to 1 success")
    campaign.undo()
    assert stored(campaign) == before


def test_the_untrained_may_be_let_counter_with_a_warning(campaign):
    duel(campaign, kit := runner())
    referee = typing_referee(campaign)
    referee.start(spell(campaign, "Security mage", "Kit"))
    give(referee, 0)
    assert not offered(campaign, referee)
    (entry,) = MagicMenu(campaign, referee, arena_of(campaign), kit.id).countering()
    entry.run()
    assert "takes a rank" in Declarations(campaign, referee).warning()
    give(referee, 1)
    assert told(campaign)[0].startswith("Kit counters the spell cast by Security mage")


def test_the_players_are_not_told_the_name_of_a_spell_that_they_counter(campaign):
    duel(campaign, nyx := mage())
    cast = spell(campaign, "Security mage", "Nyx")
    order = cast.order.with_counter(cast.order.attackers[0], nyx.id)
    play(campaign, replace(cast, order=order), attack=hits(1, 8), counter=hits(2, 9))
    players = Players(campaign, GAME)
    (entry,) = players.story(campaign.log.latest(Search())[-1:])
    assert players.tell(entry.fact).sentence == (
        "Nyx counters the spell cast by Accountant (2 successes against 1, for an Anarchy point)."
    )


def summon(campaign, summoner, services, **dice):
    """A spirit of grade 6."""
    action = Summon((summoner.id,), Task("conjuring"), 6)
    play(campaign, action, test=hits(services - 1, 8), difficulty=hits(0, 6), **dice)
    return its_spirit(campaign, summoner)


def its_spirit(campaign, summoner):
    return spirit_of(campaign, FIGHTS.figure(campaign, summoner.id))


def start_a_fight(campaign):
    FIGHTS.play(campaign, FIGHTS.prepare(campaign))
    return arena_of(campaign)


def test_a_spirit_joins_its_summoners_side_with_an_astral_initiative(campaign):
    Skirmish(campaign, nyx := mage(), guard=1)
    before = stored(campaign)
    spirit = summon(campaign, nyx, 3, initiative=[1, 2])
    places = arena_of(campaign).places
    assert (places[spirit.id].side, places[spirit.id].initiative.value) == ("party", 3 + 3 + 10)
    assert places[nyx.id].acted and spirit.services == 3
    campaign.undo()
    assert stored(campaign) == before


def test_a_spirit_follows_from_fight_to_fight_until_its_last_service(campaign):
    ROSTER.enlist(campaign, [nyx := mage()])
    spirit = summon(campaign, nyx, 3)
    summoning.spend_service(campaign, spirit)
    assert spirit.id in start_a_fight(campaign).places
    later = FIGHTS.prepare(campaign)
    FIGHTS.add_foes(campaign, later, campaign.get(Npc, "guard"), 1)
    FIGHTS.end(campaign, first := campaign.info.fight)
    FIGHTS.delete(campaign, first)
    assert its_spirit(campaign, nyx).services == 1
    assert spirit.id in start_a_fight(campaign).places
    FIGHTS.end(campaign, campaign.info.fight)
    assert told(campaign) == ["Nyx’s spirit has done its last service, and leaves."]
    assert spirit.id not in FIGHTS.load(campaign, later).places


def test_a_spirit_kept_out_of_a_fight_keeps_its_services(campaign):
    ROSTER.enlist(campaign, [nyx := mage()])
    spirit = summon(campaign, nyx, 1)
    fight = FIGHTS.prepare(campaign)
    FIGHTS.move(campaign, fight, lineup.remove, [spirit.id])
    FIGHTS.play(campaign, fight)
    assert spirit.id not in arena_of(campaign).places
    FIGHTS.end(campaign, fight)
    assert its_spirit(campaign, nyx) == spirit


def test_a_spirit_leaves_when_another_comes_and_when_it_falls(campaign):
    Skirmish(campaign, nyx := mage(), guard=1)
    first = summon(campaign, nyx, 3, initiative=[1, 1])
    second = summon(campaign, nyx, 2, initiative=[1, 1])
    assert arena_of(campaign).places[first.id].exit == "gone"
    assert (campaign.get(Opponent, first.id).services, second.services) == (0, 2)
    play(campaign, Harm((second.id,), 10))
    assert its_spirit(campaign, nyx) is None
    play(campaign, GoOn(campaign.info.fight, whole_turn=True))  # It makes no dying test.
    FIGHTS.end(campaign, campaign.info.fight)
    assert told(campaign) == ["Nyx’s spirit 2 has fallen, and does not come back."]


def test_a_spirit_leaves_with_the_run_and_is_no_foe_of_its_replay(campaign):
    fight = Skirmish(campaign, nyx := mage(), guard=1)
    summon(campaign, nyx, 3, initiative=[1, 1])
    mission = campaign.info.mission
    play(campaign, CloseRun(mission, True))
    assert its_spirit(campaign, nyx) is None
    assert "Nyx’s spirit leaves, since the run is over." in told(campaign, 9)
    make_ready(campaign, GAME, campaign.get(Mission, mission))
    assert len(FIGHTS.load(campaign, fight.id).foes()) == 1


def test_a_foes_spirit_does_not_give_away_its_summoner(campaign):
    duel(campaign, runner())
    spirit = summon(campaign, named(campaign, "Security mage"), 2, initiative=[1, 1])
    assert arena_of(campaign).places[spirit.id].side == "foes"
    players = Players(campaign, GAME)
    heard = [
        players.tell(each.fact).sentence for each in players.story(campaign.log.latest(Search()))
    ]
    assert "Accountant summons a spirit." in heard and "mage" not in " ".join(heard)


def test_a_corrected_summoning_takes_its_spirit_back(campaign):
    Skirmish(campaign, nyx := mage(), guard=1)
    spirit = summon(campaign, nyx, 2, initiative=[1, 1])
    referee = typing_referee(campaign)
    difficulty = next(
        each for each in referee.correctable() if each.question.purpose == "difficulty"
    )
    referee.answer(difficulty.key, tuple(hits(4, 6)))
    assert not referee.in_progress and campaign.find(Opponent, spirit.id) is None
    assert spirit.id not in arena_of(campaign).places


def test_a_spirit_still_follows_after_an_export(campaign, tmp_path):
    ROSTER.enlist(campaign, [nyx := mage()])
    summon(campaign, nyx, 3)
    (path := tmp_path / "all.json").write_bytes(export(campaign, GAME, ".json").content)
    copy, plan = import_as_new(GAME, [path], "Copy")
    with closing(copy):
        plan.apply()
        assert spirit_of(copy, copy.all(Runner)[0]).services == 3


def test_the_gm_can_edit_a_spirits_blow(campaign):
    ROSTER.enlist(campaign, [nyx := mage()])
    MATERIAL.edit(campaign, replace(BOOK.weapons["spirit_blow"], damage=2, monitor="stun"))
    spirit = summon(campaign, nyx, 1)
    blow, astral = spirit.weapons
    assert (attack.base_damage(BOOK, spirit, astral).value, astral.type) == (3, "astral")
    assert (attack.base_damage(BOOK, spirit, blow).value, blow.monitor) == (3 + 2, "stun")


@pytest.mark.parametrize(
    ("foe", "weapon"), [("bystander", "heavy_pistol"), ("commando", "mana_spell")]
)
def test_the_forecast_casts_where_armour_would_stop_a_bullet(campaign, foe, weapon):
    skills = {"sorcery": 4, "firearms": 4}
    nyx = mage(weapons=("heavy_pistol", "healing_spell", "mana_spell"), skills=skills)
    Skirmish(campaign, nyx, **{foe: 1})
    arena = arena_of(campaign)
    (target,) = arena.foes()
    assert AnarchyTactics(arena, Fire()).best_weapon(nyx.id, target).id == weapon


@pytest.mark.parametrize(("rank", "weapon"), [(4, "mana_spell"), (0, "assault_rifle")])
def test_in_the_forecast_a_mage_keeps_to_spells_if_it_can_cast(campaign, rank, weapon):
    nyx = mage(weapons=("mana_spell", "assault_rifle"), skills={"sorcery": rank, "firearms": 4})
    Skirmish(campaign, nyx, bystander=1)
    arena = arena_of(campaign)
    (target,) = arena.foes()
    assert AnarchyTactics(arena, Fire()).best_weapon(nyx.id, target).id == weapon


def test_the_spirits_and_wardens_of_the_release_roll_their_own_initiative(tmp_path):
    path = shutil.copy(FROZEN / "1-anarchy.cyborg", tmp_path / "old.cyborg")
    with closing(Campaign.open(path)) as campaign:
        fight = FIGHTS.prepare(campaign)
        for id_ in ("spirit", "spider", "drone"):
            copy = BESTIARY.duplicate_foe(campaign, campaign.get(Npc, id_))
            FIGHTS.add_foes(campaign, fight, campaign.get(Npc, id_), 1)
            FIGHTS.add_foes(campaign, fight, copy, 1)
        arena = FIGHTS.load(campaign, fight)
        found = [(kinds.kind_of(foe), arena.world(id_)) for id_, foe in arena.foes().items()]
    expected = [("spirit", "astral"), ("living", "matrix"), ("drone", "physical")]
    assert found[::2] == found[1::2] == expected


def test_a_spreadsheet_gives_the_kind_and_the_initiative(campaign, tmp_path):
    rows = "nom;dés;nature;initiative\nGlace;8;programme;\nOmbre;6;esprit;physique\nPion;4;;\n"
    (path := tmp_path / "pnj.csv").write_text(rows, "utf-8")
    npcs = [item.record for item in plan_import(campaign, GAME, [path]).items]
    assert [(kinds.kind_of(npc), sheet.world_of(npc), npc.is_machine) for npc in npcs] == [
        ("program", "matrix", True),
        ("spirit", "physical", False),
        ("living", "physical", False),
    ]
