"""Correcting an older action ends as if the fight had been played that way, or names a conflict."""

from collections import Counter
from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace

from cyborg_gui.engine.asking import Roll
from cyborg_gui.engine.kept_answers import unanswered
from cyborg_gui.games import load_game
from cyborg_gui.play.corrections.correction import Correction
from cyborg_gui.play.corrections.rewound import Rewound
from cyborg_gui.play.new_campaign import create_campaign
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from tests.support.fight_scripts import Table, begin, go_on
from tests.support.playing import stored


def correct(campaign, script, chance):
    """Remove a line or change one of its dice, in the script and by a correction."""
    told = {entry.step for entry in campaign.log.latest(Search())}
    line = chance.choice([e for e in script if e.step in told and not callable(e.action)])
    correction = Correction(campaign, line.step, unanswered)
    played = correction.plays_of(line.step)[-1]
    rolls = [asked for asked in played.answered if isinstance(asked.question, Roll)]
    if rolls and chance.random() < 0.8:
        key = chance.choice(rolls).key
        line.given[key] = chance.random()
        others = {each: kept for each, kept in played.kept.items() if each != key}
        correction.rewrite(line.step, [replace(played, kept=others)])
    else:
        script.remove(line)
        correction.rewrite(line.step, [])
    while wanted := correction.replay.wanted:
        asked = wanted.asked
        answer = next(each for each in script if each.step == wanted.step.id).answer(asked)
        (played,) = correction.plays_of(wanted.step.id)
        kept = played.kept | {asked.key: asked.kept(answer)}
        correction.rewrite(wanted.step.id, [replace(played, kept=kept)])
    # The GM is told that the fight goes on, and ends it again if need be.
    ends = [s.step.id for s in correction.replay.skipped if s.objection.kind == "standing"]
    script[:] = [each for each in script if each.step not in ends]
    return correction


def repeated(table, campaign):
    """The last action, less what it pinned of the fight when it was first played."""
    last = table.referee.last_action()
    return last and last.pinned(campaign)


def ending(campaign, since):
    """The records, and the story without its edits, which say what the GM saw at the time."""
    decode = Rewound(campaign).decoded
    records = [decode(kind, body) for kind, _id, body in stored(campaign)[0]]
    entries = [each for each in campaign.log.latest(Search()) if each.step >= since]
    told = [each for each in entries if each.fact.TOPIC != "correction"]
    return records, [(each.fact, each.turn, each.scene, each.secret) for each in told]


def verdicts(start, fight_id, seed):
    """Of three corrections in a row, between which the fight goes on."""
    chance = Random(seed)
    script = []
    with closing(start.scratch_copy({})) as campaign:
        table = Table(campaign, fight_id)
        for lines in (16, 5, 3):
            go_on(table, script, chance, lines)
            before = stored(campaign)
            top = campaign.history.to_undo()
            correction = correct(campaign, script, chance)
            had_conflicts = bool(correction.replay.conflicts)
            correction.apply()
            if campaign.history.to_undo() != top:
                campaign.undo()
                assert stored(campaign) == before
                campaign.redo()
            with closing(start.scratch_copy({})) as other:
                again = Table(other, fight_id)
                for line in script:
                    again.play(line)
                if ending(campaign, 1) != ending(other, 1):
                    yield "conflict" if had_conflicts else f"wrong, with seed {seed}"
                    return
                assert repeated(table, campaign) == repeated(again, other)
            yield "exact, with a conflict" if had_conflicts else "exact"


@pytest.mark.parametrize("kind", ["cyborg", "chase", "simulacres", "anarchy"])
def test_a_correction_ends_as_if_the_fight_had_been_played_that_way(tmp_path, kind, request):
    path = tmp_path / "start.cyborg"
    create_campaign(load_game("cyborg" if kind == "chase" else kind), "Test", path)
    with closing(Campaign.open(path)) as start:
        fight_id = begin(start, kind)
        seeds = range(request.config.getoption("--corrected-fights"))
        counts = Counter(each for seed in seeds for each in verdicts(start, fight_id, seed))
    print(kind, dict(counts))
    assert counts.keys() <= {"exact", "exact, with a conflict", "conflict"}
    assert counts["conflict"] < counts.total() / 10
