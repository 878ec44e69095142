"""A roll in place, in words: its title, a tile for each character, and what comes next."""

from math import prod

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local, ngettext, pgettext
from cyborg_gui.core.text import dotted, number, share
from cyborg_gui.engine.asking import Roll
from cyborg_gui.engine.dice import dice_name
from cyborg_gui.engine.kept_answers import Asked
from cyborg_gui.engine.lineup_in_words import listed
from cyborg_gui.engine.telling import Tone, tell
from cyborg_gui.play.checks import ability_name
from cyborg_gui.play.party_check import Odds, PartyCheck, Verdict, is_for
from cyborg_gui.play.tray import Throw, Thrown
from cyborg_gui.store.log import Search
from cyborg_gui.ui.presenters.account import thrown_die
from cyborg_gui.ui.presenters.in_place.rolls import RollsInPlace, Shown
from cyborg_gui.ui.presenters.questions import QuestionWords


class Die(Struct, frozen=True):
    """A field: the awaited die, or one that has fallen and can be typed over."""

    key: str
    name: str
    face: str = ""
    """Empty while it is awaited."""
    handful: int = 1
    """How many figures are typed in it."""


class RollTile(Struct, frozen=True):
    id: str
    name: str
    line: str = ""
    tone: Tone = "muted"
    detail: str = ""
    terms: str = ""
    dice: tuple[Die, ...] = ()
    takes_part: bool = True


class Board(Struct, frozen=True, kw_only=True):
    title: str
    total: str = ""
    """Of plain dice."""
    modifier: int | None = None
    against: int = 0
    """The GM's dice, in a game that has them."""
    outlook: str = ""
    secret: bool
    until_success: bool | None = None
    """``None`` where it makes no sense."""
    tiles: tuple[RollTile, ...]
    awaited: str = ""
    """The key of a die."""
    message: str = ""
    tone: Tone = "muted"
    verb: str = ""
    """Of the button that ends the roll."""
    can_change: bool


class BoardPresenter:
    def __init__(self, rolls: RollsInPlace) -> None:
        self._rolls = rolls
        self._campaign = rolls.campaign
        self._game = rolls.game
        self._words = QuestionWords(rolls.campaign, rolls.game)

    def board(self) -> Board | None:
        shown = self._rolls.shown()
        if shown is None:
            return None
        if isinstance(shown.action, Throw):
            board = self._of_dice(shown, shown.action)
        else:
            board = self._of_test(shown, shown.action)
        if shown.awaited:
            verb = _("Roll") if shown.stage == "held" else _("Roll the rest")
            message = self._asking(shown, shown.awaited)
            return replace(
                board, awaited=shown.awaited.key, verb=verb, message=message, tone="muted"
            )
        is_unsaved = shown.stage in ("held", "waiting") and any(t.takes_part for t in board.tiles)
        return replace(board, verb=_("Apply")) if is_unsaved else board

    def _of_dice(self, shown: Shown, throw: Throw) -> Board:
        tiles = tuple(
            RollTile(asked.key, dice_name(asked.question), dice=(self._die(asked),))
            for asked in _asked_in(shown)
            if isinstance(asked.question, Roll)
        )
        totals = (f"= {number(fact.total)}" for fact in shown.facts if isinstance(fact, Thrown))
        return Board(
            title=throw.expression.upper().replace("-", "−"),
            total=next(totals, ""),
            secret=throw.secret,
            tiles=tiles,
            can_change=shown.stage != "past",
        )

    def _of_test(self, shown: Shown, test: PartyCheck) -> Board:
        checks = self._game.rules.checks
        verdicts = {each.who.id: each for each in filter(None, map(test.verdict, shown.facts))}
        reader = (shown.stage == "waiting" and self._rolls.referee.rewound()) or self._campaign
        found = (reader.find(self._game.rules.roster.kind, id_) for id_ in test.who)
        names = {character.id: local(character.name) for character in found if character}
        takers = (id_ for id_ in test.cast.actors if test.test_of(reader, id_))
        odds = {id_: test.odds_of(reader, id_) for id_ in takers}
        chances = [each.chance for each in odds.values()]
        tiles = []
        for id_, name in names.items():
            if id_ in odds:
                tiles.append(self._tile(shown, id_, name, odds[id_], verdicts.get(id_)))
            else:
                why = _("sits it out") if id_ in test.left_out else _("cannot attempt it")
                tiles.append(RollTile(id_, name, why, takes_part=False))
        at_least_one = share(1 - prod(1 - chance for chance in chances))
        outlook = _("at least one succeeds: {chance}", chance=at_least_one)
        message, tone = _conclusion(list(verdicts.values()), bool(tiles), bool(chances))
        return Board(
            title=ability_name(self._campaign, self._game, test.check).upper(),
            modifier=test.check.modifier,
            against=test.check.against or checks.usual_opposition,
            outlook=dotted(checks.remark(test.check), outlook if len(chances) > 1 else ""),
            secret=test.check.secret,
            until_success=test.until_success if len(chances) > 1 else None,
            tiles=tuple(tiles),
            message=message,
            tone=tone,
            can_change=shown.stage != "past",
        )

    def _tile(
        self, shown: Shown, id_: str, name: str, odds: Odds, verdict: Verdict | None
    ) -> RollTile:
        dice = tuple(self._die(each) for each in _asked_in(shown) if is_for(id_, each.question))
        tile = RollTile(id_, name, share(odds.chance), "muted", odds.value, odds.terms, dice)
        if verdict is None:
            was_spared = bool(shown.facts) and shown.awaited is None
            return replace(tile, takes_part=not was_spared)
        word = pgettext("test", "passed") if verdict.success else pgettext("test", "failed")
        return replace(
            tile,
            line=dotted(tile.line, word),
            tone="good" if verdict.success else "bad",
            detail=verdict.detail or tile.detail,
        )

    def _die(self, asked: Asked) -> Die:
        roll = asked.question
        assert isinstance(roll, Roll)
        handful = 1 if roll.summed or roll.hit_on else roll.count
        if asked.answer is None:
            return Die(asked.key, self._words.in_a_line(asked), "", handful)
        thrown = thrown_die(self._words, asked)
        return Die(asked.key, thrown.description, thrown.face.replace(" ", "+"), handful)

    def _asking(self, shown: Shown, asked: Asked) -> str:
        words = self._words
        if shown.stage == "held":
            return _("Nothing is rolled yet. Enter rolls.")
        question = asked.question
        needs_a_hint = (
            asked.thrown or asked.outdated or (isinstance(question, Roll) and question.ones)
        )
        asking = dotted(
            words.whose(question, typed=True),
            words.what(question) if _has_rolled(shown, asked) else "",
            words.dice(asked),
            words.how_to_answer(asked) if needs_a_hint else "",
        )
        if not self._rolls.referee.interrupted_by:
            return asking
        told = (tell(entry.fact).title for entry in self._campaign.log.last_action(Search()))
        return dotted(labelled(_("Meanwhile"), _("; ").join(told)), asking)


def _asked_in(shown: Shown) -> tuple[Asked, ...]:
    return (*shown.answered, shown.awaited) if shown.awaited else shown.answered


def _has_rolled(shown: Shown, asked: Asked) -> bool:
    """Whether it follows another die of the same test, and so needs a name."""
    if not isinstance(shown.action, PartyCheck):
        return False
    id_ = next(id_ for id_ in shown.action.who if is_for(id_, asked.question))
    return any(is_for(id_, earlier.question) for earlier in shown.answered)


def _conclusion(verdicts: list[Verdict], has_party: bool, has_takers: bool) -> tuple[str, Tone]:
    if not has_party:
        return _("Nobody to test: no character is in service and able to act."), "warning"
    if not has_takers:
        return _("Nobody can attempt this test."), "warning"
    if winners := [verdict.who for verdict in verdicts if verdict.success]:
        words = ngettext(
            "{names} succeeds.", "{names} succeed.", len(winners), names=listed(winners)
        )
        return words, "good"
    return _("Nobody succeeds."), "bad"
