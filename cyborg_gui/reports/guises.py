"""How the players saw the people of a fight that is over. Those may have changed guise since."""

from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.records import edited, people_in
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search


def restore_guises(campaign: Campaign, arena: AnyArena) -> None:
    """Make each person of the notebook as hidden or as disguised as its last line says."""
    people = [foe for foe in arena.foes().values() if foe.unique]
    if not people:
        return
    lines = campaign.log.latest(Search(mission=arena.fight.mission, scene=arena.fight.id))
    last_seen = {who.id: who for line in lines for who in people_in(line.fact)}
    for person in people:
        who = last_seen.get(person.id)
        if who is None or who.hidden:
            arena.put(edited(person, visibility="hidden"))
        elif who.cover or who.stranger:
            arena.put(edited(person, visibility="disguised", cover=who.cover))
        else:
            # The name of that day: today's may be one that they have never heard.
            arena.put(edited(person, visibility="revealed", name=who.name))
