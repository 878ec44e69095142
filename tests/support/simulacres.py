"""Characters and fights of SimulacreS, for tests."""

from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.engine.book import with_copy
from cyborg_gui.games.simulacres.play.actions import EndPass, PlayExchanges
from cyborg_gui.games.simulacres.play.fights import FIGHTS, declare
from cyborg_gui.games.simulacres.play.party import ROSTER
from cyborg_gui.games.simulacres.rules import body
from cyborg_gui.games.simulacres.rules.beings import Hero, Npc
from cyborg_gui.games.simulacres.rules.book import SCORES
from cyborg_gui.games.simulacres.tables import printed_book
from cyborg_gui.store.records import new_id
from tests.support.playing import play

BOOK = printed_book()


def hero(name="Nicolas", weapon="dagger", **changes):
    """He fights at 11 with a dagger. Average build: 4 PV in the torso, 3 elsewhere."""
    scores = dict(zip(SCORES, (5, 4, 4, 5, 3, 3, 2, 2, 0, 0, 1, 2, 2, 1, 1, 1), strict=True))
    trade = "light_weapons", "medicine", "normal_weapons", "shield"
    made = Hero(
        id=new_id(),
        name=name,
        stats=scores,
        profession="Medic",
        trade=trade,
        weapons=with_copy((), BOOK.weapons[weapon]),
    )
    return replace(made, **changes)


def sit_down(gm, campaign):
    gm.start(campaign.path).session.set_typist("everybody")
    gm.settle()


class Brawl:
    """A running fight in a campaign, whose figures go by their names."""

    def __init__(self, campaign, *heroes, start=True, **foes):
        self.campaign = campaign
        ROSTER.enlist(campaign, heroes)
        self.id = FIGHTS.prepare(campaign)
        for foe, count in foes.items():
            FIGHTS.add_foes(campaign, self.id, campaign.get(Npc, foe), count)
        if start:
            FIGHTS.play(campaign, self.id)

    @property
    def arena(self):
        return FIGHTS.load(self.campaign, self.id)

    def __getitem__(self, name):
        return next(being for being in self.arena.figures.values() if local(being.name) == name)

    def states(self, name):
        return body.states(self.arena.book, self[name])

    def declare(self, name, **choices):
        declare(self.campaign, self.id, [self[name].id], **choices)

    def exchange(self, *names, **dice):
        play(self.campaign, PlayExchanges(self.id, tuple(self[name].id for name in names)), **dice)

    def end_pass(self, **dice):
        play(self.campaign, EndPass(self.id), **dice)
