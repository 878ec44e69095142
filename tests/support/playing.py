"""Playing any game's actions with written dice, and reading what was stored."""

from collections import deque

from cyborg_gui.engine.asking import Roll
from cyborg_gui.engine.dice import Dice
from cyborg_gui.play.referee import Referee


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


def typing_referee(campaign):
    """It rolls nothing, so an action that needs dice stays waiting."""
    return Referee(campaign, Dice(0), "everybody")


def move_or_arrange(fights, campaign, fight_id, rule, *arguments, **keywords):
    """A rule that the window never plays by itself has no tag, and only sets the stage."""
    if rule in fights.move_kind.rules().values():
        fights.move(campaign, fight_id, rule, *arguments, **keywords)
        return
    with fights.in_arena(campaign, fight_id, lambda: "Given") as arena:
        rule(arena, *arguments, **keywords)
