"""An event in words, under today's names: “Round 4” and “two guards arrive”."""

from typing import TypeAlias

from cyborg_gui.core.language import _, labelled, local, ngettext
from cyborg_gui.core.nouns import all_of, in_a_sentence, some, the_one
from cyborg_gui.core.nouns import with_small_article as small
from cyborg_gui.core.text import Gender, Text, capitalised
from cyborg_gui.engine import events
from cyborg_gui.engine.events import Event, Group, Then, When
from cyborg_gui.engine.fight import FOES, PARTY, BaseFight
from cyborg_gui.engine.records import Who
from cyborg_gui.play.action import Reader
from cyborg_gui.play.arrivals import entry_now
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.random_tables import find_table
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.deadlines import moment_of_the_story
from cyborg_gui.story.dossier import find_part
from cyborg_gui.story.records import Mission

Holder: TypeAlias = BaseFight | Mission
"""What holds events."""


class EventWords:
    """For the GM alone. ``holder`` is the fight or the mission whose events are worded."""

    def __init__(self, reader: Reader, game: AnyGame, holder: Holder) -> None:
        self._reader = reader
        self._game = game
        self._fights = game.rules.fights
        if isinstance(holder, Mission):
            self._mission: Mission | None = holder
            self._fight = self._fights.kind("", "", holder.id)
        else:
            self._mission = reader.find(Mission, holder.mission)
            self._fight = holder

    def event(self, event: Event) -> str:
        """In one line: “Round 4: two guards arrive”."""
        when = self.when(event.when)
        thens = self.thens(event)
        return labelled(when, thens) if when and thens else when or capitalised(thens)

    def thens(self, event: Event) -> str:
        """With no capital and no full stop. The GM's own words are sentences apart, at the end."""
        built = (then for then in event.then if not isinstance(then, events.Reminder))
        typed = (then for then in event.then if isinstance(then, events.Reminder))
        said = _("; ").join(map(self.then, built))
        for words in filter(None, map(self.then, typed)):
            stop = " " if said.endswith(("!", "?", "…")) else ". "
            said = f"{said}{stop}{capitalised(words)}" if said else words
        return said

    def when(self, when: When) -> str:
        """With a capital and no full stop."""
        return capitalised(self._when(when))

    def _when(self, when: When) -> str:
        match when:
            case events.RoundBegins():
                return _(self._game.words.round, n=when.round)
            case events.Fallen():
                return self._fallen(when.group, when.count)
            case events.HealthBelow():
                who = self._one_of(when.group)
                return _("{who} drops below {health}", who=who, health=self.health(when.health))
            case events.ClockFills():
                return self._clock_fills(when.clock)
            case events.TimeComes():
                return moment_of_the_story(when.moment, self._mission)
            case events.SceneEntered():
                if scene := self._part(when.scene):
                    return _("as the scene “{scene}” begins", scene=scene)
                return _("as a deleted scene begins")
            case events.ClueFound():
                if clue := self._part(when.clue):
                    return _("the clue “{clue}” is found", clue=clue)
                return _("a deleted clue is found")
        return _one_line(when.text)

    def then(self, then: Then) -> str:
        """With no capital and no full stop, unless the GM typed them."""
        match then:
            case events.FoesArrive():
                return self._arrival(self._counted(then.foe, then.count), then.count, then.side)
            case events.PersonArrives():
                entry = entry_now(self._reader, then.entry)
                name = in_a_sentence(local(entry.name)) if entry else _("a deleted person")
                return self._arrival(name, 1, then.side)
            case events.FoesLeave() | events.FoesRevealed():
                return self._befalls(then)
            case events.ModifierChanges():
                name = local(self.modifiers().get(then.modifier, then.modifier))
                words = _("“{name}” is lifted") if then.lifted else _("“{name}” sets in")
                return words.format(name=name)
            case events.ClockMoves():
                return self._clock_moves(then)
            case events.TableRolled():
                if table := find_table(self._reader, then.table):
                    return _("roll on “{name}”", name=local(table.name))
                return _("roll on a deleted table")
            case events.HandoutShown():
                name = self._part(then.handout)
                return _("show “{name}”", name=name) if name else _("show a deleted handout")
        return _one_line(then.text)

    def health(self, points: int) -> str:
        """“30 health”, in the game's own unit."""
        return _(self._game.words.health_points, n=points)

    def modifiers(self) -> dict[str, Text]:
        """The names of the game's lasting modifiers, by their ids."""
        return self._fights.arena_of(self._reader, self._fight).lasting_modifiers()

    def group(self, group: Group) -> str:
        """All of it, inside a sentence: “the guards”, “Véga”, “the foes”."""
        if group.figure:
            figure = self._fights.find_figure(self._reader, group.figure)
            return in_a_sentence(local(figure.name)) if figure else _("a deleted person")
        if group.foe:
            kind, gender = self._kind(group.foe)
            return the_one(kind, gender) if self.is_single(group) else small(all_of(kind))
        if self._is_party(group.side):
            return _("the characters")
        if group.side in ("", FOES):
            return _("the foes")
        return _("those of “{side}”", side=self._side(group.side))

    def _is_party(self, side: str) -> bool:
        return side in (PARTY, self._fight.sides[0].id)

    def _side(self, id_: str) -> str:
        names = (local(side.name) for side in self._fight.sides if side.id == id_)
        return next(names, _("Deleted side"))

    def _copies(self, foe: str) -> list[Who]:
        """Those that the fight has."""
        opponent = self._fights.arena_kind.OPPONENT
        found = (self._reader.find(opponent, place.id) for place in self._fight.places)
        return [each.who for each in found if each and each.source == foe and not each.unique]

    def is_single(self, group: Group) -> bool:
        """Whether it is one figure, or a foe of which the fight will only ever have one."""
        if not group.foe or group.figure:
            return bool(group.figure)
        thens = (then for event in self._fight.events if not event.fired for then in event.then)
        waves = (then for then in thens if isinstance(then, events.FoesArrive))
        to_come = sum(wave.count for wave in waves if wave.foe == group.foe)
        return len(self._copies(group.foe)) + to_come == 1

    def _kind(self, foe: str) -> tuple[str, Gender]:
        """Copies outlive their entry of the bestiary."""
        if entry := self._reader.find(self._game.rules.bestiary.kind, foe):
            return local(entry.name), entry.gender
        for copy in self._copies(foe):
            return local(copy.name).rstrip("0123456789 "), copy.gender
        return _("deleted foe"), "masculine"

    def _counted(self, foe: str, count: int) -> str:
        kind, gender = self._kind(foe)
        return some(kind, count, gender)

    def _one_of(self, group: Group) -> str:
        return self.group(group) if self.is_single(group) else self._some_of(group, 1)

    def _some_of(self, group: Group, count: int) -> str:
        if group.foe:
            return self._counted(group.foe, count)
        if self._is_party(group.side):
            return some(_("character"), count, "masculine")
        if group.side in ("", FOES):
            return some(_("foe"), count, "masculine")
        return _("{n} of “{side}”", n=count, side=self._side(group.side))

    def _fallen(self, group: Group, count: int) -> str:
        if count == 1 or group.figure:
            return _("{who} falls", who=self._one_of(group))
        return _("{who} fall", who=self._some_of(group, count))

    def _arrival(self, who: str, count: int, side: str) -> str:
        if self._is_party(side):
            return ngettext("{who} comes to help", "{who} come to help", count, who=who)
        return ngettext("{who} arrives", "{who} arrive", count, who=who)

    def _befalls(self, then: events.FoesLeave | events.FoesRevealed) -> str:
        who = self.group(then.group)
        count = 1 if self.is_single(then.group) else 2
        if isinstance(then, events.FoesRevealed):
            return ngettext("{who} is revealed", "{who} are revealed", count, who=who)
        if then.how == "fled":
            return ngettext("{who} flees", "{who} flee", count, who=who)
        return ngettext("{who} surrenders", "{who} surrender", count, who=who)

    def _clock_fills(self, id_: str) -> str:
        clock = self._reader.find(Clock, id_)
        if clock is None:
            return _("a deleted clock fills up")
        if clock.deadline:
            return _("the time comes for “{name}”", name=local(clock.name))
        return _("“{name}” fills up", name=local(clock.name))

    def _clock_moves(self, then: events.ClockMoves) -> str:
        clock = self._reader.find(Clock, then.clock)
        name = _("“{title}”", title=local(clock.name)) if clock else _("a deleted clock")
        words = _("{clock} goes back by {n}") if then.by < 0 else _("{clock} moves on by {n}")
        return words.format(clock=name, n=abs(then.by))

    def _part(self, id_: str) -> str:
        """Empty once it is deleted."""
        part = find_part(self._mission, id_) if self._mission else None
        return local(part.title) if part else ""


def _one_line(text: Text) -> str:
    """Without its Markdown."""
    words = " ".join(local(text).split())
    if any(sign in words for sign in "*_[`#>"):
        from cyborg_gui.core.markdown.parse import without_markup

        words = " ".join(without_markup(text).split())
    return words.removesuffix(".")
