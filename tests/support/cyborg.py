"""Cyborgs, foes and fights for tests."""

from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.engine.fight import FOES
from cyborg_gui.games.cyborg.play import moves
from cyborg_gui.games.cyborg.play.actions import Attack
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules import creation, orders
from cyborg_gui.games.cyborg.rules.book import STATS
from cyborg_gui.games.cyborg.rules.fighters import Foe
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.store.records import new_id
from tests.support.playing import play


def recruit(name="Kessler", **changes):
    """Melee 55, firearms 71, dodge 40, health 35, speed 11."""
    return replace(
        creation.blank_cyborg(printed_book(), new_id(), name),
        **{
            "stats": dict(zip(STATS, (13, 12, 15, 11, 9, 10), strict=True)),
            "owned": ("melee", "firearms", "dodge", "driving", "first_aid", "spot"),
            "credit": {
                "melee": 16,
                "firearms": 30,
                "dodge": 14,
                "driving": 10,
                "first_aid": 5,
                "spot": 5,
            },
            "paper_missions": changes.get("missions", 0),
            "health": 35,
            "max_health": 35,
        }
        | changes,
    )


class Skirmish:
    """A fight in a campaign, whose figures go by their names."""

    def __init__(self, campaign, *cyborgs, start=True, is_chase=False, **foes):
        self.campaign = campaign
        if cyborgs:
            ROSTER.enlist(campaign, cyborgs)
        self.id = FIGHTS.prepare(campaign, screen="chase" if is_chase else "fight")
        for foe, count in foes.items():
            self.add(foe, count)
        if start:
            FIGHTS.play(campaign, self.id)

    @property
    def arena(self):
        return FIGHTS.load(self.campaign, self.id)

    @property
    def names(self):
        arena = self.arena
        return [local(arena.figures[id_].name) for id_ in arena.places]

    def __getitem__(self, name):
        return next(f for f in self.arena.figures.values() if local(f.name) == name)

    def ids(self, *names):
        return tuple(self[name].id for name in names)

    def add(self, foe, count=1, side=FOES):
        FIGHTS.add_foes(self.campaign, self.id, self.campaign.get(Foe, foe), count, side)

    def move(self, rule, *arguments):
        FIGHTS.move(self.campaign, self.id, rule, *arguments)

    def end_phase(self, times=1):
        for _phase in range(times):
            moves.end_phase(self.campaign, self.id)

    def order(self, attackers, targets, **changes):
        usual = orders.usual_order(self.arena, self.ids(*attackers.split(", ")))
        return replace(usual, targets=self.ids(*targets.split(", ")), **changes)

    def attack(self, attackers, targets, dice, **changes):
        play(self.campaign, Attack(self.id, self.order(attackers, targets, **changes)), **dice)
