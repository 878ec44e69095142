"""A party in any game, and fights prepared for it."""

from msgspec.structs import replace

from cyborg_gui.engine.events import Event
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.forecast.simulation import simulate
from tests.support.anarchy import runner
from tests.support.cyborg import recruit
from tests.support.people import Table
from tests.support.simulacres import hero

CHARACTERS = {"cyborg": recruit, "simulacres": hero, "anarchy": runner}


class Party(Table):
    def __init__(self, game_id, size=2, campaign=None):
        super().__init__(game_id, campaign)
        self.characters = [CHARACTERS[game_id](name) for name in "ABCDEFGH"[:size]]
        self.game.rules.roster.enlist(self.campaign, self.characters)
        self.guard = self.foe().id

    def prepare(self, guards=0, *events, people=(), **fields):
        """Each event is a *when*, then what follows."""
        id_ = self.fight(*people, start=False)
        if guards:
            self.fights.add_foes(self.campaign, id_, self.foe(), guards)
        self.plan(id_, *events, **fields)
        return id_

    def plan(self, fight_id, *events, **fields):
        made = tuple(Event(f"e{n}", when, tuple(then)) for n, (when, *then) in enumerate(events))
        with self.campaign.change(lambda: "Plan") as change:
            fight = self.campaign.get(self.fights.kind, fight_id)
            change.put(replace(fight, events=made, **fields))

    def tactics(self, fight_id):
        return self.game.rules.tactics(self.arena(fight_id), Fire())

    def forecast(self, fight_id, fights=20):
        return simulate(self.tactics(fight_id), range(fights))
