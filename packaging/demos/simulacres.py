"""The beats of the SimulacreS demo."""

from datetime import timedelta

from msgspec.structs import replace

from cyborg_gui.engine.book import with_copy
from cyborg_gui.games.simulacres.play.actions import EndPass, PlayExchanges, Resist, TakeTest, Treat
from cyborg_gui.games.simulacres.play.adventures import Award
from cyborg_gui.games.simulacres.play.fights import FIGHTS, declare
from cyborg_gui.games.simulacres.play.party import self_contained
from cyborg_gui.games.simulacres.rules import care, creation
from cyborg_gui.games.simulacres.rules.beings import Hero, wearing
from cyborg_gui.games.simulacres.rules.book import SCORES
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.tables import printed_book
from cyborg_gui.store.records import new_id
from demos import pictures
from demos.storyteller import Row, Storyteller

BOOK = printed_book()


class Story(Storyteller):
    def character(self, row: Row) -> Hero:
        hero = Hero(
            id=new_id(),
            name=row["name"],
            gender=row["gender"],
            player=row["player"],
            portrait=self.store(pictures.cameo(row["hat"])),
            stats=dict(zip(SCORES, row["scores"], strict=True)),
            bought=row["bought"],
            hobbies=(row["hobby"],),
            shield=row.get("shield", ""),
            equipment=row.get("equipment", ""),
        )
        for weapon in row["weapons"]:
            hero = replace(hero, weapons=with_copy(hero.weapons, BOOK.weapons[weapon]))
        for armour in row.get("armour", ()):
            hero = wearing(hero, BOOK.armours[armour])
        hero = creation.with_trade(BOOK, hero, BOOK.professions[row["profession"]])
        return self_contained(BOOK, creation.without_needless_talents(BOOK, hero))

    def test(self, beat: Row) -> None:
        test = BOOK.tests[beat["test"]]
        self.act(
            TakeTest(
                self.ids(beat["who"]), Attempt(test.formula), test.name, beat.get("secret", False)
            ),
            beat,
        )

    def poison(self, beat: Row) -> None:
        self.act(Resist(self.ids(beat["who"]), affliction=BOOK.afflictions[beat["poison"]]), beat)

    def treat(self, beat: Row) -> None:
        healer, patient = self.ids([beat["by"], beat["treat"]])
        for need in care.needs(BOOK, self.campaign.get(Hero, patient)):
            self.act(Treat(healer, patient, replace(need, kit="C", remedy=True)), beat)

    def faces(self, beat: Row) -> None:
        (target,) = self.ids([beat["on"]])
        declare(
            self.campaign,
            self.arena.fight.id,
            self.ids(beat["faces"]),
            target=target,
            **beat.get("with", {}),
        )

    def exchange(self, beat: Row) -> None:
        self.moment += timedelta(minutes=1)
        self.act(PlayExchanges(self.arena.fight.id, self.ids(beat["exchange"])), beat)

    def next_pass(self, beat: Row) -> None:
        self.act(EndPass(self.arena.fight.id), beat)

    def fight_it_out(self, beat: Row) -> None:
        while len(self.arena.sides_standing()) > 1:
            self.exchange({"exchange": []})
        FIGHTS.end(self.campaign, self.arena.fight.id)

    def award(self, beat: Row) -> None:
        self.act(Award(self.campaign.info.mission, beat["award"], self.ids(beat["heroes"])), beat)
