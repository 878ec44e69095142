"""A roll in place, in words: its title, a tile for each character, and what comes next."""

import textwrap
from math import prod

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local, ngettext, pgettext
from cyborg_gui.core.text import Text, dotted, number, share
from cyborg_gui.engine.asking import Roll
from cyborg_gui.engine.dice import dice_name
from cyborg_gui.engine.kept_answers import Asked
from cyborg_gui.engine.lineup_in_words import together
from cyborg_gui.engine.telling import Tone, tell
from cyborg_gui.play.checks import ability_name
from cyborg_gui.play.event_firing import ApplyEvent, EventFired
from cyborg_gui.play.party_check import Odds, PartyCheck, Verdict
from cyborg_gui.play.table_rolls import RollTable
from cyborg_gui.play.tray import Throw, Thrown
from cyborg_gui.store.log import Search
from cyborg_gui.story.table_results import RESULT_DIE
from cyborg_gui.ui.presenters.account import thrown_die
from cyborg_gui.ui.presenters.in_place.rolls import RollsInPlace
from cyborg_gui.ui.presenters.in_place.shown import Shown
from cyborg_gui.ui.presenters.questions import QuestionWords

_MOST_TABLE_DICE = 4
"""One row of tiles. The log has every die."""
_LONGEST_PURPOSE = 60
_LONGEST_MEANWHILE = 90
"""In characters: the message has two lines. The log has the rest."""
_SIGNS = str.maketrans("-X*", "−××")


class Die(Struct, frozen=True):
    """A field: the awaited die, or one that has fallen and can be typed over."""

    key: str
    name: str
    face: str = ""
    """Empty while it is awaited."""
    handful: int = 1
    """How many figures are typed in it."""
    caption: str = ""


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
    to_correct: str = ""
    """The key of the die whose line was clicked in the log."""
    message: str = ""
    tone: Tone = "muted"
    recalls_a_secret: bool = False
    """Whether the message is the result of an earlier test that was secret."""
    verb: str = ""
    """Of the button that ends the roll."""
    can_change: bool
    has_menus: bool = False
    is_a_table: bool = False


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
        elif isinstance(shown.action, RollTable):
            board = self._of_table(shown, shown.action.name)
        elif isinstance(shown.action, ApplyEvent):
            board = self._of_table(shown, shown.action.table)
            if shown.stage == "waiting" and (objection := self._rolls.referee.objection):
                return replace(board, message=objection.in_words(), tone="warning")
        else:
            board = self._of_test(shown, shown.action)
        if shown.awaited:
            verb = _("Roll") if shown.stage == "held" else _("Roll the rest")
            message = self._asking(shown, shown.awaited)
            return replace(
                board, awaited=shown.awaited.key, verb=verb, message=message, tone="muted"
            )
        is_unsaved = shown.stage in ("held", "waiting") and any(t.takes_part for t in board.tiles)
        if is_unsaved:
            return replace(board, verb=_("Apply"))
        if reopened := self._rolls.reopened:
            theirs = (each.key for each in shown.dice if shown.owner_of(each) == reopened.who)
            return replace(board, to_correct=next(theirs, ""))
        return board

    def _of_dice(self, shown: Shown, throw: Throw) -> Board:
        tiles = tuple(
            RollTile(asked.key, dice_name(asked.question), dice=(self._die(asked),))
            for asked in shown.dice
            if isinstance(asked.question, Roll)
        )
        totals = (f"= {number(fact.total)}" for fact in shown.facts if isinstance(fact, Thrown))
        message, tone = self._test_before()
        check = self._rolls.check
        return Board(
            title=throw.expression.upper().translate(_SIGNS),
            total=next(totals, ""),
            secret=throw.secret,
            tiles=tiles,
            message=message,
            tone=tone,
            recalls_a_secret=bool(check and check.secret and not shown.awaited),
            can_change=self._rolls.can_change(shown),
        )

    def _of_table(self, shown: Shown, table: Text) -> Board:
        """The last tile is that of the awaited die, however many have fallen."""
        dice = [asked for asked in shown.dice if asked != shown.awaited]
        dice = [*dice[: _MOST_TABLE_DICE - bool(shown.awaited)], *filter(None, [shown.awaited])]
        tiles: list[RollTile] = []
        for asked in dice:
            name = self._words.dice(asked)
            subject = self._words.what(asked.question)
            die = self._die(asked)
            if len(name) > len("D100"):
                die = replace(die, handful=2)
            if asked.question.purpose == RESULT_DIE:
                purpose = _cut(subject, _LONGEST_PURPOSE) if asked == shown.awaited else ""
                tiles.append(RollTile(asked.key, name, purpose, "plain", dice=(die,)))
            elif tiles:
                tiles.append(RollTile(asked.key, subject, name, dice=(die,)))
            else:
                tiles.append(RollTile(asked.key, name, dice=(die,)))
        message, tone = self._test_before()
        check = self._rolls.check
        return Board(
            title=local(table).upper(),
            secret=True,
            tiles=tuple(tiles),
            message=message,
            tone=tone,
            recalls_a_secret=bool(check and check.secret and not shown.awaited),
            can_change=self._rolls.can_change(shown),
            is_a_table=True,
        )

    def _test_before(self) -> tuple[str, Tone]:
        """Its winners are still credited with a clue, so they are still named."""
        test = self._rolls.shown_test()
        if not (test and isinstance(test.action, PartyCheck)):
            return "", "muted"
        words, tone = _conclusion(test.verdicts, has_party=True, has_takers=True)
        return labelled(ability_name(self._campaign, self._game, test.action.check), words), tone

    def _of_test(self, shown: Shown, test: PartyCheck) -> Board:
        checks = self._game.rules.checks
        verdicts = {each.who.id: each for each in shown.verdicts}
        reader = (shown.stage == "waiting" and self._rolls.referee.rewound()) or self._campaign
        found = (reader.find(self._game.rules.roster.kind, id_) for id_ in test.who)
        names = {character.id: local(character.name) for character in found if character}
        takers = (id_ for id_ in test.cast.actors if test.test_of(reader, id_))
        odds = {id_: test.odds_of(reader, id_) for id_ in takers}
        chances = [each.chance for each in odds.values()]
        tiles = []
        for id_, name in names.items():
            if id_ in odds:
                tiles.append(self._tile(shown, test, id_, name, odds[id_]))
            else:
                why = _("sits it out") if id_ in test.left_out else _("cannot attempt it")
                tiles.append(RollTile(id_, name, why, takes_part=False))
        at_least_one = share(1 - prod(1 - chance for chance in chances))
        outlook = _("at least one succeeds: {chance}", chance=at_least_one)
        message, tone = _conclusion(list(verdicts.values()), bool(tiles), bool(chances))
        if warning := self._rolls.finders.warning(shown):
            message, tone = warning, "warning"
        return Board(
            title=ability_name(self._campaign, self._game, test.check).upper(),
            modifier=test.check.modifier,
            against=test.check.against or checks.usual_opposition,
            outlook=dotted(checks.remark(test.check), outlook if len(chances) > 1 else ""),
            secret=test.check.secret,
            until_success=test.until_success if len(chances) > 1 and not shown.roll else None,
            tiles=tuple(tiles),
            message=message,
            tone=tone,
            can_change=self._rolls.can_change(shown),
            # Edge or energy spent afterwards could change the actions that followed, unseen.
            has_menus=shown.stage != "past",
        )

    def _tile(self, shown: Shown, test: PartyCheck, id_: str, name: str, odds: Odds) -> RollTile:
        verdict = next((each for each in shown.verdicts if each.who.id == id_), None)
        dice = tuple(self._die(each, test) for each in shown.dice if shown.owner_of(each) == id_)
        tile = RollTile(id_, name, share(odds.chance), "muted", odds.value, odds.terms, dice)
        if verdict is None:
            was_spared = bool(shown.facts) and shown.awaited is None
            return replace(tile, takes_part=False, dice=()) if was_spared else tile
        word = pgettext("test", "passed") if verdict.success else pgettext("test", "failed")
        return replace(
            tile,
            line=dotted(tile.line, word),
            tone="good" if verdict.success else "bad",
            detail=verdict.detail or tile.detail,
        )

    def _die(self, asked: Asked, test: PartyCheck | None = None) -> Die:
        roll = asked.question
        assert isinstance(roll, Roll)
        has_ones = roll.ones and roll.who is not None  # Those of the GM's dice do nothing.
        handful = 1 + has_ones if roll.summed or roll.hit_on or roll.by_digits else roll.count
        caption = test.caption(roll) if test else ""
        if asked.answer is None:
            return Die(asked.key, self._words.in_a_line(asked), "", handful, caption)
        thrown = thrown_die(self._words, asked)
        face = thrown.face.replace(" ", "+")
        if has_ones and (ones := tuple(map(int, asked.answer)).count(1)):
            face += f", {ones}"
        return Die(asked.key, thrown.description, face, handful, caption)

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
        facts = [entry.fact for entry in self._campaign.log.last_action(Search())]
        results = [fact for fact in facts if not isinstance(fact, EventFired)] or facts
        told = _("; ").join(tell(fact).title for fact in results)
        return dotted(labelled(_("Meanwhile"), _cut(told, _LONGEST_MEANWHILE)), asking)


def _cut(words: str, length: int) -> str:
    return textwrap.fill(words, length, max_lines=1, placeholder="…")


def _has_rolled(shown: Shown, asked: Asked) -> bool:
    """Whether it follows another die of the same test, and so needs a name."""
    owner = shown.owner_of(asked)
    thrown = (each for each in shown.dice if each.answer is not None)
    return bool(owner) and owner in map(shown.owner_of, thrown)


def _conclusion(verdicts: list[Verdict], has_party: bool, has_takers: bool) -> tuple[str, Tone]:
    if not has_party:
        return _("Nobody to test: no character is in service and able to act."), "warning"
    if not has_takers:
        return _("Nobody can attempt this test."), "warning"
    if winners := [verdict.who for verdict in verdicts if verdict.success]:
        words = ngettext(
            "{names} succeeds.", "{names} succeed.", len(winners), names=together(winners)
        )
        return words, "good"
    return _("Nobody succeeds."), "bad"
