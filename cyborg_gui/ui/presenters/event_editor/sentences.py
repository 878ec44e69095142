"""A when or a then as a sentence with blanks to fill: “When [2] of [the guards] have fallen”."""

from collections.abc import Mapping, Sequence
from string import Formatter
from typing import Generic, Self, TypeAlias, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, as_typed, local, ngettext
from cyborg_gui.core.text import matches
from cyborg_gui.engine import events
from cyborg_gui.engine.events import Group, Then, When
from cyborg_gui.engine.records import edited
from cyborg_gui.story.clocks import SEGMENTS
from cyborg_gui.ui.presenters.clocks import TypedMoment, blank_clock, retyped
from cyborg_gui.ui.presenters.event_editor.choices import Choices
from cyborg_gui.ui.presenters.event_editor.kinds import NEW_CLOCK
from cyborg_gui.ui.presenters.fight.setup import SetupPresenter

V = TypeVar("V", bound=When | Then)
K = TypeVar("K")
_FEW_TABLES = 12
"""More than these are searched."""


class Number(Struct, frozen=True):
    label: str
    value: int
    lowest: int
    highest: int


class Option(Struct, frozen=True):
    label: str
    value: object
    options: Mapping[object, str]


class Words(Struct, frozen=True):
    label: str
    value: str
    hint: str


class Time(Struct, frozen=True):
    label: str
    typed: TypedMoment


Blank: TypeAlias = Number | Option | Words | Time


class Sentence(Struct, frozen=True):
    """Its ``template`` has the name of each blank in braces, in the order of its language."""

    template: str
    blanks: Mapping[str, Blank]

    def pieces(self) -> list[tuple[str, str]]:
        """The words before each blank, with its name. The last words have none."""
        parsed = Formatter().parse(self.template)
        return [(words.strip(), name or "") for words, name, _format, _conversion in parsed]


def _option(label: str, value: K, options: Mapping[K, str], unlisted: str = "") -> Option:
    """What is no longer offered stays, until the GM chooses something else."""
    listed = cast(Mapping[object, str], options)
    if value not in options:
        listed = {value: unlisted or _("(deleted)"), **listed}
    return Option(label, value, listed)


class Line(Generic[V]):
    """One when or one then, as it is being filled in."""

    def __init__(self, choices: Choices, value: V, is_stored: bool = False) -> None:
        self._choices = choices
        self.value = value
        self.new_clock = blank_clock(choices.mission_id)
        """It is saved only if the line names ``NEW_CLOCK``."""
        stored = value.moment if is_stored and isinstance(value, events.TimeComes) else None
        self.time = TypedMoment(choices.campaign, choices.mission, stored)
        self._search = ""
        self._first_text = value.text if isinstance(value, events.InWords | events.Reminder) else ""

    def among(self, choices: Choices) -> Self:
        """Itself, with what the campaign now has to offer."""
        self._choices = choices
        return self

    @property
    def makes_a_clock(self) -> bool:
        value = self.value
        return isinstance(value, events.ClockFills | events.ClockMoves) and value.clock == NEW_CLOCK

    @property
    def is_empty(self) -> bool:
        return isinstance(self.value, events.InWords | events.Reminder) and not self.value.text

    def finished(self) -> V | None:
        """``None`` while its time cannot be read."""
        if self.makes_a_clock:
            return edited(self.value, clock=self.new_clock.id)
        if isinstance(self.value, events.TimeComes):
            moment = self.time.moment
            return edited(self.value, moment=moment) if moment else None
        return self.value

    def fill(self, blank: str, typed: object) -> None:
        value = self.value
        if blank == "text":
            self.value = edited(value, text=retyped(self._first_text, str(typed)))
        elif blank == "search":
            self._search = str(typed)
            for id_ in list(self._tables_found())[:1]:
                self.value = edited(value, table=id_)
        elif blank == "name":
            self.new_clock = replace(self.new_clock, name=str(typed).strip())
        elif blank == "segments":
            self.new_clock = edited(self.new_clock, segments=typed)
        elif isinstance(value, events.ClockMoves) and blank in ("way", "steps"):
            assert isinstance(typed, int)
            by = typed * abs(value.by) if blank == "way" else typed * _way_of(value)
            self.value = edited(value, by=by)
        else:
            self.value = edited(value, **{blank: typed})
        if isinstance(self.value, events.Fallen) and self._is_single(self.value.group):
            self.value = edited(self.value, count=1)

    def sentence(self, thens: Sequence[Then]) -> Sentence:
        """Those whom the ``thens`` of its event bring can be named too."""
        value: When | Then = self.value
        sentence = self._when(value, thens) if isinstance(value, When) else self._then(value, thens)
        if not self.makes_a_clock:
            return sentence
        blanks: dict[str, Blank] = {
            "name": Words(_("Name of the clock"), as_typed(self.new_clock.name), _("Its name")),
            "segments": Number(_("Segments"), self.new_clock.segments, *SEGMENTS),
        }
        described = "{clock} " + _("{name} of {segments} segments")
        template = sentence.template.replace("{clock}", described)
        return Sentence(template, {**sentence.blanks, **blanks})

    def _when(self, when: When, thens: Sequence[Then]) -> Sentence:
        choices = self._choices
        words = choices.game.words
        match when:
            case events.RoundBegins():
                round_ = _(words.round, n="{round}")
                number = Number(_("Round"), when.round, 1, 999)
                return Sentence(_("{round} begins", round=round_), {"round": number})
            case events.Fallen():
                group = self._group(when.group, thens, with_the_party=True)
                if self._is_single(when.group):
                    return Sentence(_("{group} falls"), {"group": group})
                template = _("{count} of {group} have fallen")
                if when.count == 1:
                    template = _("{count} of {group} has fallen")
                count = Number(_("How many have fallen"), when.count, 1, 99)
                return Sentence(template, {"count": count, "group": group})
            case events.HealthBelow():
                template = _("one of {group} drops below {health}")
                if self._is_single(when.group):
                    template = _("{group} drops below {health}")
                template = template.replace("{health}", _(words.health_points, n="{health}"))
                group = self._group(when.group, thens, with_the_party=True)
                health = Number(_("Health"), when.health, 1, 9999)
                return Sentence(template, {"group": group, "health": health})
            case events.ClockFills():
                ends = any(each.id == when.clock and each.deadline for each in choices.clocks())
                template = _("the time comes for {clock}") if ends else _("{clock} is full")
                return Sentence(template, {"clock": self._clock(when.clock, with_deadlines=True)})
            case events.TimeComes():
                return Sentence(_("it is {time}"), {"time": Time(_("Time of day"), self.time)})
            case events.SceneEntered():
                scene = _option(_("Scene"), when.scene, choices.parts("scene"))
                return Sentence(_("the players enter {scene}"), {"scene": scene})
            case events.ClueFound():
                clue = _option(_("Clue"), when.clue, choices.parts("clue"))
                return Sentence(_("the players find {clue}"), {"clue": clue})
        hint = _("If the players raise the alarm…")
        return Sentence("{text}", {"text": Words(_("When"), as_typed(when.text), hint)})

    def _then(self, then: Then, thens: Sequence[Then]) -> Sentence:
        choices = self._choices
        match then:
            case events.FoesArrive():
                template = ngettext(
                    "{who} arrives", "{who} arrive", then.count, who="{count} × {foe}"
                )
                blanks: dict[str, Blank] = {
                    "count": Number(
                        _("How many arrive"), then.count, 1, SetupPresenter.MOST_COPIES
                    ),
                    "foe": _option(_("Foe"), then.foe, choices.bestiary),
                    "side": self._side(then.side),
                    "visibility": _option(_("Visibility"), then.visibility, choices.visibilities()),
                }
                return Sentence(template + " {side} {visibility}", blanks)
            case events.PersonArrives():
                template = ngettext("{who} arrives", "{who} arrive", 1, who="{entry}")
                entry = _option(_("Who"), then.entry, choices.people, choices.name_of(then.entry))
                return Sentence(
                    template + " {side}", {"entry": entry, "side": self._side(then.side)}
                )
            case events.FoesLeave():
                count = 1 if self._is_single(then.group) else 2
                ways = {
                    "fled": ngettext("{who} flees", "{who} flee", count, who="").strip(),
                    "surrendered": ngettext(
                        "{who} surrenders", "{who} surrender", count, who=""
                    ).strip(),
                }
                how = _option(_("What they do"), str(then.how), ways)
                return Sentence(
                    "{group} {how}", {"group": self._group(then.group, thens), "how": how}
                )
            case events.FoesRevealed():
                count = 1 if self._is_single(then.group) else 2
                template = ngettext("{who} is revealed", "{who} are revealed", count, who="{group}")
                return Sentence(template, {"group": self._group(then.group, thens)})
            case events.ModifierChanges():
                changes = {False: _("sets in"), True: _("is lifted")}
                blanks = {
                    "modifier": _option(_("Modifier"), then.modifier, choices.modifiers),
                    "lifted": _option(_("What it does"), then.lifted, changes),
                }
                return Sentence("{modifier} {lifted}", blanks)
            case events.ClockMoves():
                directions = {1: _("moves on by"), -1: _("goes back by")}
                blanks = {
                    "clock": self._clock(then.clock, with_deadlines=False),
                    "way": _option(_("What it does"), _way_of(then), directions),
                    "steps": Number(_("By how many segments"), abs(then.by), 1, SEGMENTS[1]),
                }
                return Sentence("{clock} {way} {steps}", blanks)
            case events.TableRolled():
                return self._table_rolled(then.table)
            case events.HandoutShown():
                handout = _option(_("Handout"), then.handout, choices.parts("handout"))
                return Sentence(_("show {handout} to the players"), {"handout": handout})
        hint = _("What to remind you of…")
        return Sentence("{text}", {"text": Words(_("Reminder"), as_typed(then.text), hint)})

    def _table_rolled(self, id_: str) -> Sentence:
        tables = self._choices.tables
        table = _option(_("Table"), id_, self._tables_found(), tables.get(id_, ""))
        if len(tables) <= _FEW_TABLES:
            return Sentence(_("roll on {table}"), {"table": table})
        search = Words(_("Search the tables"), self._search, _("Search the tables"))
        return Sentence(_("roll on {table}") + " {search}", {"table": table, "search": search})

    def _tables_found(self) -> dict[str, str]:
        tables = self._choices.tables.items()
        return {id_: name for id_, name in tables if matches(self._search, name)}

    def _is_single(self, group: Group) -> bool:
        return self._choices.words.is_single(group)

    def _group(self, group: Group, thens: Sequence[Then], with_the_party: bool = False) -> Option:
        label = _("Who is watched") if with_the_party else _("Who")
        groups = self._choices.groups(with_the_party, thens)
        return _option(label, group, groups, self._choices.words.group(group))

    def _side(self, side: str) -> Option:
        sides = self._choices.sides()
        return _option(_("Side"), side, sides, sides[""])

    def _clock(self, id_: str, with_deadlines: bool) -> Option:
        clocks = (each for each in self._choices.clocks() if with_deadlines or not each.deadline)
        names = {each.id: local(each.name) for each in clocks}
        label = _("Clock that fills") if with_deadlines else _("Clock that moves")
        return _option(label, id_, {**names, NEW_CLOCK: _("a new clock")})


def _way_of(then: events.ClockMoves) -> int:
    return -1 if then.by < 0 else 1
