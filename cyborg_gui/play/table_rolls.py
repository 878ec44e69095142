"""Rolling a random table, with the dice and the other tables that its result holds."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import LANGUAGES, _, as_typed, in_every_language, local
from cyborg_gui.core.nouns import after_one
from cyborg_gui.core.text import Text, every_form, number
from cyborg_gui.engine.asking import Roll, Rule
from cyborg_gui.engine.expression import DICE_IN_WORDS, Addend, parse
from cyborg_gui.engine.records import Outcome
from cyborg_gui.play.action import Action, Reader
from cyborg_gui.play.random_tables import callable_tables, find_table, name_key
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.table_dice import TableDie, die_of, row_at
from cyborg_gui.story.table_results import (
    MOST_DEPTH,
    MOST_ROLLS,
    RESULT_DIE,
    TABLE_DIE,
    Draw,
    Stop,
    TableRolled,
)

_MOST_CHARACTERS = 50_000
"""Once the rows drawn are this long together, no other is drawn."""
_HELD = re.compile(
    # Code and addresses are matched only so that no dice are seen in them.
    r"`[^`\n]*`|\]\([^()\s]*\)|https?://\S+"
    r"|\[\[(?P<name>[^\[\]|\n]+)(?:\|[^\[\]\n]*)?\]\]"
    rf"|(?P<dice>{DICE_IN_WORDS})",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"[.,;:!?](?!\w)|[\n()«»“”—–]")
_MARKS = re.compile(r"[*_`\[\]\\]")
_WORDS_AROUND = 4

_Key: TypeAlias = tuple[str, int]
"""A table's id or the name of some dice, and its rank among its like in the row."""


class _Call(NamedTuple):
    """Dice or a table, where a row holds them."""

    found: re.Match[str]
    held: RandomTable | TableDie


def roll_table(
    reader: Reader, table: RandomTable, setting: str = "", slot: str = ""
) -> Rule[TableRolled]:
    """Asks for each die. ``slot`` tells apart two rolls of one table in one action.

    ``setting`` is the game's ``rules.setting``: it picks among shipped tables of one name, for a
    result that calls one. The fact is to be logged as secret.
    """
    rolling = _Rolling(reader, setting)
    forms = yield from rolling.table(table, slot, depth=1)
    first = next(iter(forms.values()))
    text: Text = first if all(form == first for form in forms.values()) else forms
    return TableRolled(table.id, table.name, text, tuple(rolling.draws), rolling.stopped)


class RollTable(Action, frozen=True, tag="roll_table"):
    table: str
    name: Text = ""
    """For the log, should the table be deleted while its die is awaited."""
    setting: str = ""

    @property
    def is_asked_in_place(self) -> bool:
        return True

    def play(self, reader: Reader) -> Rule[Outcome]:
        table = find_table(reader, self.table) or RandomTable(self.table, self.name)
        fact = yield from roll_table(reader, table, self.setting)
        return Outcome(facts=(fact,), secret=True)

    def title(self, outcome: Outcome) -> str:
        return _("Roll on “{name}”", name=local(self.name))


class _Rolling:
    """One roll. The same dice word it in every language, so a replay depends on none."""

    def __init__(self, reader: Reader, setting: str) -> None:
        self._reader = reader
        self._setting = setting
        self._rolls = 0
        self._characters = 0
        self.draws: list[Draw] = []
        self.stopped: Stop = ""

    @cached_property
    def _tables(self) -> dict[str, RandomTable]:
        return callable_tables(self._reader, self._setting)

    def table(
        self,
        table: RandomTable,
        slot: str,
        depth: int,
        called: Text = "",
    ) -> Rule[dict[str, str]]:
        """Its result, by language. ``called`` labels its die, if not its name."""
        nothing = dict.fromkeys(LANGUAGES, "" if depth == 1 else "…")
        draw = Draw(table.id, table.name, "", 0)
        try:
            die = die_of(table)
        except UserError:
            self.draws.append(replace(draw, trouble="die"))
            return nothing
        if not table.rows:
            self.draws.append(replace(draw, trouble="empty"))
            return nothing
        slot = f"{slot}>{table.id}"
        roll = Roll(TABLE_DIE, 0, subject=called or table.name, slot=slot)
        result = yield from _result_of(die, roll)
        place = row_at(table, result)
        draw = replace(draw, die=die.name, result=result)
        if place is None:
            self.draws.append(replace(draw, trouble="gap"))
            return nothing
        self.draws.append(draw)
        # With the row in the slot, another row never inherits the dice thrown for this one.
        return (yield from self._filled(table.rows[place].text, f"{slot}:{place}", depth))

    def _filled(self, text: Text, slot: str, depth: int) -> Rule[dict[str, str]]:
        """A translation may hold the same tables and dice in another order: each is rolled once."""
        sources = in_every_language(lambda: as_typed(text))
        self._characters += sum(map(len, sources.values()))
        calls = {code: self._calls_in(source) for code, source in sources.items()}
        rolled: dict[_Key, dict[str, str] | None] = {}
        for key in dict.fromkeys(key for each in calls.values() for key in each):
            call = {code: each[key] for code, each in calls.items() if key in each}
            rolled[key] = yield from self._rolled(call, f"{slot}.{len(rolled)}", depth)
        forms = {}
        for code, source in sources.items():
            pieces = []
            end = len(source)
            for key, (found, _held) in reversed(calls[code].items()):
                if words := rolled[key]:
                    after = source[found.end() : end]
                    pieces += [after_one(after) if words[code] == "1" else after, words[code]]
                    end = found.start()
            forms[code] = source[:end] + "".join(reversed(pieces))
        return forms

    def _calls_in(self, source: str) -> dict[_Key, _Call]:
        seen: Counter[str] = Counter()
        calls = {}
        for found in _HELD.finditer(source):
            if held := self._held_in(found):
                name = held.id if isinstance(held, RandomTable) else held.name
                seen[name] += 1
                calls[name, seen[name]] = _Call(found, held)
        return calls

    def _held_in(self, found: re.Match[str]) -> RandomTable | TableDie | None:
        written = (found["name"] or found["dice"] or "").removesuffix("\\")
        if found["name"]:
            # Obsidian may add a folder, a heading or a block to the name.
            note, _mark, place = written.rpartition("/")[2].partition("#")
            for name in (written, place, note):
                if name and (table := self._tables.get(name_key(name))):
                    return table
        try:
            return TableDie(tuple(parse(written))) if written else None
        except UserError:
            return None

    def _rolled(self, call: dict[str, _Call], slot: str, depth: int) -> Rule[dict[str, str] | None]:
        """``None`` past a limit: the words then stay as they are, and can be clicked."""
        found, held = next(iter(call.values()))
        if self._rolls >= MOST_ROLLS or self._characters > _MOST_CHARACTERS:
            self.stopped = self.stopped or "wide"
            return None
        if isinstance(held, RandomTable) and depth >= MOST_DEPTH:
            self.stopped = "deep"
            return None
        self._rolls += 1
        if isinstance(held, RandomTable):
            return (yield from self.table(held, slot, depth + 1, _renamed(held, found["name"])))
        subject = {code: _clause_around(each.found, held.name) for code, each in call.items()}
        total = yield from _total_of(held.parts, Roll(RESULT_DIE, 0, subject=subject, slot=slot))
        return dict.fromkeys(LANGUAGES, number(total))


def _renamed(table: RandomTable, written: str) -> Text:
    """Both its names, if the row calls it by a former one."""
    present = {name_key(form) for form in every_form(table.name)}
    former = {name_key(form) for name in table.former_names for form in every_form(name)}
    if name_key(written) not in former - present:
        return ""
    return in_every_language(
        lambda: _("{name} (formerly {former})", name=local(table.name), former=written)
    )


def _clause_around(found: re.Match[str], die: str) -> str:
    """Such as “hail for [D6] minutes”."""
    before = _CLAUSE_END.split(found.string[: found.start()])[-1]
    after = _CLAUSE_END.split(found.string[found.end() :], maxsplit=1)[0]
    first = _MARKS.sub("", before).split()[-_WORDS_AROUND:]
    last = _MARKS.sub("", after).split()[:_WORDS_AROUND]
    return " ".join([*first, f"[{die}]", *last])


def _result_of(die: TableDie, roll: Roll) -> Rule[int]:
    if not die.by_digits:
        return (yield from _total_of(die.parts, roll))
    part = die.parts[0]
    dice = yield replace(roll, sides=part.sides, count=part.amount, by_digits=True)
    return int("".join(map(str, dice)))


def _total_of(parts: Iterable[Addend], roll: Roll) -> Rule[int]:
    total = 0
    for part in parts:
        value = part.amount
        if part.sides == 1:  # A list of one row needs no die.
            value = 1
        elif part.sides:
            dice = yield replace(roll, sides=part.sides, count=part.amount, summed=part.amount > 1)
            value = sum(dice)
        total += part.worth(value)
    return total
