"""The campaign in which a rule case is played: stored, refereed and logged, as at the window."""

from cyborg_gui.engine.asking import Choice
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games import load_game
from cyborg_gui.play.referee import Referee
from cyborg_gui.play.rulings import set_ruling
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from tests.support.playing import move_or_arrange

FIGHT = "fight"
"""The id of a case's only fight."""


class ScriptedDice(Dice):
    """The program's own dice, falling as a case says."""

    def __init__(self, script):
        super().__init__(0)
        self.answer = script


class CaseCampaign:
    def __init__(self, game, rulings, script):
        self.rules = load_game(game).rules
        self.campaign = Campaign.in_memory(game, "Case")
        self.script = script
        self.dice = ScriptedDice(script)
        self._referee = Referee(self.campaign, Dice(0), "everybody")
        switches = {switch.key: switch for switch in self.rules.switches}
        for key, value in rulings.items():
            assert key in switches and value in switches[key].options, "unknown ruling"
            set_ruling(self.campaign, switches[key], value)

    @property
    def book(self):
        return self.rules.material.book_of(self.campaign)

    @property
    def arena(self):
        return self.rules.fights.load(self.campaign, FIGHT)

    def figure(self, id_):
        return self.rules.fights.figure(self.campaign, id_)

    def put(self, *records):
        with self.campaign.change(lambda: "Given") as change:
            change.put(*records)

    def prepare_fight(self, sides, **settings):
        """``sides`` gives the figures of each side; ``settings`` are fields of the fight."""
        kinds = self.rules.fights.arena_kind
        places = tuple(
            kinds.PLACE(figure.id, side, figure.who.player)
            for side, figures in sides.items()
            for figure in figures
        )
        everyone = [figure for figures in sides.values() for figure in figures]
        self.put(*everyone, kinds.FIGHT(FIGHT, "", "", places=places, **settings))

    def start_fight(self, sides, **settings):
        self.prepare_fight(sides, **settings)
        self.rules.fights.play(self.campaign, FIGHT)

    def move(self, rule, *arguments, **keywords):
        move_or_arrange(self.rules.fights, self.campaign, FIGHT, rule, *arguments, **keywords)

    def play(self, action, past_the_case=()):
        """Type each die that the referee asks for.

        The window may go on where a case stops: the purposes that are ``past_the_case`` get the
        lowest dice, or the proposed choice.
        """
        self._referee.start(action)
        while asked := self._referee.waiting:
            question = asked.question
            if question.purpose not in past_the_case:
                answer = self.script(question)
            elif isinstance(question, Choice):
                answer = question.options[0]
            else:
                answer = (1,) * question.count
            self._referee.answer(asked.key, answer)

    def pass_time(self, seconds, active=()):
        if action := self.rules.pass_time(self.campaign, seconds, active):
            self.play(action)

    def logged(self, kind):
        """The facts of a kind, as they are read back from the log."""
        facts = (entry.fact for entry in self.campaign.log.latest(Search()))
        return [fact for fact in facts if isinstance(fact, kind)]
