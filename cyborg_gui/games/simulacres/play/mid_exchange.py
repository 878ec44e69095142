"""Who is in the middle of an exchange. Taking one of them out would change it for all."""

from cyborg_gui.games.simulacres.play.actions import PlayExchanges
from cyborg_gui.games.simulacres.play.fights import FIGHTS
from cyborg_gui.games.simulacres.rules import turns
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.rules.fight import Fight
from cyborg_gui.play.action import Reader
from cyborg_gui.play.mid_roll import MidRoll
from cyborg_gui.play.referee import Referee


def mid_exchange(reader: Reader, referee: Referee) -> MidRoll:
    """Of a whole pass, only the exchanges that the dice have reached."""
    fighters: set[str] = set()
    for begun in referee.under_way():
        action = begun.known_action()
        if not (isinstance(action, PlayExchanges) and reader.find(Fight, action.fight)):
            continue
        arena = FIGHTS.load(reader, action.fight)
        leads = [id_ for id_ in action.leads if id_ in arena.places]
        asked = (kept.question for kept in begun.kept.values())
        rollers = [each.who.id for each in asked if each and each.who and each.purpose == "test"]
        scene = turns.scene_for(Engagement(arena), leads)
        for id_ in (*leads, *rollers):
            fighters.update(scene.exchange(id_))
    return MidRoll(frozenset(fighters))
