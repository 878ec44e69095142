"""Remake the demo campaign: python packaging/make_demo.py

The story of demo.toml is played through the same doors as a GM's own. The result ships as a
file, because playing it at each start would take longer than all the rest of the start.
"""

import tomllib
from datetime import timedelta
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cyborg_gui.campaign import missions
from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.campaign.change import NewEntry
from cyborg_gui.campaign.game import blank_campaign
from cyborg_gui.campaign.records import Mission, new_id
from cyborg_gui.campaign.referee import Action, Referee
from cyborg_gui.core.asking import Roll
from cyborg_gui.core.dice import Dice
from cyborg_gui.core.language import local, speaking
from cyborg_gui.games.cyborg.game import GAME
from cyborg_gui.games.cyborg.play import fights, moves, roster
from cyborg_gui.games.cyborg.play.actions import Attack, Check
from cyborg_gui.games.cyborg.play.battlefield import load_field
from cyborg_gui.games.cyborg.rules import creation, orders
from cyborg_gui.games.cyborg.rules.book import COMBAT_SKILLS, STATS
from cyborg_gui.games.cyborg.rules.fight import FOES, Fight
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe, Opponent, armed_with
from cyborg_gui.games.cyborg.tables import printed_book


def played() -> Campaign:
    script = tomllib.loads(Path(__file__).with_name("demo.toml").read_text(encoding="utf-8"))
    campaign = blank_campaign(GAME, script["name"])
    moment = script["missions"][0]["evening"]
    campaign.clock = lambda: moment
    squad = [_cyborg(row) for row in script["squad"]]
    roster.enlist(campaign, squad)
    referee = Referee(campaign, Dice(0), typist="everybody")
    for row in script["missions"]:
        moment = row["evening"]
        ids = tuple(cyborg.id for cyborg in squad)
        mission = Mission(
            new_id(), row["title"], briefing=row["briefing"], squad=ids, secrets=row["secrets"]
        )
        missions.play_mission(campaign, mission)
        for beat in row["story"]:
            moment += timedelta(minutes=3)
            _play_beat(campaign, referee, beat)
    return campaign


def _cyborg(row: dict[str, Any]) -> Cyborg:
    book = printed_book()
    cyborg = replace(
        creation.blank_cyborg(book, new_id(), row["name"]),
        player=row["player"],
        stats=dict(zip(STATS, row["stats"], strict=True)),
        health=row["health"],
        max_health=row["health"],
        owned=(*COMBAT_SKILLS, *row["skills"]),
        equipment=row.get("equipment", ""),
    )
    for weapon in row.get("weapons", ()):
        cyborg = armed_with(cyborg, book.weapons[weapon])
    return creation.spend_sensibly(book, cyborg)


def _ids(campaign: Campaign, called: list[str]) -> tuple[str, ...]:
    with speaking("en"):
        known = {local(f.name): f.id for f in (*campaign.all(Cyborg), *campaign.all(Opponent))}
    return tuple(known[name] for name in called)


def _play_beat(campaign: Campaign, referee: Referee, beat: dict[str, Any]) -> None:
    fight, secret = campaign.info.fight, beat.get("secret", False)
    action: Action | None = None
    if "note" in beat:
        turn = campaign.get(Fight, fight).round if fight else 0
        missions.add_note(campaign, NewEntry(missions.Note(beat["note"]), secret, fight, turn))
    elif "prepare" in beat:
        _prepare(campaign, beat)
    elif "end_phase" in beat:
        moves.end_phase(campaign, fight)
    elif "test" in beat:
        action = Check(_ids(campaign, beat["who"]), beat["test"], secret=secret)
    else:
        usual = orders.usual_order(load_field(campaign, fight), _ids(campaign, beat["attack"]))
        weapon, rounds = beat.get("weapon", usual.weapon), beat.get("rounds", 1)
        action = Attack(
            fight,
            replace(usual, targets=_ids(campaign, [beat["on"]]), weapon=weapon, rounds=rounds),
        )
    if action:
        referee.start(action)
    while asked := referee.waiting:
        question, written = asked.question, beat["dice"][asked.question.purpose]
        dice = (
            tuple(written.pop(0) for _die in range(question.count))
            if isinstance(question, Roll)
            else ()
        )
        referee.answer(asked.key, dice or written.pop(0))


def _prepare(campaign: Campaign, beat: dict[str, Any]) -> None:
    fight = fights.prepare_fight(campaign)
    fights.edit_fight(campaign, fight, "name", beat["prepare"])
    for foe, count in beat["foes"].items():
        hidden = foe in beat.get("hidden", ())
        moves.add_foes(
            campaign, fight, campaign.get(Foe, foe), count, FOES, "hidden" if hidden else None
        )
    if beat.get("start"):
        fights.play_fight(campaign, fight)


if __name__ == "__main__":
    GAME.demo.unlink(missing_ok=True)
    played().save_as(GAME.demo)
