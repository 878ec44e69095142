"""One test as the GM is setting it up, with its value and its odds."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, number, share, signed
from cyborg_gui.engine.shortlist import shortlist
from cyborg_gui.games.simulacres.presenters.stakes import stake_line
from cyborg_gui.games.simulacres.rules import body, contests, limits, sheet, trials
from cyborg_gui.games.simulacres.rules.beings import Being, Point, Use
from cyborg_gui.games.simulacres.rules.book import COMPONENTS, DOMAINS, MEANS, Book, Formula, Talent
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.ui.presenters.choices import named_options
from cyborg_gui.ui.presenters.odds import OddsLine
from cyborg_gui.ui.presenters.tests import still_offered

_SCORES = {"component": COMPONENTS, "means": MEANS, "domain": DOMAINS}


class AttemptDraft:
    """In a resistance only the component of the formula is chosen."""

    book: Book
    being: Being

    def __init__(
        self, on_edited: Callable[[], None], formula: Formula, resisting: bool = False
    ) -> None:
        self._on_edited = on_edited
        self.resisting = resisting
        self._passive = resisting and formula.means == "resistance"
        self.who = ""
        self._first_offered = ""
        """``who``, while it is merely the first on offer and nobody's choice."""
        self.people: Mapping[str, str] = {}
        self.formula = formula
        self._chosen_parts: dict[str, str] = {}
        """Those that the GM has clicked since the last roll. A talent leaves them alone."""
        self._talents: Mapping[str, Talent] = {}
        self.talents: Mapping[str, str] = {}
        self._difficulties: set[int] = set()
        self._typed_number = 0
        self._long = False
        self._points: tuple[Point, ...] = ()
        self.uses: Sequence[Use] = ()
        """What energy may do in it. Empty when none may be declared."""
        self.odds = OddsLine()
        self.warning = ""

    def parts(self) -> dict[str, dict[str, str]]:
        """The scores that may be chosen for each part of the formula."""
        parts = ["component"] if self.resisting else list(_SCORES)
        return {part: {key: names.score(key) for key in _SCORES[part]} for part in parts}

    def scores(self) -> dict[str, str]:
        formula = self.formula
        return {"component": formula.component, "means": formula.means, "domain": formula.domain}

    def difficulties(self) -> dict[int, str]:
        """Those that the book names. They add up."""
        return {
            n: f"{capitalised(_(names.DIFFICULTY_NAMES[n]))} {signed(n)}"
            for n in trials.DIFFICULTIES
            if n
        }

    def number_input(self) -> tuple[int, int, str]:
        """The limits and the name of the number that may be typed."""
        if self._passive:
            return *limits.LOSS, _("Attacker’s MR")
        return *limits.DIFFICULTY, _("Other difficulty")

    @property
    def attempt(self) -> Attempt:
        difficulty = sum(self._difficulties)
        if self._passive:
            attempt = contests.passive(self.formula.component, self._typed_number, self._points)
            return replace(attempt, difficulty=difficulty)
        return Attempt(self.formula, self._typed_number + difficulty, self._points, self._long)

    @property
    def ticked(self) -> set[int]:
        """The difficulties that apply."""
        return self._difficulties

    @property
    def typed_number(self) -> int:
        return self._typed_number

    def take_up(self, attempt: Attempt) -> None:
        """Show a test that was set up elsewhere, or earlier."""
        if attempt == self.attempt:
            return
        self.formula = attempt.formula
        self._points = attempt.energy
        self._long = attempt.long
        self._difficulties = _adding_up_to(attempt.difficulty)
        if self._passive:
            self._typed_number = -sum(term.value for term in attempt.against)
        else:
            self._typed_number = attempt.difficulty - sum(self._difficulties)

    def pick(self, id_: str) -> None:
        self.who = id_
        self._first_offered = ""

    def set_who(self, id_: str) -> None:
        self.pick(id_)
        self.declare(())

    def set_part(self, part: str, score: str) -> None:
        self._chosen_parts[part] = score
        self.formula = replace(self.formula, **{part: score})
        self._on_edited()

    def set_talent(self, id_: str) -> None:
        """It proposes its usual test."""
        if id_:
            self.formula = replace(self._talents[id_].formula, **self._chosen_parts)
        else:
            self.formula = replace(self.formula, talent="")
        self._on_edited()

    def set_formula(self, formula: Formula) -> None:
        self._chosen_parts.clear()
        self.formula = formula
        self._on_edited()

    def toggle_difficulty(self, difficulty: int) -> None:
        self._difficulties ^= {difficulty}
        self._on_edited()

    def set_number(self, typed: int) -> None:
        self._typed_number = typed
        self._on_edited()

    def set_long(self, long: bool) -> None:
        self._long = long
        self._on_edited()

    def declare(self, points: tuple[Point, ...]) -> None:
        self._points = points
        self._on_edited()

    def forget_spending(self) -> None:
        self._points = ()
        self._chosen_parts.clear()

    def offer(self, people: Mapping[str, str]) -> None:
        self.people = people
        if self.who == self._first_offered or self.who not in people:
            # So a player's character, as soon as there is one.
            self.who = self._first_offered = next(iter(people), "")

    def assess(
        self, book: Book, beings: Sequence[Being], energy: bool = True, duel: bool = False
    ) -> list[str]:
        """Word it for those who take it. Gives the reasons for which the first would be refused."""
        self.book = book
        self.being = being = beings[0]
        self._talents = sheet.talents_of(book, being)
        options = {"": _("No talent")} | {
            key: f"{name}  {names.level(sheet.level(book, being, key))}"
            for key, name in named_options(self._talents).items()
        }
        self.talents = shortlist(book, options, self._talents, kept=sheet.in_view(book, being))
        self.formula = replace(
            self.formula, talent=still_offered(self.formula.talent, self.talents)
        )
        self.uses = trials.uses(book, duel=duel) if energy and len(beings) == 1 else ()
        if not self.uses:
            self._points = ()
        problems = trials.refusals(book, being, self.attempt)
        if len(beings) == 1:
            self.odds = stake_line(book, trials.stake(book, being, self.attempt), problems)
        else:
            self.odds = OddsLine(headline=dotted(*(self._odds_of(each) for each in beings)))
        # A passive resistance is no action, so anyone may make one.
        self.warning = "" if self._passive else _unfit(book, beings)
        return problems

    def _odds_of(self, being: Being) -> str:
        stake = trials.stake(self.book, being, self.attempt)
        chance = share(trials.chance(self.book, stake))
        return f"{local(being.name)} {number(stake.value.value)} ({chance})"


def _adding_up_to(difficulty: int) -> set[int]:
    """The fewest of the book's difficulties that do, if any."""
    named = trials.DIFFICULTIES
    sets = (each for size in range(len(named)) for each in combinations(named, size))
    return set(next((each for each in sets if sum(each) == difficulty), ()))


def _unfit(book: Book, beings: Sequence[Being]) -> str:
    return " ".join(
        _(
            "{name} cannot act: {state}.",
            name=local(being.name),
            state=names.states(states, being.gender),
        )
        for being in beings
        if (states := body.states(book, being))
    )
