"""Campaigns that the release left in mid-play go on, as they are and through a migration.

The figures and sentences below are what the release itself gave. Never remake the files.
"""

import hashlib
import json
from contextlib import closing

import pytest
from msgspec.structs import replace

from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.engine.kept_answers import replay
from cyborg_gui.exchange.importing import plan_import
from cyborg_gui.games import load_game
from cyborg_gui.play.action import decoded
from cyborg_gui.play.last_roll import last_roll
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from tests.support.failures import file_content
from tests.support.frozen import (
    FROZEN,
    RenameKeys,
    bring_up_to_date,
    give_old_keys,
    long_campaign,
    release_with,
)

HISTORIES = {
    "cyborg": (123, "f00249a27d691e34"),
    "anarchy": (114, "f8af0b779ccc1347"),
    "simulacres": (98, "b25acef35e3f5107"),
}
"""How many steps there are, and a digest of the campaign at each of them.

They are of the bodies in format 1, to which ``in_format_1`` takes today's back.
"""
ROLLS = {
    "cyborg": ((3,), [8], "hit (3 against 81), dodged (8 against 20)"),
    "anarchy": (
        (2, 3, 1, 6, 4, 4, 2, 1),
        ["0 1", 0],
        "1 success against 0): 9 physical damage. Security guard 4 is dying",
    ),
    "simulacres": (
        (2, 3),
        [2, 1, 5, 6, 6, 6, 7, 6, 11, 6, 10, 6, 5, 8, 9],
        "hits Gaspard Le Guen in the left leg (Dagger, MR 8, critical success) for 3 PV.",
    ),
}
"""The dice already given, those still to type, and what comes of them."""

ENTRY_KEYS = ("id", "kind", "name", "text", "secrets", "picture", "met")

every_game = pytest.mark.parametrize("game", HISTORIES)


@pytest.fixture(params=["as released", "through a migration"])
def path(request, game, tmp_path, monkeypatch):
    load_game(game)  # Its facts and actions are read by their tags.
    path = long_campaign(game, tmp_path / "long.cyborg")
    if request.param == "through a migration":
        give_old_keys(bring_up_to_date(path))
        release_with(monkeypatch, RenameKeys)
    return path


def in_format_1(rows):
    """With the notebook's entries back among the parts of their missions."""
    notebook = {id_: json.loads(body) for kind, id_, body in rows if kind == "notebook_entry"}
    old_keys = {"name": "title", "met": "done"}
    for kind, id_, body in rows:
        if kind == "mission":
            mission = json.loads(body)
            assert mission.pop("entries", []) == [
                p["entry"] for p in mission.get("former_parts", [])
            ]
            for former in mission.pop("former_parts", []):
                entry = notebook.pop(former["entry"]) | {"id": former["id"]}
                part = {old_keys.get(key, key): entry[key] for key in ENTRY_KEYS if key in entry}
                mission.setdefault("parts", []).insert(former["index"], part)
            yield kind, id_, json.dumps(mission, ensure_ascii=False, separators=(",", ":"))
        elif kind != "notebook_entry":
            yield kind, id_, body
    assert not notebook


def digest(campaign):
    query = "SELECT kind, id, body FROM records ORDER BY kind, id"
    rows = list(in_format_1(campaign._database.rows(query)))
    rows += campaign._database.rows("SELECT body FROM log ORDER BY id")
    return hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:8]


def without_feats(record):
    """A fight now keeps its tallies as it ends, for its summary. The release wiped them."""
    if not (isinstance(record, BaseFight) and record.status == "ended"):
        return record
    return replace(record, places=tuple(replace(p, dealt=0, felled=0) for p in record.places))


def digests_along(campaign, move):
    return [digest(campaign), *(digest(campaign) for _step in iter(move, None))]


@every_game
def test_the_whole_history_undoes_and_redoes(path, game):
    with closing(Campaign.open(path)) as campaign:
        redone = list(iter(campaign.redo, None))
        back = digests_along(campaign, campaign.undo)
        forth = digests_along(campaign, campaign.redo)
    assert len(redone) == 3
    whole = hashlib.sha256("".join(back).encode()).hexdigest()[:16]
    assert (len(back) - 1, whole) == HISTORIES[game] and forth == back[::-1]


@every_game
def test_every_record_and_action_of_the_history_can_be_read(path, game):
    sections = load_game(game).sections
    with closing(Campaign.open(path)) as campaign:
        referee = Referee(campaign, Dice(1))
        referee.cancel()
        correctable = 0
        while True:
            assert all(record.id for each in sections for record in campaign.all(each.kind))
            correctable += bool(referee.open_action())
            if not campaign.undo():
                break
    assert correctable == sum(bool(step[4]) for step in file_content(path)["steps"]) > 10


@pytest.mark.parametrize(("game", "rolls"), [("cyborg", 26), ("anarchy", 31), ("simulacres", 18)])
def test_every_roll_of_the_history_replays_as_it_fell(tmp_path, game, rolls):
    load_game(game)
    replayed = 0
    with closing(Campaign.open(long_campaign(game, tmp_path / "long.cyborg"))) as campaign:
        list(iter(campaign.redo, None))
        while campaign.history.to_undo():
            last = last_roll(campaign.history)
            if not (last and last.on_top):
                campaign.undo()
                continue
            after = campaign.scratch_copy({})
            campaign.undo()
            again = replay(decoded(last.played.action).play(campaign), last.played.all_answers())
            assert again.result is not None, again.waiting
            assert [a.answer for a in again.answered] == [a.answer for a in last.played.answered]
            records = {(type(each), each.id): each for each in again.result.records}
            for key, record in records.items():
                assert without_feats(record) == without_feats(after.find(*key))
            after.close()
            replayed += 1
    assert replayed == rolls


@every_game
def test_the_roll_and_the_wizard_go_on_at_the_window(gm, path, game):
    given, to_type, outcome = ROLLS[game]
    gm.start(path)
    assert len(gm.log()) == len(file_content(path)["log"]) > 30
    gm.session.set_typist("everybody")
    gm.session.go("fight")
    gm.settle()
    assert [asked.answer for asked in gm.session.referee.correctable()] == [given]
    gm.dice(*to_type)
    assert not gm.session.referee.waiting and outcome in "\n".join(gm.log()[-4:])

    gm.session.go("squad")
    gm.settle()
    assert gm.screen.wizard.draft.step == 2
    while "Finish" not in gm.words().splitlines():
        gm.click("Next")
    gm.click("Finish")
    assert gm.named(gm.session.game.rules.roster.kind, "Half made").player == "Zoé"


@pytest.mark.parametrize("game", ["anarchy"])
def test_printed_sheets_give_back_their_characters(tmp_path, game):
    with closing(Campaign.open(long_campaign(game, tmp_path / "long.cyborg"))) as campaign:
        items = plan_import(campaign, load_game(game), [FROZEN / "1-anarchy-history.pdf"]).items
        assert len(items) == len(load_game(game).characters(campaign)) > 2
    assert all(item.identical for item in items)
