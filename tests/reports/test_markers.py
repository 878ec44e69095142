"""A marker in every field of every record and fact, sought in all that is meant for players.

The fields are found by walking the types. What players may be told is listed here, apart from the
program's own declarations, so a new field that reaches them fails until it is listed too.
"""

import io
from datetime import date

import msgspec
import pypdf
import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import in_every_language, speaking
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.onlooker import Public
from cyborg_gui.engine.people import BaseFoe
from cyborg_gui.engine.records import Fact, Value, Who, parts_of
from cyborg_gui.engine.telling import tell
from cyborg_gui.engine.totals import Total
from cyborg_gui.exchange.bundle import sections_of
from cyborg_gui.exchange.exporting import export
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.play.print_job import DOCUMENTS, Job, finished
from cyborg_gui.play.referee import Referee
from cyborg_gui.reports import audience, report
from cyborg_gui.reports.audience import Players
from cyborg_gui.reports.entry_history import history_of
from cyborg_gui.reports.players_view import players_view
from cyborg_gui.store.change import NewEntry
from cyborg_gui.store.log import Search
from cyborg_gui.story.missions import MissionMoved, Note
from cyborg_gui.story.notebook_facts import Met, Revealed
from cyborg_gui.story.records import Alias, Lead, Mission, NotebookEntry, Revelation
from cyborg_gui.ui.presenters.players_screen import PlayersPresenter
from tests.support.conditions import any_test, conditions_of, with_condition
from tests.support.markers import Markers
from tests.support.paper import pages_of

pytestmark = pytest.mark.parametrize("game", GAMES)

VARIANTS = 12
CODES = {
    "Term.key": ["free", "condition"],
    "Term.secret": [False],
    "Retouch.secret": [False],
    "Condition.secret": [False],
    "Side.id": ["foes"],
    "Side.name": [""],
    "Fate.side": ["foes"],
    "Location.id": ["left_arm"],
    "Difference.field": ["health", "condition"],
    "Difference.key": [""],
    "Chapter.rank": [""],
    "Chapter.wounds": [{}],
    "Debriefed.healed": [{"left_arm": "pierced"}],
    "Promoted.rank": ["recruit"],
    "Operation.location": ["left_arm"],
    "Shift.key": ["health"],
    "PoolRoll.role": ["attack"],
    "Attacked.refused": [""],
    "Refused.problems": [()],
    "Advance.key": ["body"],
    "Advance.kind": ["score"],
}
"""Words that the program looks up, and in which no marker can stand."""

OF_ANYONE = """
    cover Note.text MissionMoved.title Reached.title Seen.true_form Ruled.key Ruled.value
    Ruled.title Ruled.choice Thrown.expression Thrown.dice Thrown.total TimeMoved.seconds
    TimeMoved.now Reached.id Revealed.text ClockMoved.clock ClockMoved.name ClockMoved.by
    ClockMoved.filled ClockMoved.segments DeadlinePassed.clock DeadlinePassed.name
"""
ANARCHY_POOLS = """
    Ambushed.perception Ambushed.stealth Attacked.cast Attacked.impacts.defence
    Attacked.impacts.struggle Bled.cast Escaped.cast Escaped.against Escaped.helpers Tested.cast
    Treated.cast Treated.against
    Tested.against Tested.helpers
    Attacked.counter.cast Summoned.cast Summoned.against Summoned.helpers
"""
OF_A_FOE = {
    "cyborg": """
        Attacked.shots.die Attacked.shots.blows.dodge_die Attacked.shots.blows.injury.damage
        ShotAtVehicle.vehicle ShotAtVehicle.damage ShotAtVehicle.shots.die
        ShotAtVehicle.shots.blows.dodge_die ShotAtVehicle.shots.blows.injury.damage
        Chased.efforts.drive.die Chased.efforts.run.die Manoeuvred.effort.drive.die
        Manoeuvred.effort.run.die Manoeuvred.impact Crashed.vehicle Crashed.jolts.injury.damage
        TookTheLead.vehicle Harmed.hazard.cause Harmed.injury.damage Tested.skill.die
        PoisonStruck.strikes.injury.damage Tested.stat.die Treated.roll.die FightEnded.rounds
        PhaseBegan.round Sighted.true_form TimePassed.seconds TimePassed.now
    """,
    "simulacres": """
        Exchanged.trials.result.total Exchanged.blows.pv Exchanged.blows.ps Exchanged.blows.ep
        Harmed.blow.pv Harmed.blow.ps Harmed.blow.ep Tested.trial.result.total
        Duelled.trials.result.total Resisted.trials.result.total Resisted.affliction.name
        Resisted.affliction.pv Resisted.affliction.ps Resisted.affliction.ailment
        Treated.trials.result.total Treated.hours PassBegan.number TimeWent.seconds TimeWent.now
        Sensed.trial.result.total Surprised.in_pass
    """,
    "anarchy": """
        Attacked.impacts.net Covered.shares Did.metres Harmed.cause Ranked.scores.value
        Treated.regained.amount Mended.regained.amount
        Bled.turn TurnBegan.number PointMoved.left PointMoved.pot
    """
    + " ".join(f"{pool}.hits {pool}.ones {pool}.gained" for pool in ANARCHY_POOLS.split()),
}
KEPT_FROM_ANYONE = """
    Began.name Ended.name Ended.finishes.dealt Ended.finishes.felled EventFired.words
    TableRolled.table TableRolled.name TableRolled.text Recovered.name
    TableRolled.draws.table TableRolled.draws.name TableRolled.draws.die TableRolled.draws.result
"""
SIMULACRES_READINGS = "Exchanged.blows.readings Harmed.blow.readings Treated.reading"
KEPT_FROM_A_CHARACTER = {
    "cyborg": """
        Attacked.shots.blows.poison Attacked.shots.blows.cell Attacked.shots.blows.resistance
        ShotAtVehicle.shots.blows.poison ShotAtVehicle.shots.blows.cell
        ShotAtVehicle.shots.blows.resistance ShotAtVehicle.resistance ShotAtVehicle.structure
        Dosed.poison PoisonStruck.strikes.poison PoisonStruck.strikes.factor
        PoisonStruck.strikes.resistance Corrected.differences.condition.poison
        Corrected.differences.condition.name Ticked.ended_in_secret
        Debriefed.lifted.poison Debriefed.lifted.name
        FightBegan.name FightBegan.order.speed FightEnded.name ChaseSet.name ChaseSet.structure
        ChaseSet.round ChaseSet.fates.health ChaseSet.fates.max_health ChaseSet.fates.dealt
        ChaseSet.fates.felled
        Crashed.safety Crashed.jolts.safety_die Crashed.jolts.damage_die Harmed.hazard.factor
        Harmed.hazard.points Harmed.resistance Treated.rolled
    """,
    "simulacres": "Resisted.affliction.id Resisted.affliction.virulence "
    + " ".join(
        f"{reading}.{part}"
        for reading in SIMULACRES_READINGS.split()
        for part in ("amount", "column", "total.value", "total.terms.name", "total.terms.value")
    ),
    "anarchy": "Ranked.scores.terms.name Ranked.scores.terms.value Ranked.thrown Served.left",
}
OF_ANY_RECORD = """
    campaign.name characters.name characters.notes characters.equipment characters.weapons.name
    missions.title missions.briefing missions.outcome given_handout.title given_handout.text
    given_scene.title met_entry.name
    revealed_foe.name disguised_foe.cover
"""
OF_THE_RECORDS = {
    "cyborg": """
        characters.career.title skills.name given_clue.title given_clue.text shown_clock.name
    """,
    "simulacres": """
        characters.career.title characters.hobbies characters.profession talents.name tests.name
        given_clue.title given_clue.text
    """,
    "anarchy": """
        characters.entries.name characters.entries.note characters.specialisations.name skills.name
        characters.keywords characters.behaviours characters.cues characters.contacts
    """,
}


def listed(*lists):
    return set(" ".join(lists).split())


def kinds_of_fact(game):
    def family(base):
        return {base}.union(*map(family, base.__subclasses__()))

    load_game(game)
    others = tuple(f"cyborg_gui.games.{other}." for other in GAMES if other != game)
    kinds = (k for k in family(Fact) - {Fact} if k.__module__.startswith("cyborg_gui."))
    return sorted((k for k in kinds if not k.__module__.startswith(others)), key=repr)


def can_be_told(fact):
    try:
        in_every_language(lambda: tell(fact))
    except (LookupError, ValueError, AssertionError):
        return False
    return True


def log_every_fact(campaign, game, markers, secret=False):
    """Several of each kind, since which fields are worded depends on the others."""
    facts = []
    for kind in kinds_of_fact(game):
        made = (markers.make(kind, kind.__name__) for _try in range(VARIANTS))
        sound = list(dict.fromkeys(map(msgspec.json.encode, filter(can_be_told, made))))
        assert sound, f"add the codes of {kind.__name__}"
        facts += [msgspec.json.decode(each, type=kind) for each in sound]
    info = campaign.info
    with campaign.change() as change:
        change.new_entries += [
            NewEntry(fact, mission=info.mission, scene=info.fight, secret=secret) for fact in facts
        ]
        # With its mission or its fight gone, a fact is told under the name that it stored.
        change.new_entries += [
            NewEntry(fact, mission="", scene="deleted", secret=secret)
            for fact in facts
            if fact.names_its_fight or isinstance(fact, MissionMoved)
        ]


def on_paper(campaign, game, document, for_players, every_blow=False):
    everyone = tuple(character.id for character in game.characters(campaign))
    job = Job(document, "a4", everyone, campaign.info.mission, for_players, every_blow=every_blow)
    pdf = finished(game.render(campaign, job)).content
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    attached = [content.decode() for each in reader.attachments.values() for content in each]
    marks = [mark.title for mark in reader.outline]
    return " ".join([*pages_of(pdf), *attached, *marks, *reader.metadata.values()])


def told_of_the_log(campaign, game, for_players=True):
    """In both languages, and as the facts themselves, whether or not their words show a field."""
    texts = [on_paper(campaign, game, "report", for_players, every_blow=True)]
    with speaking("fr"):
        for suffix in (".md", ".csv"):
            content = export(campaign, game, suffix, "missions", secrets=not for_players).content
            texts.append(content.decode())
    listener = audience.audience_of(campaign, game, for_players)
    for entry in report.entries_of(listener, campaign.info.mission):
        texts.append(msgspec.json.encode(entry.fact).decode())
        if for_players:
            texts.append(repr(listener.onlooker.rolls(entry.fact)))
    return " ".join([*texts, repr(players_view(campaign, game))])


def told_of_the_records(campaign, game, for_players=True):
    texts = [on_paper(campaign, game, each, for_players) for each in DOCUMENTS]
    for suffix, only in ((".md", None), (".md", "characters"), (".csv", "characters")):
        texts.append(export(campaign, game, suffix, only, secrets=not for_players).content.decode())
    return " ".join([*texts, repr(players_view(campaign, game))])


def disguised_foes(markers):
    name = markers.text("true name")
    return [Who("a", name, cover=markers.text("cover")), Who("b", name, stranger=True)]


def plant_in_records(campaign, game, markers):
    """Each record is named by what the players have seen of it."""
    begun = {
        place.id
        for fight in campaign.all(game.rules.fights.kind)
        if fight.status != "prepared"
        for place in fight.places
    }
    planted = [markers.plant(campaign.info, "campaign")]
    for section in sections_of(game):
        stored = campaign.all(section.kind)
        if not stored and section.group == "material":
            book = game.rules.material.book_of(campaign)
            shelves = (s for s in msgspec.structs.astuple(book) if isinstance(s, dict))
            entry = next(e for s in shelves for e in s.values() if type(e) is section.kind)
            stored = [replace(entry, id=f"own-{section.key}")]
        for record in stored:
            place = section.key
            if section.key == "opponents":
                place = f"{record.visibility if record.id in begun else 'waiting'}_foe"
            elif section.key == "missions" and record.status == "planned":
                place = "planned_mission"
            elif section.key == "notebook":
                place = "met_entry" if record.met else "unmet_entry"
            elif section.key == "clocks":
                place = "shown_clock" if record.shown else "secret_clock"
            marked = markers.plant(record, place, numbers=isinstance(record, BaseFoe))
            if section.key == "missions":
                kinds = (f"{'given' if p.done else 'unseen'}_{p.kind}" for p in record.parts)
                marked = replace(marked, parts=tuple(map(markers.plant, record.parts, kinds)))
            if section.key == "characters":
                marked = replace(marked, portrait="")
            planted.append(marked)
    with campaign.change(lambda: "") as change:
        change.put(*planted)


def test_of_a_foe_players_are_told_only_what_is_listed(game, demo):
    markers = Markers(CODES)
    markers.cast = disguised_foes(markers)
    log_every_fact(demo, game, markers)
    found = markers.found_in(told_of_the_log(demo, load_game(game)))
    assert found == listed(OF_ANYONE, OF_A_FOE[game])


def test_of_their_characters_players_are_told_all_but_what_is_listed(game, demo):
    markers = Markers(CODES)
    markers.cast = [Who(c.id, c.name, player=True) for c in load_game(game).characters(demo)]
    log_every_fact(demo, game, markers)
    theirs, ours = (
        markers.found_in(told_of_the_log(demo, load_game(game), for_players))
        for for_players in (True, False)
    )
    assert ours - theirs == listed(KEPT_FROM_ANYONE, KEPT_FROM_A_CHARACTER[game])


def test_any_mix_of_foes_and_characters_can_be_told_without_a_true_name(game, demo):
    markers = Markers(CODES, seed=1)
    markers.may_name_nobody = True
    markers.cast = [*disguised_foes(markers), Who("c", "Ada", player=True), Who("d", "Bo", True)]
    log_every_fact(demo, game, markers)
    found = markers.found_in(told_of_the_log(demo, load_game(game)))
    assert "cover" in found and "true name" not in found


def test_nothing_of_a_secret_entry_is_told(game, demo):
    markers = Markers(CODES)
    markers.cast = [Who("c", markers.text("name"), player=True)]
    log_every_fact(demo, game, markers, secret=True)
    assert markers.found_in(told_of_the_log(demo, load_game(game))) == set()


def test_of_the_records_players_are_told_only_what_is_listed(game, demo):
    markers = Markers(CODES)
    plant_in_records(demo, load_game(game), markers)
    found = markers.found_in(told_of_the_records(demo, load_game(game)))
    assert found == listed(OF_ANY_RECORD, OF_THE_RECORDS[game])
    for_the_gm = markers.found_in(told_of_the_records(demo, load_game(game), for_players=False))
    assert for_the_gm >= {"missions.secrets", "disguised_foe.name", "fights.name", "foes.notes"}


def marked_entry(markers, place, **fields):
    entry = NotebookEntry(
        place,
        "person",
        "",
        aliases=(
            Alias(markers.text(f"{place}.alias")),
            Alias(markers.text(f"{place}.secret_alias"), secret=True),
        ),
        revealed=(Revelation(markers.text(f"{place}.revealed"), date(2026, 3, 6)),),
        **fields,
    )
    texts = {name: markers.text(f"{place}.{name}") for name in ("name", "text", "secrets")}
    return replace(entry, **texts)


def told_of_the_notebook(campaign, game):
    players = Players(campaign, game)
    entries = campaign.all(NotebookEntry)
    texts = [repr(players.among(entries)), repr([history_of(players, each) for each in entries])]
    texts += [on_paper(campaign, game, each, for_players=True) for each in ("pack", "report")]
    texts += [
        export(campaign, game, suffix, "missions").content.decode() for suffix in (".md", ".csv")
    ]
    screen = PlayersPresenter(campaign, game)
    screen.show_entry(campaign.get(NotebookEntry, "met"))
    return " ".join([*texts, repr(screen.exhibit), repr(players.missions())])


def test_of_the_notebook_players_know_only_what_is_public_of_those_they_met(game, demo):
    markers = Markers(CODES)
    rules = load_game(game)
    foe = next(iter(rules.rules.fights.load(demo, demo.info.fight).foes().values()))
    figure = replace(foe, id=markers.text("figure"), name=markers.text("figure.name"))
    met = marked_entry(markers, "met", met=True, figure=figure.id, merged=(markers.text("merged"),))
    unmet = marked_entry(markers, "unmet")
    link = f"[[{markers.text('link.target')}|{markers.text('link.shown')}]]"
    path = f"[{markers.text('link.shown')}]({markers.text('link.path')}.md)"
    mission = demo.get(Mission, demo.info.mission)
    lead = Lead(markers.text("lead.scene"), markers.text("lead.when"))
    parts = tuple(replace(p, leads=(lead,), entries=(unmet.id,), text=link) for p in mission.parts)
    hero = rules.rules.roster.everyone(demo)[0]
    who = Who(met.id, "A stranger")
    with demo.change(lambda: "") as change:
        change.put(
            figure, unmet, replace(met, text=f"{met.text} {link}"), replace(hero, notes=link)
        )
        change.put(
            replace(mission, parts=parts, entries=(met.id, unmet.id), briefing=f"{link} {path}")
        )
        change.log(Met(who, "person"))
        change.log(Revealed(who, f"{markers.text('revelation')} {link}"))
        change.log(Note(link))
        change.new_entries.append(NewEntry(Met(Who(unmet.id, unmet.name), "person"), secret=True))
    assert markers.found_in(told_of_the_notebook(demo, rules)) == listed(
        "met.name met.alias met.text met.revealed revelation link.shown"
    )
    for_the_gm = markers.found_in(on_paper(demo, rules, "pack", for_players=False))
    assert for_the_gm >= listed("met.secrets met.secret_alias unmet.name unmet.text")


def give_conditions(campaign, game, markers, secret):
    """To each character and foe of the fight, whose characters then take a test."""
    arena = game.rules.fights.load(campaign, campaign.info.fight)
    afflicted = [
        with_condition(game.id, figure, markers.text("condition"), -2, secret)
        for figure in arena.figures.values()
    ]
    game.rules.manual_edits.correct(campaign, *afflicted)
    referee = Referee(campaign, Dice(1), "nobody")
    for character in game.characters(campaign):
        if character.id in arena.places:
            referee.start(any_test(game.id, character.id))
    assert not referee.waiting


@pytest.mark.parametrize("secret", [True, False])
def test_a_condition_reaches_the_players_only_if_it_is_not_secret(game, demo, secret):
    markers = Markers(CODES)
    rules = load_game(game)
    give_conditions(demo, rules, markers, secret)
    for told in (told_of_the_records, told_of_the_log):
        assert ("condition" in markers.found_in(told(demo, rules))) is not secret
    assert "condition" in markers.found_in(told_of_the_log(demo, rules, for_players=False))


def test_a_secret_condition_counts_in_a_roll_with_no_term_of_its_own(game, demo):
    give_conditions(demo, load_game(game), Markers(CODES), secret=True)
    (entry,) = demo.log.latest(Search(), 1)
    whole = next(parts_of(entry.fact, Total))
    told = next(parts_of(Players(demo, load_game(game)).may_know(entry).fact, Total))
    assert [term.value for term in whole.terms if term.secret] == [-2]
    assert [term.key for term in told.terms] == [t.key for t in whole.terms if not t.secret]
    assert told.value == whole.value == sum(term.value for term in told.terms)


def test_a_sheet_that_comes_back_from_the_players_keeps_its_secret_condition(game, demo):
    players = Players(demo, load_game(game))
    character = load_game(game).rules.roster.everyone(demo)[0]
    stored = with_condition(game, character, "Cursed", -1, secret=True)
    returned = with_condition(game, players.may_know(stored), "Tired", -1, secret=False)
    restored = conditions_of(game, players.restore_secrets(returned, stored))
    assert [(each.name, each.secret) for each in restored[-2:]] == [
        ("Tired", False),
        ("Cursed", True),
    ]


def test_a_new_kind_of_value_and_a_new_field_are_secret_until_declared(game, demo, monkeypatch):
    class Signed(Value, frozen=True):
        text: str
        author: str = ""

    fact = Signed("A letter", "The traitor")
    assert Players(demo, load_game(game)).may_know(fact) is None
    monkeypatch.setitem(audience._PUBLIC, Signed, Public("text"))
    assert Players(demo, load_game(game)).may_know(fact) == Signed("A letter")


def test_a_secret_that_is_declared_public_is_found(game, demo, monkeypatch):
    monkeypatch.setitem(audience._PUBLIC, audience.Mission, Public("id title status squad secrets"))
    markers = Markers(CODES)
    plant_in_records(demo, load_game(game), markers)
    text = on_paper(demo, load_game(game), "pack", for_players=True)
    assert "missions.secrets" in markers.found_in(text)
