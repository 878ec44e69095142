"""What the players are told of foes, sides, poisons and handouts, as play unfolds."""

import json

import pytest
from msgspec.structs import replace

from cyborg_gui.core.blocks import as_markdown
from cyborg_gui.core.language import local, speaking
from cyborg_gui.engine import lineup
from cyborg_gui.engine.fight import Moved, Side
from cyborg_gui.engine.records import Who
from cyborg_gui.exchange.exporting import export
from cyborg_gui.exchange.importing import plan_import
from cyborg_gui.exchange.pdf_file import attachment
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.games.cyborg.rules import poison, turns
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.games.simulacres.rules.beings import Ailment, Health, Hero
from cyborg_gui.games.simulacres.rules.contests import Duelled
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.play.print_job import Job, finished
from cyborg_gui.reports import report
from cyborg_gui.reports.audience import Audience, Players
from cyborg_gui.reports.players_view import players_view
from cyborg_gui.store.change import NewEntry
from cyborg_gui.store.log import Search
from cyborg_gui.story import dossier, missions
from tests.support.markers import Markers
from tests.support.paper import pages_of
from tests.support.playing import move_or_arrange

every_game = pytest.mark.parametrize("game", GAMES)


def told(campaign, audience=Players):
    """As a story, then blow by blow."""
    listener = audience(campaign, load_game(campaign.info.game))
    return as_markdown([*report.chronicle(listener), *report.chronicle(listener, every_blow=True)])


def move(campaign, rule, *arguments):
    fights = load_game(campaign.info.game).rules.fights
    move_or_arrange(fights, campaign, campaign.info.fight, rule, *arguments)


def joins(campaign, visibility, side="foes"):
    """A foe with no cover enters the running fight."""
    kind = load_game(campaign.info.game).rules.bestiary.kind
    foe = replace(campaign.all(kind)[0], name="Queen", cover="")
    move(campaign, lineup.add_foes, foe, ["queen"], side, visibility)


def log(campaign, fact):
    with campaign.change() as change:
        info = campaign.info
        change.new_entries.append(NewEntry(fact, mission=info.mission, scene=info.fight))


@every_game
def test_a_disguised_foe_with_no_cover_is_a_stranger_until_it_is_revealed(game, demo):
    joins(demo, "disguised")
    assert "Stranger joins the fight" in told(demo) and "Queen" not in told(demo)
    assert "Stranger" in [face.name for face in players_view(demo, load_game(game)).foes]
    move(demo, lineup.show, ["queen"], "revealed")
    move(demo, lineup.leave, ["queen"], "fled")
    lines = ("Stranger joins the fight", "Queen is revealed", "Queen flees")
    assert all(line in told(demo) for line in lines)
    assert "Queen joins the fight" in told(demo, Audience)


@every_game
def test_a_stranger_keeps_its_secret_once_it_is_taken_off_the_fight(game, demo):
    joins(demo, "disguised")
    move(demo, lineup.remove, ["queen"])
    assert "Taken off the fight: Stranger" in told(demo) and "Queen" not in told(demo)


@every_game
@pytest.mark.parametrize("visibility", ["disguised", "hidden"])
def test_a_foe_that_the_gm_conceals_just_after_adding_it_is_not_named(game, demo, visibility):
    joins(demo, "revealed")
    assert "Queen joins the fight" in told(demo)
    move(demo, lineup.show, ["queen"], visibility)
    assert "Queen" not in told(demo)


@every_game
def test_an_entry_of_the_first_release_does_not_say_that_its_foe_was_disguised(game, demo):
    joins(demo, "disguised")
    log(demo, Moved("surrendered", (Who("queen", "Queen"),)))
    assert "Stranger surrenders" in told(demo)
    move(demo, lineup.show, ["queen"], "revealed")
    assert "Stranger surrenders" in told(demo)


@every_game
def test_a_foe_that_fought_and_then_hid_stays_in_the_story(game, demo):
    arena = load_game(game).rules.fights.load(demo, demo.info.fight)
    before = told(demo)
    seen = [i for i, foe in arena.foes().items() if foe.visibility == "revealed"]
    move(demo, lineup.show, seen, "hidden")
    blows = [line for line in before.splitlines() if " hits " in line or " attacks " in line]
    after = told(demo)
    assert blows and all(line in after for line in blows)


@every_game
def test_a_side_whose_members_are_all_hidden_is_not_named_even_as_the_victor(game, demo):
    snipers = Side("snipers", "Snipers")
    move(demo, lambda arena: arena.add_side(snipers))
    joins(demo, "hidden", side="snipers")
    log(demo, lineup.Ended("The trap", snipers, ()))
    if game == "cyborg":
        move(demo, turns.begin)
        for _side in range(3):
            move(demo, turns.end_phase)
        assert "Snipers to act" in told(demo, Audience)
    assert "Victory: Snipers" in told(demo, Audience) and "Snipers" not in told(demo)
    assert "Snipers" not in repr(players_view(demo, load_game(game)))
    move(demo, lineup.show, ["queen"], "revealed")
    assert "Victory: Snipers" in told(demo)


def test_a_camouflaged_foe_that_nobody_met_is_not_named(demo):
    joins(demo, "revealed")
    move(demo, lambda arena: arena.mark("queen", camouflaged=True))
    assert "Queen" not in told(demo)


@pytest.mark.parametrize(
    ("game", "theirs", "the_gms"),
    [
        (
            "cyborg",
            [
                "Doctor attacks Véga: hit, 10 damage, −5 left. Right arm broken.",
                "Véga attacks Doctor (Chainsaw): hit (37 against 78), 7 damage.",
                "Lorry driver (unconscious); Technician (out of service).",
                "Moloch is poisoned.",
            ],
            ["Tentacle", "7 damage, 53 left", "−5/22", "Arsenic", "speed 75", "41 against 60"],
        ),
        (
            "anarchy",
            [
                "Gun drone misses Octet (2 successes against 4).",
                "Parpaing hits Gun drone (Sword, 4 successes against 2): 9 physical damage.",
                "13 physical damage. Bouncer is out of the fight.",
            ],
            [
                "Octet (Submachine gun, 2 successes against 4)",
                "9 physical damage, after 1 point stopped by armour",
                "Security mage",
                "The night shift",
            ],
        ),
        (
            "simulacres",
            [
                "Smuggler 2 hits Irène Castel in the left arm for 2 PV.",
                "Irène Castel hits Thug 4 (Small calibre, MR 8) for 4 PV and 3 PS.",
                "3 PS. Thug 4 is killed.",
            ],
            ["Knife", "left arm (Dagger, MR 4)", "The false light"],
        ),
    ],
)
def test_the_story_is_whole_without_a_foes_weapons_and_figures(game, demo, theirs, the_gms):
    text = told(demo).replace("\u00a0", " ")
    whole = told(demo, Audience).replace("\u00a0", " ")
    assert [line for line in theirs if line not in text] == []
    assert [words for words in the_gms if words in text or words not in whole] == []


@every_game
def test_the_tally_of_what_was_done_in_the_open_is_the_gms(game, demo):
    game = load_game(game)
    entries = [entry for entry in demo.log.latest(Search()) if not entry.secret]
    tallies = [
        game.paper.tally(game.characters(demo), [entry.fact for entry in told_entries])
        for told_entries in (entries, Players(demo, game).story(entries))
    ]
    assert tallies[0] == tallies[1]


@pytest.mark.parametrize("game", ["simulacres"])
def test_a_duel_with_a_foe_keeps_its_winner(game, demo):
    for seed in range(40):
        markers = Markers({"Result.margin": range(4), "Term.key": ["free"]}, seed)
        markers.cast = [Who("a", "Ada", player=True), Who("b", "Thug")]
        duel = markers.make(Duelled, "")
        assert Players(demo, load_game(game)).may_know(duel).winner == duel.winner


def test_a_poison_with_no_symptoms_is_not_named_by_its_condition(demo):
    game = load_game("cyborg")
    venom = replace(printed_book().poisons["arsenic"], id="own", name="Zeta-9", symptoms="")
    game.rules.manual_edits.correct(demo, poison.poisoned(demo.all(Cyborg)[0], venom, -10))
    for text in (told(demo), repr(players_view(demo, game))):
        assert "poisoned −10" in text and "Zeta-9" not in text


@pytest.mark.parametrize("game", ["simulacres"])
def test_an_ailment_is_named_unless_it_is_a_poison(game, demo):
    venom = next(each for each in book_of(demo).afflictions.values() if each.kind == "poison")
    health = Health(ailments=(Ailment(venom.name, -2), Ailment("Sprain", -1)))
    load_game(game).rules.manual_edits.correct(demo, replace(demo.all(Hero)[0], health=health))
    for text in (told(demo), repr(players_view(demo, load_game(game)))):
        assert "poison −2 · Sprain −1" in text and local(venom.name) not in text


def test_a_players_sheet_has_no_poison_and_comes_back_without_curing_it(demo, tmp_path):
    game = load_game("cyborg")
    with speaking("fr"):
        theirs = export(demo, game, ".pdf", "characters").content
    ours = export(demo, game, ".pdf", "characters", secrets=True).content
    for pdf, has_it in ((theirs, False), (ours, True)):
        carried = json.loads(attachment(pdf, ""))["characters"]
        assert ("Arsenic" in " ".join(pages_of(pdf))) is has_it
        assert any("doses" in character for character in carried) is has_it
        (path := tmp_path / "sheets.pdf").write_bytes(pdf)
        assert all(item.identical for item in plan_import(demo, game, [path]).items)


def test_a_planned_mission_is_in_no_export_for_players(demo):
    planned = missions.add_mission(demo, ())
    missions.add_note(demo, NewEntry(missions.Note("Mars attacks"), mission=planned.id))
    for suffix in (".md", ".csv"):
        for secrets in (True, False):
            content = export(demo, load_game("cyborg"), suffix, "missions", secrets=secrets).content
            assert (b"Mars attacks" in content) is secrets


def test_the_players_pack_has_the_handouts_that_were_given_or_ticked(demo):
    letter, plan = dossier.parts_of(missions.current_mission(demo), "handout")
    dossier.set_done(demo, missions.current_mission(demo), plan, done=False)

    def handouts(**options):
        job = Job("pack", mission=demo.info.mission, **options)
        text = " ".join(pages_of(finished(load_game("cyborg").render(demo, job)).content))
        return [each for each in (letter, plan) if local(each.title) in text]

    assert handouts(for_players=True) == [letter]
    assert handouts(for_players=True, handouts=(plan.id,)) == [plan]
    assert handouts() == [letter, plan]


@every_game
@pytest.mark.parametrize(
    ("group", "suffix"), [("characters", ".md"), ("characters", ".csv"), ("foes", ".md")]
)
def test_names_are_sorted_as_a_french_reader_expects(game, demo, group, suffix):
    game = load_game(game)
    kind = game.rules.roster.kind if group == "characters" else game.rules.bestiary.kind
    names = ["eau", "Éclair", "Edmond 2", "Edmond 10", "Œil", "Ogre", "Zoé"]
    with demo.change(lambda: "") as change:
        model = demo.all(kind)[0]
        change.put(*(replace(model, id=f"z{9 - n}", name=name) for n, name in enumerate(names)))
    text = export(demo, game, suffix, group).content.decode()
    assert sorted(names, key=lambda name: text.rindex(name)) == names
