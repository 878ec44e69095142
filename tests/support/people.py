"""A campaign in memory, in any game, with people of the notebook and their fights."""

from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.engine.records import HealthLeft
from cyborg_gui.games import load_game
from cyborg_gui.play import people
from cyborg_gui.play.bringing import bring_into
from cyborg_gui.play.new_campaign import blank_campaign
from cyborg_gui.reports.audience import Players
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from cyborg_gui.story.notebook import add_entry, blank_entry
from cyborg_gui.story.records import NotebookEntry

GUARDS = {"cyborg": "guard", "simulacres": "constable", "anarchy": "guard"}
TRACKS = {"cyborg": "", "simulacres": "pool", "anarchy": "physical"}


class Table:
    def __init__(self, game_id, campaign=None):
        self.game = load_game(game_id)
        self.campaign = campaign or blank_campaign(self.game, "Test")
        self.fights = self.game.rules.fights

    def foe(self, id_=""):
        return self.campaign.get(self.game.rules.bestiary.kind, id_ or GUARDS[self.game.id])

    def person(self, name, foe=""):
        add_entry(self.campaign, entry := blank_entry("person", name))
        people.give_figures(self.campaign, self.game, entry, self.foe(foe))
        return self.now(entry)

    def now(self, entry):
        return self.campaign.get(NotebookEntry, entry.id)

    def figure(self, entry):
        return people.figure_of(self.campaign, self.game, self.now(entry))

    def state(self, entry):
        return people.state_in_words(self.campaign, self.game, self.now(entry))

    def opponents(self):
        return self.campaign.all(self.fights.arena_kind.OPPONENT)

    def set(self, entry, **changes):
        self.game.rules.manual_edits.correct(self.campaign, replace(self.figure(entry), **changes))

    def wound(self, entry):
        figure = self.figure(entry)
        hurt = figure.with_health(HealthLeft(figure.id, 2, TRACKS[self.game.id]))
        self.game.rules.manual_edits.correct(self.campaign, hurt)
        assert self.figure(entry) != figure
        return self.figure(entry)

    def fight(self, *entries, start=True):
        id_ = self.fights.prepare(self.campaign)
        for entry in entries:
            bring_into(self.campaign, self.game, self.now(entry), id_)
        if start:
            self.fights.play(self.campaign, id_)
        return id_

    def arena(self, fight_id):
        return self.fights.load(self.campaign, fight_id)

    def name(self, fight_id):
        return local(self.arena(fight_id).fight.name)

    def move(self, fight_id, rule, *args):
        self.fights.move(self.campaign, fight_id, rule, *args)

    def next_mission(self):
        missions.set_status(self.campaign, missions.current_mission(self.campaign), "accomplished")
        missions.add_mission(self.campaign, ())

    def seen(self, mission_id=""):
        """The names of the foes that the players have seen."""
        return [local(foe.name) for foe in Players(self.campaign, self.game).foes_seen(mission_id)]

    def told(self, fight_id=None):
        """The players' log."""
        players = Players(self.campaign, self.game)
        lines = players.story(self.campaign.log.latest(Search(scene=fight_id)))
        return "\n".join(players.tell(line.fact).sentence for line in lines)
