"""The beats of the Cyborg demo."""

from datetime import timedelta
from functools import partial

from msgspec.structs import replace

from cyborg_gui.engine.asking import Answer, Choice, Question, run
from cyborg_gui.engine.fight import FOES
from cyborg_gui.games.cyborg.play import by_hand, moves, roster
from cyborg_gui.games.cyborg.play.actions import Attack, Check, Drive, Harm
from cyborg_gui.games.cyborg.play.debriefing import Debrief
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.rules import chase, creation, debrief, orders
from cyborg_gui.games.cyborg.rules.book import COMBAT_SKILLS, STATS
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, armed_with
from cyborg_gui.games.cyborg.rules.harm import Hazard
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.store.records import new_id
from demos import pictures
from demos.storyteller import Row, Storyteller

BOOK = printed_book()


class Story(Storyteller):
    def answer(self, question: Question) -> Answer:
        if isinstance(question, Choice) and question.purpose in ("failure", "wreck"):
            return question.options[0]
        return roster.sensible_answer(BOOK, self.dice, question)

    def arrange(self, fight: str, beat: Row) -> None:
        if "chase" in beat:
            FIGHTS.move(self.campaign, fight, chase.set_vehicle, FOES, BOOK.vehicles[beat["chase"]])

    def character(self, row: Row) -> Cyborg:
        cyborg = replace(
            creation.blank_cyborg(BOOK, new_id(), row["name"]),
            gender=row.get("gender", ""),
            player=row["player"],
            portrait=self.store(pictures.helmet(row["name"])),
            stats=dict(zip(STATS, row["stats"], strict=True)),
            max_health=row["health"],
            owned=(*COMBAT_SKILLS, *row["skills"]),
            equipment=row.get("equipment", ""),
        )
        for weapon in row.get("weapons", ()):
            cyborg = armed_with(cyborg, BOOK.weapons[weapon])
        career = debrief.serve(
            BOOK, creation.spend_sensibly(BOOK, cyborg), self.script["missions_behind"]
        )
        return run(career, partial(roster.sensible_answer, BOOK, self.dice))

    def test(self, beat: Row) -> None:
        self.act(Check(self.ids(beat["who"]), beat["test"], secret=beat.get("secret", False)), beat)

    def harm(self, beat: Row) -> None:
        (id_,) = self.ids(beat["harm"])
        points = beat.get("points") or self.campaign.get(Cyborg, id_).health - beat["leave"]
        self.act(Harm((id_,), Hazard(beat["type"], points=points)), beat)

    def poison(self, beat: Row) -> None:
        victims = [self.campaign.get(Cyborg, id_) for id_ in self.ids(beat["who"])]
        by_hand.poison(self.campaign, victims, BOOK.poisons[beat["poison"]], 0)

    def attack(self, beat: Row) -> None:
        usual = orders.usual_order(self.arena, self.ids(beat["attack"]))
        order = replace(
            usual,
            targets=self.ids([beat["on"]]),
            weapon=beat.get("weapon", usual.weapon),
            rounds=beat.get("rounds", 1),
        )
        self.act(Attack(self.arena.fight.id, order), beat)

    def end_phase(self, _beat: Row) -> None:
        moves.end_phase(self.campaign, self.arena.fight.id)

    def run_it_out(self, beat: Row) -> None:
        while not chase.is_decided(self.arena) and self.arena.fight.round < 5:
            self.act(Drive(self.arena.fight.id), beat)
        FIGHTS.move(self.campaign, self.arena.fight.id, chase.turn_to_fight)

    def fight_it_out(self, beat: Row) -> None:
        while len((arena := self.arena).sides_standing()) > 1:
            self.moment += timedelta(minutes=1)
            if actor := orders.next_to_act(arena):
                self.act(Attack(arena.fight.id, orders.usual_order(arena, [actor])), beat)
            else:
                self.end_phase(beat)
        FIGHTS.end(self.campaign, arena.fight.id)

    def debrief(self, beat: Row) -> None:
        self.act(Debrief(self.campaign.info.mission, beat["debrief"]), beat)
