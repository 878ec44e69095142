"""Harm that has no attacker: a fall or a fire, and a disease, a drug or a poison to resist."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.fields import Number, OneOf, ShortText
from cyborg_gui.engine.shortlist import shortlist
from cyborg_gui.games.simulacres.play.actions import Harm, Resist
from cyborg_gui.games.simulacres.presenters.stakes import stake_line
from cyborg_gui.games.simulacres.rules import contests, limits, trials
from cyborg_gui.games.simulacres.rules.beings import Ailment, Being, Point, with_health
from cyborg_gui.games.simulacres.rules.book import ZONES, Book
from cyborg_gui.games.simulacres.rules.damage import Hazard
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.play.action import Action
from cyborg_gui.play.referee import Referee
from cyborg_gui.ui.presenters.conditions import NewCondition
from cyborg_gui.ui.presenters.odds import OddsLine


def _weapons(book: Book) -> dict[str, str]:
    weapons = {id_: names.weapon(weapon) for id_, weapon in book.weapons.items()}
    return shortlist(book, {"": _("Plain points, past the armour")} | weapons, book.weapons)


POINTS = tuple(Number[Book, Hazard](key, key.upper(), limits.LOSS) for key in ("pv", "ps", "ep"))
ZONE = OneOf[Book, Hazard, str](
    "zone", N_("Zone"), {"": N_("Rolled")} | {zone: names.ZONE_NAMES[zone] for zone in ZONES}
)
WEAPON = OneOf[Book, Hazard, str](
    "weapon",
    N_("Or as a weapon"),
    _weapons,
    get=lambda _book, hazard: hazard.weapon.id if hazard.weapon else "",
    put=lambda book, hazard, id_: replace(hazard, weapon=book.weapons.get(id_)),
)
MARGIN = Number[Book, Hazard]("margin", "MR", limits.LOSS)
CAUSE = ShortText[Book, Hazard]("cause", N_("Cause"))
PENALTY = Number[Book, NewCondition]("modifier", N_("Modifier to every test"), limits.AILMENT)


def with_condition(being: Being, new: NewCondition) -> Being:
    """An ailment that the GM names, and against which there is no test."""
    ailment = Ailment(new.name, new.modifier, new.secret)
    return with_health(being, ailments=(*being.health.ailments, ailment))


def proposed(book: Book, zone: str = "") -> Hazard:
    return ZONE.write(book, Hazard(), zone)


def waiting_harm(referee: Referee, beings: Sequence[Being]) -> Hazard | None:
    """The harm to these that waits for its dice. Its form then changes it."""
    waiting = referee.waiting_action()
    if isinstance(waiting, Harm) and waiting.who == tuple(being.id for being in beings):
        return waiting.hazard
    return None


def deal(referee: Referee, beings: Sequence[Being], hazard: Hazard) -> None:
    if waiting_harm(referee, beings):
        referee.amend(action(beings, hazard))
    else:
        referee.start(action(beings, hazard))


def action(beings: Sequence[Being], hazard: Hazard) -> Harm:
    cause = local(hazard.cause).strip()
    return Harm(tuple(being.id for being in beings), replace(hazard, cause=cause))


class AfflictionPresenter:
    """The GM may change the ``affliction`` for this once. The odds are the first figure's."""

    def __init__(self, book: Book, beings: Sequence[Being]) -> None:
        self._book = book
        self._beings = beings
        self.affliction = next(iter(book.afflictions.values()))
        self.energy: tuple[Point, ...] = ()
        self.secret = False
        self._is_a_change = False

    @property
    def options(self) -> dict[str, str]:
        return {
            id_: dotted(local(each.name), _(names.AFFLICTIONS[each.kind]))
            for id_, each in self._book.afflictions.items()
        }

    def take_up(self, waiting: Action | None) -> None:
        """Show the affliction that these are resisting, if its dice are awaited."""
        if not (isinstance(waiting, Resist) and waiting.affliction):
            return
        if waiting.who == self.action().who:
            self.affliction = waiting.affliction
            self.energy = waiting.first.energy
            self.secret = waiting.secret
            self._is_a_change = True

    def roll(self, referee: Referee) -> None:
        if self._is_a_change:
            referee.amend(self.action())
        else:
            referee.start(self.action())

    def choose(self, id_: str) -> None:
        self.affliction = self._book.afflictions[id_]

    @property
    def attempt(self) -> Attempt:
        return contests.against(self.affliction, self.energy)

    @property
    def odds(self) -> OddsLine:
        return stake_line(self._book, trials.stake(self._book, self._beings[0], self.attempt))

    def action(self) -> Resist:
        who = tuple(being.id for being in self._beings)
        return Resist(
            who, Attempt(energy=self.energy), affliction=self.affliction, secret=self.secret
        )
