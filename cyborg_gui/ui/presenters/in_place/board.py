"""A roll in place, in words: its title, a tile for each character, and what comes next."""

from functools import partial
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
from cyborg_gui.play.party_check import PartyCheck, Verdict, is_for
from cyborg_gui.play.tray import Throw, Thrown
from cyborg_gui.store.log import Search
from cyborg_gui.ui.presenters.account import thrown_die
from cyborg_gui.ui.presenters.in_place.rolls import RollsInPlace, Shown
from cyborg_gui.ui.presenters.menu import SEPARATOR, MenuEntry, PlainMenu, tidied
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

    def menu_of(self, id_: str) -> PlainMenu:
        """What a character may declare, and who takes the test."""
        rolls = self._rolls
        shown = rolls.shown()
        test = shown.action if shown and shown.stage != "past" else None
        if not (isinstance(test, PartyCheck) and test.test_of(self._campaign, id_)):
            return []
        others = tuple(each for each in test.who if each != id_)
        rest = tuple(each for each in test.left_out if each != id_)
        is_in = id_ not in test.left_out
        is_alone = not any(test.test_of(self._campaign, o) for o in others if o not in rest)
        toggled = (*rest, id_) if is_in else rest
        chosen = test.declared.get(id_, "")
        declarations = [
            MenuEntry(
                words,
                partial(rolls.set_declared, test.declared | {id_: "" if key == chosen else key}),
                key == chosen,
            )
            for key, words in test.declarations(self._campaign, id_).items()
        ]
        return tidied(
            [
                MenuEntry(
                    _("Leave out") if is_in else _("Bring back in"),
                    partial(rolls.set_left_out, toggled),
                    enabled=not (is_in and is_alone),
                ),
                MenuEntry(_("Test nobody else"), partial(rolls.set_left_out, others)),
                MenuEntry(
                    _("Test everyone"), partial(rolls.set_left_out, ()), None, bool(test.left_out)
                ),
                SEPARATOR,
                *(declarations if is_in else ()),
            ]
        )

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
        tiles = []
        chances = []
        for character in filter(
            None, (reader.find(self._game.rules.roster.kind, i) for i in test.who)
        ):
            id_ = character.id
            tile = RollTile(id_, local(character.name), takes_part=False)
            if id_ in test.left_out:
                tiles.append(replace(tile, line=_("sits it out")))
            elif test.test_of(reader, id_) is None:
                tiles.append(replace(tile, line=_("cannot attempt it")))
            else:
                odds = test.odds_of(reader, id_)
                chances.append(odds.chance)
                asked = (each for each in _asked_in(shown) if is_for(id_, each.question))
                dice = tuple(map(self._die, asked))
                is_over = bool(verdicts) and shown.awaited is None
                tile = RollTile(
                    id_, tile.name, share(odds.chance), "muted", odds.value, odds.terms, dice
                )
                tiles.append(_told(tile, verdicts.get(id_), is_over))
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


def _told(tile: RollTile, verdict: Verdict | None, is_over: bool) -> RollTile:
    if verdict is None:
        return replace(tile, takes_part=not is_over)
    word = pgettext("test", "passed") if verdict.success else pgettext("test", "failed")
    return replace(
        tile,
        line=dotted(tile.line, word),
        tone="good" if verdict.success else "bad",
        detail=verdict.detail or tile.detail,
    )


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
