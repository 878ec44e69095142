"""The end of an adventure, and spending its points."""

from cyborg_gui.core.language import _
from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.records import Outcome
from cyborg_gui.games.simulacres.play.fights import FIGHTS
from cyborg_gui.games.simulacres.play.party import ROSTER, self_contained
from cyborg_gui.games.simulacres.rules import advancement
from cyborg_gui.games.simulacres.rules.beings import Advance, Hero
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.play.action import Action, Reader
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Mission


def unpaid(campaign: Reader, mission: Mission) -> list[Hero]:
    """Those on the adventure who have not yet had its points."""
    went = ROSTER.on_mission(campaign, mission)
    return [hero for hero in went if all(each.mission != mission.id for each in hero.career)]


class Award(Action, frozen=True, tag="simulacres.award"):
    """It also ends the mission, and any of its fights that is running or paused."""

    mission: str
    accomplished: bool
    heroic: tuple[str, ...] = ()

    def play(self, reader: Reader) -> Rule[Outcome]:
        yield from ()  # It asks for no dice, but every action is a generator.
        book = book_of(reader)
        mission = reader.get(Mission, self.mission)
        party = unpaid(reader, mission)
        records, facts, verdict = FIGHTS.close_mission(
            reader, mission, self.accomplished, [hero.id for hero in party]
        )
        for hero in party:
            hero = next((r for r in records if isinstance(r, Hero) and r.id == hero.id), hero)
            hero, fact = advancement.award(
                book, hero, mission.id, mission.title, self.accomplished, hero.id in self.heroic
            )
            records.append(hero)
            facts.append(fact)
        return Outcome(tuple(records), (*facts, *verdict), mission=mission.id)

    def title(self, outcome: Outcome) -> str:
        return _("End of the adventure")


def spend_points(
    campaign: Campaign, hero_id: str, advance: Advance, mission: str | None = None
) -> None:
    hero, fact = advancement.buy(book_of(campaign), campaign.get(Hero, hero_id), advance)
    with campaign.change() as change:
        change.apply(Outcome((self_contained(book_of(campaign), hero),), (fact,), mission=mission))
