"""Runners and fights of Anarchy, for tests."""

from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.games.anarchy.play.actions import GoOn
from cyborg_gui.games.anarchy.play.fights import FIGHTS
from cyborg_gui.games.anarchy.play.team import ROSTER
from cyborg_gui.games.anarchy.rules.fighters import Npc, Runner
from cyborg_gui.games.anarchy.tables import equipped, printed_book
from cyborg_gui.store.records import new_id
from tests.support.playing import play

BOOK = printed_book()


def runner(name="Kit", weapons=("heavy_pistol",), **changes):
    """Agility 5 and Logic 4: it shoots with 9 dice and defends with 7. Edge 2, armour 6."""
    points = {"strength": 3, "agility": 4, "willpower": 2, "logic": 3, "charisma": 2}
    made = Runner(
        id=new_id(), name=name, points=points, skills={"firearms": 4, "close_combat": 3}, armour=6
    )
    return replace(equipped(BOOK, made, weapons), **changes)


def mage(name="Nyx", weapons=("fire_spell", "sleep_spell", "healing_spell"), **changes):
    """Willpower 5: it casts with 9 dice and summons with 8."""
    points = {"strength": 1, "agility": 4, "willpower": 4, "logic": 3, "charisma": 2}
    usual = {"points": points, "skills": {"sorcery": 4, "conjuring": 3}}
    return runner(name, weapons, **usual | changes)


class Skirmish:
    """A fight in a campaign. If it is started, they act in the order in which they were given."""

    def __init__(self, campaign, *runners, start=True, **foes):
        self.campaign = campaign
        ROSTER.enlist(campaign, runners)
        self.id = FIGHTS.prepare(campaign)
        for foe, count in foes.items():
            FIGHTS.add_foes(campaign, self.id, campaign.get(Npc, foe), count)
        if start:
            FIGHTS.play(campaign, self.id)
            dice = [6, 6] * len(runners) + [1, 1] * sum(foes.values())
            play(campaign, GoOn(self.id), initiative=dice)


def arena_of(gm):
    return FIGHTS.load(gm.campaign, gm.campaign.info.fight)


def at(gm, name):
    """A figure of the running fight, and its place."""
    arena = arena_of(gm)
    id_ = next(id_ for id_, each in arena.figures.items() if local(each.name) == name)
    return arena.figures[id_], arena.places[id_]
