"""The beats of the Anarchy demo."""

from datetime import timedelta

from msgspec.structs import replace

from cyborg_gui.games.anarchy.play.actions import Attack, CloseRun, GoOn, TakeTest
from cyborg_gui.games.anarchy.play.fights import FIGHTS
from cyborg_gui.games.anarchy.rules import deeds, orders, turns
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES
from cyborg_gui.games.anarchy.rules.fighters import Runner, Specialisation
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.tables import equipped, printed_book
from cyborg_gui.store.records import new_id
from demos import pictures
from demos.storyteller import Row, Storyteller


class Story(Storyteller):
    def character(self, row: Row) -> Runner:
        runner = Runner(
            id=new_id(),
            portrait=self.store(pictures.cameo(row["hat"])),
            points=dict(zip(ATTRIBUTES, row["points"], strict=True)),
            specialisations=(Specialisation(*row["speciality"]),),
            keywords=tuple(row["keywords"]),
            behaviours=tuple(row["behaviours"]),
            cues=tuple(row["cues"]),
            contacts=tuple(row["contacts"]),
            **row["sheet"],
        )
        armed: Runner = equipped(printed_book(), runner, row["weapons"], row["entries"])
        return armed

    def arrange(self, fight: str, beat: Row) -> None:
        for key in {"surprise", "gloom"} & beat.keys():
            FIGHTS.edit(self.campaign, fight, key, beat[key])

    def test(self, beat: Row) -> None:
        task, secret = Task(beat["test"]), beat.get("secret", False)
        self.act(TakeTest(self.ids(beat["who"]), task, beat["against"], secret=secret), beat)

    def go_on(self, beat: Row) -> None:
        self.act(GoOn(self.arena.fight.id, whole_turn=True), beat)

    def narrations(self, beat: Row) -> None:
        """So many figures act in their order. The hidden wait, and the others spread their fire."""
        for count in range(beat["narrations"]):
            self.moment += timedelta(minutes=1)
            if not turns.next_to_act(self.arena):
                self.go_on({})
            arena = self.arena
            if len(arena.sides_standing()) < 2 or not (id_ := turns.next_to_act(arena)):
                return
            if arena.unseen(id_):
                FIGHTS.move(self.campaign, arena.fight.id, deeds.act, id_)
                continue
            enemies = arena.in_sight(arena.enemies(id_))
            target = enemies[(count + beat.get("aim", 0)) % len(enemies)]
            order = replace(orders.usual_order(arena, [id_]), targets=(target,))
            self.act(Attack(arena.fight.id, order), beat)

    def until(self, beat: Row) -> None:
        for count in range(len(self.arena.places)):
            if turns.next_to_act(self.arena) != self.ids([beat["until"]])[0]:
                self.narrations({"narrations": 1, "aim": count})

    def close(self, beat: Row) -> None:
        self.act(CloseRun(self.campaign.info.mission, beat["close"], karma=5), beat)
