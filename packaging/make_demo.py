"""Remake the demo campaign: python packaging/make_demo.py

The story of demo.toml is played through the same doors as a GM's own. The result ships as a
file, because playing it at each start would take longer than all the rest of the start.
"""

import tempfile
import tomllib
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from demo_pictures import helmet, plan
from msgspec.structs import replace
from PIL.Image import Image

from cyborg_gui.campaign import dossier, missions
from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.campaign.change import NewEntry
from cyborg_gui.campaign.game import blank_campaign
from cyborg_gui.campaign.pictures import HANDOUT, PORTRAIT
from cyborg_gui.campaign.records import Mission, Part, new_id
from cyborg_gui.campaign.referee import Action, Referee
from cyborg_gui.core.asking import Choice, run
from cyborg_gui.core.dice import Dice
from cyborg_gui.core.game_time import HOUR
from cyborg_gui.core.language import local, speaking
from cyborg_gui.games.cyborg.game import GAME
from cyborg_gui.games.cyborg.play import by_hand, clock, fights, moves, roster
from cyborg_gui.games.cyborg.play.actions import Attack, Check, Drive, Harm
from cyborg_gui.games.cyborg.play.battlefield import load_field, squad_of
from cyborg_gui.games.cyborg.play.debriefing import Debrief
from cyborg_gui.games.cyborg.rules import chase, creation, debrief, orders, turns
from cyborg_gui.games.cyborg.rules.book import COMBAT_SKILLS, STATS
from cyborg_gui.games.cyborg.rules.fight import FOES, Battlefield
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe, Opponent, armed_with
from cyborg_gui.games.cyborg.rules.harm import Hazard
from cyborg_gui.games.cyborg.tables import printed_book

Row = dict[str, Any]
BOOK = printed_book()


class Storyteller:
    """A beat of the story is played by the method that its first key names."""

    def __init__(self, script: Row) -> None:
        self.campaign = blank_campaign(GAME, script["name"])
        self._dice = Dice(script["seed"])
        self._referee = Referee(self.campaign, self._dice, "everybody")
        self._moment = script["missions"][0]["evening"]
        self.campaign.clock = lambda: self._moment
        roster.enlist(
            self.campaign, [self._cyborg(row, script["missions_behind"]) for row in script["squad"]]
        )

    def play(self, row: Row) -> None:
        campaign, self._moment = self.campaign, row["evening"]
        campaign.history.forget()  # Only the last evening can be undone: the file stays small.
        parts = msgspec.convert(row.get("parts", []), list[Part])
        mission = Mission(
            new_id(),
            row["title"],
            squad=tuple(cyborg.id for cyborg in squad_of(campaign, "")),
            parts=tuple(
                replace(p, picture=p.picture and self._store(plan(), HANDOUT)) for p in parts
            ),
            **{text: row.get(text, "") for text in ("briefing", "secrets", "outcome")},
        )
        missions.play_mission(campaign, mission)
        for beat in row["story"]:
            self._moment += timedelta(minutes=4)
            getattr(self, next(iter(beat)))(beat)

    def _store(self, picture: Image, side: int) -> str:
        with tempfile.TemporaryDirectory() as folder:
            picture.save(path := Path(folder) / "picture.png")
            return self.campaign.pictures.add(path, side)

    def _cyborg(self, row: Row, past: int) -> Cyborg:
        cyborg = replace(
            creation.blank_cyborg(BOOK, new_id(), row["name"]),
            player=row["player"],
            portrait=self._store(helmet(row["name"]), PORTRAIT),
            stats=dict(zip(STATS, row["stats"], strict=True)),
            max_health=row["health"],
            owned=(*COMBAT_SKILLS, *row["skills"]),
            equipment=row.get("equipment", ""),
        )
        for weapon in row.get("weapons", ()):
            cyborg = armed_with(cyborg, BOOK.weapons[weapon])
        career = debrief.serve(BOOK, creation.spend_sensibly(BOOK, cyborg), past)
        return run(career, partial(roster.sensible_answer, BOOK, self._dice))

    @property
    def _field(self) -> Battlefield:
        return load_field(self.campaign, self.campaign.info.fight)

    def _ids(self, called: list[str]) -> tuple[str, ...]:
        with speaking("en"):
            figures = (*self.campaign.all(Cyborg), *self.campaign.all(Opponent))
            known = {local(figure.name): figure.id for figure in figures}
        return tuple(known[name] for name in called)

    def _act(self, action: Action, beat: Row) -> None:
        self._referee.start(action)
        while asked := self._referee.waiting:
            question, written = asked.question, beat.get("dice", {}).get(asked.question.purpose)
            if isinstance(question, Choice) and question.purpose in ("failure", "wreck"):
                self._referee.answer(asked.key, question.options[0])
            else:
                self._referee.answer(
                    asked.key,
                    (written.pop(0),)
                    if written
                    else roster.sensible_answer(BOOK, self._dice, question),
                )

    def note(self, beat: Row) -> None:
        fight = self.campaign.info.fight
        turn = self._field.fight.round if fight else 0
        missions.add_note(
            self.campaign,
            NewEntry(missions.Note(beat["note"]), beat.get("secret", False), fight, turn),
        )

    def reach(self, beat: Row) -> None:
        mission = self.campaign.get(Mission, self.campaign.info.mission)
        dossier.set_done(
            self.campaign, mission, next(p for p in mission.parts if p.id == beat["reach"])
        )

    def hours(self, beat: Row) -> None:
        clock.pass_time(self.campaign, beat["hours"] * HOUR)

    def test(self, beat: Row) -> None:
        self._act(
            Check(self._ids(beat["who"]), beat["test"], secret=beat.get("secret", False)), beat
        )

    def harm(self, beat: Row) -> None:
        (id_,) = self._ids(beat["harm"])
        points = beat.get("points") or self.campaign.get(Cyborg, id_).health - beat["leave"]
        self._act(Harm((id_,), Hazard(beat["type"], points=points)), beat)

    def poison(self, beat: Row) -> None:
        victims = [self.campaign.get(Cyborg, id_) for id_ in self._ids(beat["who"])]
        by_hand.poison(self.campaign, victims, BOOK.poisons[beat["poison"]], 0)

    def prepare(self, beat: Row) -> None:
        campaign = self.campaign
        fight = fights.prepare_fight(
            campaign, is_chase="chase" in beat, scene=beat.get("scene", "")
        )
        fights.edit_fight(campaign, fight, "name", beat["prepare"])
        if "chase" in beat:
            moves.make_move(campaign, fight, chase.set_vehicle, FOES, BOOK.vehicles[beat["chase"]])
        for foe, count in beat["foes"].items():
            hidden = foe in beat.get("hidden", ())
            moves.add_foes(
                campaign, fight, campaign.get(Foe, foe), count, FOES, "hidden" if hidden else None
            )
        if beat.get("start"):
            fights.play_fight(campaign, fight)

    def attack(self, beat: Row) -> None:
        usual = orders.usual_order(self._field, self._ids(beat["attack"]))
        order = replace(
            usual,
            targets=self._ids([beat["on"]]),
            weapon=beat.get("weapon", usual.weapon),
            rounds=beat.get("rounds", 1),
        )
        self._act(Attack(self._field.fight.id, order), beat)

    def end_phase(self, _beat: Row) -> None:
        moves.end_phase(self.campaign, self._field.fight.id)

    def run_it_out(self, beat: Row) -> None:
        while not chase.is_decided(self._field) and self._field.fight.round < 5:
            self._act(Drive(self._field.fight.id), beat)
        moves.make_move(self.campaign, self._field.fight.id, chase.turn_to_fight)

    def fight_it_out(self, beat: Row) -> None:
        while len(turns.sides_standing(field := self._field)) > 1:
            self._moment += timedelta(minutes=1)
            if actor := orders.next_to_act(field):
                self._act(Attack(field.fight.id, orders.usual_order(field, [actor])), beat)
            else:
                self.end_phase(beat)
        fights.end_fight(self.campaign, field.fight.id)

    def debrief(self, beat: Row) -> None:
        self._act(Debrief(self.campaign.info.mission, beat["debrief"]), beat)


def played() -> Campaign:
    script = tomllib.loads(Path(__file__).with_name("demo.toml").read_text(encoding="utf-8"))
    storyteller = Storyteller(script)
    for mission in script["missions"]:
        storyteller.play(mission)
    return storyteller.campaign


if __name__ == "__main__":
    GAME.demo.unlink(missing_ok=True)
    played().save_as(GAME.demo)
