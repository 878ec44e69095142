"""What the stories of all games are made of: missions, notes, scenes and prepared fights."""

import tempfile
from datetime import timedelta
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace
from PIL.Image import Image

from cyborg_gui.core.language import _, local, speaking
from cyborg_gui.engine.asking import Answer, Choice, Question, Roll
from cyborg_gui.engine.dice import Dice, read_dice
from cyborg_gui.engine.events import Event
from cyborg_gui.engine.fight import FOES
from cyborg_gui.engine.game_time import HOUR
from cyborg_gui.play import events
from cyborg_gui.play.action import Action
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.new_campaign import blank_campaign
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.change import NewEntry
from cyborg_gui.store.pictures import HANDOUT, PORTRAIT
from cyborg_gui.store.records import new_id
from cyborg_gui.story import dossier, missions, notebook, playing
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.records import Mission, MissionPart, NotebookEntry
from demos import pictures

Row = dict[str, Any]


class Storyteller:
    """A beat of the story is played by the method that its first key names."""

    def __init__(self, game: AnyGame, script: Row) -> None:
        self.game, self.script = game, script
        self.campaign = blank_campaign(game, script["name"], script.get("setting", ""))
        self.dice = Dice(script["seed"])
        self._referee = Referee(self.campaign, self.dice, "everybody")
        self.moment = script["missions"][0]["evening"]
        self.campaign.clock = lambda: self.moment
        game.rules.roster.enlist(self.campaign, [self.character(row) for row in script["squad"]])

    def character(self, row: Row) -> Any:
        raise NotImplementedError

    def answer(self, question: Question) -> Answer:
        """To what the story does not settle."""
        return question.options[0] if isinstance(question, Choice) else self.dice.answer(question)

    def play(self, row: Row) -> None:
        campaign, self.moment = self.campaign, row["evening"]
        campaign.history.forget()  # Only the last evening can be undone: the file stays small.
        parts = msgspec.convert(row.get("parts", []), list[MissionPart])
        entries = msgspec.convert(row.get("entries", []), list[NotebookEntry])
        for entry in entries:
            notebook.add_entry(campaign, entry)
        mission = Mission(
            new_id(),
            row["title"],
            squad=tuple(each.id for each in self.game.rules.roster.squad_of(campaign, "")),
            parts=tuple(
                replace(
                    p, picture=p.picture and self.store(getattr(pictures, p.picture)(), HANDOUT)
                )
                for p in parts
            ),
            entries=tuple(entry.id for entry in entries),
            **{text: row.get(text, "") for text in ("briefing", "secrets", "outcome")},
        )
        missions.play_mission(campaign, mission)
        for beat in row["story"]:
            self.moment += timedelta(minutes=4)
            getattr(self, next(iter(beat)))(beat)

    def store(self, picture: Image, side: int = PORTRAIT) -> str:
        with tempfile.TemporaryDirectory() as folder:
            picture.save(path := Path(folder) / "picture.png")
            return self.campaign.pictures.add(path, side)

    @property
    def arena(self) -> Any:
        return self.game.rules.fights.load(self.campaign, self.campaign.info.fight)

    def ids(self, called: list[str]) -> tuple[str, ...]:
        kinds = self.game.rules.roster.kind, self.game.rules.fights.arena_kind.OPPONENT
        with speaking("en"):
            known = {
                local(figure.name): figure.id
                for kind in kinds
                for figure in self.campaign.all(kind)
            }
        return tuple(known[name] for name in called)

    def act(self, action: Action, beat: Row) -> None:
        self._referee.start(action)
        while asked := self._referee.waiting:
            question, written = asked.question, beat.get("dice", {}).get(asked.question.purpose)
            scripted = (
                written and isinstance(question, Roll) and read_dice(str(written.pop(0)), question)
            )
            self._referee.answer(asked.key, scripted or self.answer(question))

    def note(self, beat: Row) -> None:
        fight = self.campaign.info.fight
        turn = self.arena.fight.round if fight else 0
        missions.add_note(
            self.campaign,
            NewEntry(missions.Note(beat["note"]), beat.get("secret", False), fight, turn),
        )

    def clock(self, beat: Row) -> None:
        clock = msgspec.convert(beat["clock"] | {"mission": self.campaign.info.mission}, Clock)
        with self.campaign.change(lambda: _("Add {name}", name=local(clock.name))) as change:
            change.put(clock)

    def reach(self, beat: Row) -> None:
        mission = self.campaign.get(Mission, self.campaign.info.mission)
        part = next(p for p in mission.parts if p.id == beat["reach"])
        if part.kind == "scene":
            playing.go_to(self.campaign, mission, part)
        else:
            dossier.set_done(self.campaign, mission, part)

    def person(self, beat: Row) -> None:
        """A foe of the running fight is this person of the notebook, under its own name still."""
        (id_,) = self.ids([beat["is"]])
        entry = self.campaign.get(NotebookEntry, beat["person"])
        with self.campaign.change(lambda: local(entry.name)) as change:
            change.put(replace(entry, figure=id_), replace(self.arena.figures[id_], unique=True))

    def hours(self, beat: Row) -> None:
        if action := self.game.rules.pass_time(self.campaign, beat["hours"] * HOUR, ()):
            self.act(action, beat)

    def arrange(self, fight: str, beat: Row) -> None:
        """A game's own part of a prepared fight."""

    def prepare(self, beat: Row) -> None:
        campaign, fights = self.campaign, self.game.rules.fights
        fight = fights.prepare(
            campaign, "", "chase" if "chase" in beat else "fight", beat.get("scene", "")
        )
        fights.edit(campaign, fight, "name", beat["prepare"])
        self.arrange(fight, beat)
        for foe, count in beat["foes"].items():
            seen: Any = "hidden" if foe in beat.get("hidden", ()) else None
            fights.add_foes(
                campaign, fight, campaign.get(self.game.rules.bestiary.kind, foe), count, FOES, seen
            )
        for event in msgspec.convert(beat.get("events", []), list[Event]):
            holder = campaign.get(fights.kind, fight)
            events.add_event(campaign, holder, event)
        if beat.get("start"):
            fights.play(campaign, fight)
