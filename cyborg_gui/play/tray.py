"""The dice tray: any dice, for any reason, written into the log."""

from cyborg_gui.core.language import _
from cyborg_gui.core.text import number
from cyborg_gui.engine.asking import Roll, Rule
from cyborg_gui.engine.dice import dice_name
from cyborg_gui.engine.expression import parse
from cyborg_gui.engine.records import Fact, Outcome
from cyborg_gui.engine.telling import Account, Step, tell
from cyborg_gui.play.action import Action, Reader

TRAY = "tray"


class Thrown(Fact, frozen=True, tag="dice"):
    TOPIC = "dice"
    expression: str
    dice: tuple[tuple[int, tuple[int, ...]], ...]
    """Each handful: its sides, and how it fell."""
    total: int


class Throw(Action, frozen=True, tag="dice"):
    expression: str
    secret: bool = False
    in_place: bool = False
    """From a button in a text, and not from the tray."""

    @property
    def is_asked_in_place(self) -> bool:
        return self.in_place

    def play(self, reader: Reader) -> Rule[Outcome]:
        total = 0
        handfuls = []
        for part in parse(self.expression):
            value = part.amount
            if part.sides:
                dice: tuple[int, ...] = yield Roll(TRAY, part.sides, part.amount)
                handfuls.append((part.sides, dice))
                value = sum(dice)
            total += part.worth(value)
        return Outcome(facts=(Thrown(self.expression, tuple(handfuls), total),), secret=self.secret)


@tell.register
def _thrown(fact: Thrown) -> Account:
    steps = tuple(
        Step(dice_name(Roll(TRAY, sides, len(dice))), " ".join(map(str, dice)), dice=(TRAY,))
        for sides, dice in fact.dice
    )
    headline = f"{fact.expression} = {number(fact.total)}"
    fell = _("; ").join(step.text for step in steps)
    sentence = _("Dice: {roll} ({dice}).", roll=headline, dice=fell)
    if fell == str(fact.total):
        sentence = _("Dice: {roll}.", roll=headline)
    return Account(sentence, headline=headline, steps=steps)
