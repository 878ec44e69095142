"""Cyborgs, foes and fights for tests."""

from collections import deque

from msgspec.structs import replace

from cyborg_gui.campaign.records import new_id
from cyborg_gui.campaign.referee import Referee
from cyborg_gui.core.asking import Roll
from cyborg_gui.core.dice import Dice
from cyborg_gui.core.language import local
from cyborg_gui.games.cyborg.play import fights, moves, roster
from cyborg_gui.games.cyborg.play.actions import Attack
from cyborg_gui.games.cyborg.play.battlefield import load_field
from cyborg_gui.games.cyborg.rules import creation, orders
from cyborg_gui.games.cyborg.rules.book import STATS
from cyborg_gui.games.cyborg.rules.fight import FOES
from cyborg_gui.games.cyborg.rules.fighters import Foe
from cyborg_gui.games.cyborg.tables import printed_book


class Script:
    """Answers a rule from written dice and choices, and minds that none is missing or left."""

    def __init__(self, answers=None, **dice):
        self.dice = {purpose: deque(queue) for purpose, queue in dice.items()}
        self.answers = {purpose: deque(queue) for purpose, queue in (answers or {}).items()}

    def __call__(self, question):
        if isinstance(question, Roll):
            queue = self.dice.get(question.purpose, ())
            assert len(queue) >= question.count, f"no die was given for {question}"
            dice = tuple(queue.popleft() for _die in range(question.count))
            assert all(1 <= die <= question.sides for die in dice), f"{dice} for {question}"
            return dice
        assert self.answers.get(question.purpose), f"no answer was given for {question}"
        answer = self.answers[question.purpose].popleft()
        assert answer in question.options, f"{answer} for {question}"
        return answer

    def assert_used_up(self):
        left = {p: list(q) for queues in (self.dice, self.answers) for p, q in queues.items() if q}
        assert not left, f"never asked for: {left}"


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


def stored(campaign):
    """Every record and log entry, exactly as the file has them."""
    database = campaign._database
    return database.rows("SELECT * FROM records ORDER BY kind, id"), database.rows(
        "SELECT * FROM log ORDER BY id"
    )


def play(campaign, action, answers=None, **dice):
    script, referee = Script(answers, **dice), Referee(campaign, Dice(0), "everybody")
    referee.start(action)
    while referee.waiting:
        referee.answer(referee.waiting.key, script(referee.waiting.question))
    script.assert_used_up()


class Skirmish:
    """A fight in a campaign, whose figures go by their names."""

    def __init__(self, campaign, *cyborgs, start=True, is_chase=False, **foes):
        self.campaign = campaign
        if cyborgs:
            roster.enlist(campaign, cyborgs)
        self.id = fights.prepare_fight(campaign, is_chase=is_chase)
        for foe, count in foes.items():
            self.add(foe, count)
        if start:
            fights.play_fight(campaign, self.id)

    @property
    def field(self):
        return load_field(self.campaign, self.id)

    @property
    def names(self):
        field = self.field
        return [local(field.figures[id_].name) for id_ in field.places]

    def __getitem__(self, name):
        return next(f for f in self.field.figures.values() if local(f.name) == name)

    def ids(self, *names):
        return tuple(self[name].id for name in names)

    def add(self, foe, count=1, side=FOES):
        moves.add_foes(self.campaign, self.id, self.campaign.get(Foe, foe), count, side)

    def move(self, rule, *arguments):
        moves.make_move(self.campaign, self.id, rule, *arguments)

    def end_phase(self, times=1):
        for _phase in range(times):
            moves.end_phase(self.campaign, self.id)

    def order(self, attackers, targets, **changes):
        usual = orders.usual_order(self.field, self.ids(*attackers.split(", ")))
        return replace(usual, targets=self.ids(*targets.split(", ")), **changes)

    def attack(self, attackers, targets, dice, **changes):
        play(self.campaign, Attack(self.id, self.order(attackers, targets, **changes)), **dice)
