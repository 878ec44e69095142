"""This game's fights: a chase is one too."""

from msgspec.structs import replace

from cyborg_gui.core.language import _, in_every_language
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules import chase, promotion, turns
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.rules.fighters import Fighter
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.play.fights import Fights
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Mission


class _Fights(Fights[Battlefield, Fighter]):
    def blank(self, campaign: Campaign, mission: Mission, screen: str, number: int) -> BaseFight:
        fight = super().blank(campaign, mission, screen, number)
        if screen != "chase":
            return fight
        book = book_of(campaign)
        issued = (promotion.issued_vehicle(book, c) for c in ROSTER.squad_of(campaign, mission.id))
        ours = next(filter(None, issued), book.vehicles["car"])
        name = in_every_language(lambda: _("Chase {n}", n=number))
        return replace(fight, name=name, chase=chase.new_chase(ours, book.vehicles["van"]))

    def begin(self, arena: Battlefield) -> None:
        (chase.begin if arena.fight.chase else turns.begin)(arena)

    def conclude(self, arena: Battlefield) -> None:
        (chase.end if arena.fight.chase else turns.end_fight)(arena)


FIGHTS = _Fights(Battlefield, Fighter, ROSTER, book_of)
