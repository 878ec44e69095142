"""The log told as a story, under today's names, and as the history of one entry."""

import re
from contextlib import closing
from datetime import timedelta

import pytest
from msgspec.structs import replace

from cyborg_gui.core.blocks import as_markdown
from cyborg_gui.core.language import local, speaking
from cyborg_gui.engine import lineup
from cyborg_gui.engine.records import Who
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.games.simulacres.rules.recovery import Endured, Event
from cyborg_gui.reports import report
from cyborg_gui.reports.audience import Audience, Players
from cyborg_gui.reports.entry_history import history_of
from cyborg_gui.reports.log_search import search_log
from cyborg_gui.reports.story import story_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from cyborg_gui.story.dossier import Reached
from cyborg_gui.story.notebook_facts import Met, Revealed
from cyborg_gui.story.records import Mission, NotebookEntry
from cyborg_gui.ui.presenters.log import LogPresenter
from tests.support.frozen import long_campaign
from tests.support.playing import move_or_arrange

every_game = pytest.mark.parametrize("game", GAMES)


def game_of(campaign):
    return load_game(campaign.info.game)


def story(campaign, audience=Audience):
    return told_of_the_last(-1, campaign, audience)


def told_of_the_last(count, campaign, audience=Audience):
    listener = audience(campaign, game_of(campaign))
    entries = listener.story(campaign.log.latest(Search(), count))
    told = (f"{each.lead} {each.text}".strip() for each in story_of(listener, entries))
    return [line.replace("\u00a0", " ") for line in told]


def move(campaign, rule, *arguments):
    fights = game_of(campaign).rules.fights
    move_or_arrange(fights, campaign, campaign.info.fight, rule, *arguments)


def put(campaign, *records):
    with campaign.change(lambda: "Given") as change:
        change.put(*records)


def log(campaign, *facts):
    with campaign.change() as change:
        for fact in facts:
            change.log(fact)


def play_on(campaign, days_later):
    (last,) = campaign.log.latest(Search(), 1)
    campaign.clock = lambda: last.at + timedelta(days=days_later)


def foes(campaign):
    arena = game_of(campaign).rules.fights.load(campaign, campaign.info.fight)
    return {local(foe.name): foe for foe in arena.foes().values()}


def heroes(campaign):
    return [each.who for each in game_of(campaign).rules.roster.everyone(campaign)]


@pytest.fixture
def released(game, tmp_path):
    """As the release left it."""
    load_game(game)
    with closing(Campaign.open(long_campaign(game, tmp_path / "long.cyborg"))) as campaign:
        yield campaign


@pytest.mark.parametrize(
    ("game", "told"),
    [
        (
            "cyborg",
            "Le périphérique. Le groupe prend en chasse une sangsue des routes et un gargouilleur. "
            "On en vient aux mains. Véga tue la sangsue des routes. Lazare abat le gargouilleur. "
            "Le groupe l’emporte.",
        ),
        (
            "simulacres",
            "Derrière la conserverie. Adèle Marchand, Marius Roche, Gaspard Le Guen et Irène "
            "Castel affrontent trois voyous, qui tombent sous les coups de Marius Roche, Irène "
            "Castel et Gaspard Le Guen. Le groupe l’emporte, mais Adèle Marchand et Irène Castel "
            "ont pris des coups.",
        ),
        (
            "anarchy",
            "Le péage sous l’échangeur. Rasoir, Sauge, Parpaing et Octet affrontent trois "
            "gangers, qui tombent sous les coups de Sauge, Parpaing et Octet. Le groupe l’emporte, "
            "mais Parpaing et Octet ont pris des coups.",
        ),
    ],
)
def test_a_fight_is_a_few_sentences_with_no_dice(released, told):
    with speaking("fr"):
        lines = story(released)
    assert told in lines
    assert [line for line in lines if re.search(r"\d contre \d|réussite|\bMR \d", line)] == []


def test_an_unmasking_a_flight_and_a_surrender_are_told_as_each_audience_saw_them(demo):
    play_on(demo, days_later=0)
    named = foes(demo)
    move(demo, lineup.show, [named["Cistern mother"].id], "revealed")
    move(demo, lineup.leave, [named["Cistern mother"].id], "fled")
    for guard in ("Guard 2", "Guard 1"):
        move(demo, lineup.leave, [named[guard].id], "surrendered")
    ours, theirs = (" ".join(story(demo, audience)) for audience in (Audience, Players))
    assert "The Cistern mother breaks the right arm of Véga." in ours
    assert "The Doctor breaks the right arm of Véga, then drops the mask: it is a Cis" in theirs
    for told in (ours, theirs):
        assert "eye), who flees. Two Guards surrender. It is not over yet." in told


def test_a_fight_that_goes_on_another_evening_resumes(demo):
    play_on(demo, days_later=7)
    move(demo, lineup.leave, [foes(demo)["Guard 1"].id], "fled")
    *earlier, last = story(demo)
    assert last == "The pump hall. The fight resumes. A Guard flees. It is not over yet."
    assert "not over" not in " ".join(earlier)


@pytest.mark.parametrize("game", ["simulacres"])
def test_a_limb_that_is_lost_after_the_fight_is_told(demo):
    hero = heroes(demo)[0]
    log(demo, Endured(hero, (Event("left_leg", "lost"),), states=("unconscious",)))
    assert story(demo)[-1] == f"{local(hero.name)} loses the left leg, then collapses."


@every_game
def test_meetings_finds_and_revelations_come_in_their_scene(demo):
    ada, bo = Who("a", "Ada", player=True), Who("b", "Bo", player=True)
    log(
        demo,
        Reached("scene", "The docks"),
        Met(Who("x", "Pier 4"), "place"),
        Met(Who("y", "Amano"), "person"),
        Met(Who("z", "Takeda"), "person"),
        Reached("clue", "Wax", by=(ada, bo)),
        Reached("clue", "A ticket", by=(ada, bo)),
        Revealed(Who("y", "Amano"), "She **never** drinks."),
    )
    assert told_of_the_last(7, demo, Players)[1:] == [
        "The docks",
        "The party discovers Pier 4, then meets Amano and Takeda. "
        "Ada and Bo find the clues “Wax” and “A ticket”.",
        "More is learnt about Amano: She **never** drinks.",
    ]


def rename_all(campaign):
    """The first mission and the first fight, which the log knows by other names."""
    mission = campaign.all(Mission)[0]
    (fight, *_others) = game_of(campaign).rules.fights.of_mission(campaign, mission.id)
    put(campaign, replace(mission, title="Œuf à Zanzibar"), replace(fight, name="Quiet quay"))
    return mission, fight


@every_game
def test_what_the_release_logged_follows_a_new_title_and_is_found_by_it(released):
    game = game_of(released)
    lines = LogPresenter(released, game)
    entries = released.log.latest(Search())
    lines.newest_first(entries)
    mission, fight = rename_all(released)
    audience = Audience(released, game)
    for told in (
        " ".join(line.account.sentence for line in lines.newest_first(entries)),
        " ".join(sentence for _mission, _date, sentence in report.log_lines(audience)),
        as_markdown(report.chronicle(audience, every_blow=True)),
        " ".join(story(released)),
    ):
        assert "Œuf à Zanzibar" in told and "Quiet quay" in told
        assert local(mission.title) not in told and local(fight.name) not in told

    def found(words):
        return [entry.fact for entry in search_log(released, game, Search(words=words), 20)]

    assert [fact.status for fact in found("oeuf zanzibar")] == ["under_way", "accomplished"]
    assert [fact.status for fact in found("zanzibar accomplished")] == ["accomplished"]
    assert found("quiet quay") == [
        e.fact for e in entries if getattr(e.fact, "name", "") == fight.name
    ]
    assert released.log.latest(Search()) == entries


@every_game
def test_what_was_deleted_keeps_the_name_that_the_log_stored(released):
    mission, fight = rename_all(released)
    game_of(released).rules.fights.delete(released, fight.id)
    missions.delete_mission(released, released.get(Mission, mission.id))
    told = " ".join(story(released))
    assert local(mission.title) in told and local(fight.name) in told and "Quiet" not in told


def test_people_and_clues_follow_their_names_unless_the_new_one_is_secret(demo):
    game = game_of(demo)
    mission = demo.get(Mission, demo.info.mission)
    clue = next(part for part in mission.parts if part.kind == "clue")
    hero = game.rules.roster.everyone(demo)[0]
    log(
        demo,
        Met(Who("old", "New person"), "person"),
        Reached("clue", "New clue", clue.id, (hero.who,)),
    )
    amano = NotebookEntry("amano", "person", "Okada", met=True, merged=("old",))
    parts = tuple(replace(p, title="Eggs", done=False) if p == clue else p for p in mission.parts)
    put(demo, amano, replace(hero, name="Ulysse"), replace(mission, parts=parts))
    assert story(demo)[-1] == "The party meets Okada. Ulysse finds the clue “Eggs”."
    assert (
        story(demo, Players)[-1] == "The party meets New person. Ulysse finds the clue “New clue”."
    )
    for words in ("okada", "eggs ulysse", "ulysse clue"):
        assert len(search_log(demo, game, Search(words=words, topics=("mission",)), 9)) == 1


def test_the_players_keep_the_name_by_which_they_knew_a_foe_of_a_past_fight(demo):
    guard = foes(demo)["Guard 4"]
    put(demo, replace(guard, name="Sato"))
    assert "Sato" in " ".join(story(demo, Players))
    fight = demo.get(game_of(demo).rules.fights.kind, demo.info.fight)
    put(demo, replace(demo.info, fight=""), replace(fight, status="ended"))
    assert "Sato" in " ".join(story(demo)) and "Sato" not in " ".join(story(demo, Players))


def test_a_persons_history_ends_with_how_they_left_the_fight(demo):
    mother = foes(demo)["Cistern mother"]
    amano = NotebookEntry("amano", "person", "Amano", met=True, figure=mother.id, merged=("old",))
    put(demo, amano)
    move(demo, lineup.show, [mother.id], "revealed")
    move(demo, lineup.leave, [mother.id], "fled")
    log(
        demo,
        Met(Who("old", "The doctor"), "person"),
        Revealed(Who("amano", "Amano"), "She *lies*."),
    )
    lines = history_of(Audience(demo, game_of(demo)), amano)
    assert {line.mission for line in lines} == {"The Osaka waterworks"}
    assert [(line.text, line.tone) for line in lines] == [
        (
            "The pump hall: breaks the right arm of Véga, then drops the mask. Wounded by Véga.",
            "plain",
        ),
        ("Flees, at 53 health.", "warning"),
        ("The pump hall: first meeting with the party.", "plain"),
        ("Revelation: She lies.", "good"),
    ]
    theirs = history_of(Players(demo, game_of(demo)), amano)
    assert [line.text for line in theirs] == ["Revelation: She lies."]


def test_a_long_history_reads_the_same_a_stretch_of_log_at_a_time(demo, monkeypatch):
    hero = game_of(demo).rules.roster.everyone(demo)[0]
    person = NotebookEntry("p", "person", "Somebody", figure=hero.id)
    audience = Audience(demo, game_of(demo))
    whole = history_of(audience, person)
    assert len({line.mission for line in whole}) > 3
    monkeypatch.setattr("cyborg_gui.reports.entry_history._STRETCH", 3)
    assert history_of(audience, person) == whole
    assert history_of(audience, person, most=2) == whole[-2:]


@pytest.mark.parametrize(
    ("game", "name", "end"),
    [
        ("simulacres", "Thug 4", "Dies at the hands of Irène Castel."),
        ("anarchy", "Bouncer", "Falls to the blows of Rasoir."),
    ],
)
def test_a_person_who_fell_is_told_so_in_every_game(demo, name, end):
    person = NotebookEntry("p", "person", "Somebody", figure=foes(demo)[name].id)
    last = history_of(Audience(demo, game_of(demo)), person)[-1]
    assert (last.text, last.tone) == (end, "bad")
