"""A secret condition that runs out is told to the GM alone."""

from cyborg_gui.engine.telling import tell
from cyborg_gui.games import load_game
from cyborg_gui.games.cyborg.rules.fighters import Condition
from cyborg_gui.games.cyborg.rules.turns import Ticked
from cyborg_gui.reports.audience import Players
from cyborg_gui.store.log import Search
from tests.support.cyborg import Skirmish, recruit


def test_the_players_hear_only_of_the_open_conditions_that_end(campaign):
    conditions = (
        Condition("Dazzled", turns=1),
        Condition("Cursed", turns=1, secret=True),
        Condition("Watched", turns=2, secret=True),
    )
    Skirmish(campaign, recruit(conditions=conditions), guard=1).end_phase(4)
    ends = [entry for entry in campaign.log.latest(Search()) if isinstance(entry.fact, Ticked)]
    assert [tell(entry.fact).sentence for entry in ends] == [
        "Kessler: “Dazzled” ends, “secret: Cursed” ends.",
        "Kessler: “secret: Watched” ends.",
    ]
    players = Players(campaign, load_game("cyborg"))
    told = [players.tell(entry.fact).sentence for entry in players.story(ends)]
    assert told == ["Kessler: “Dazzled” ends."]
