"""An outline written out: its mission, its notebook entries and its clock, in every language.

Each paragraph is one line and keeps its rank from one writing to the next: see ``merging``.
"""

from collections.abc import Callable, Iterable

from cyborg_gui.core.language import in_every_language, local
from cyborg_gui.core.markdown.inline_source import escaped
from cyborg_gui.core.text import Text, capitalised
from cyborg_gui.engine.events import ClockFills, ClockMoves, Event, Reminder, SceneEntered
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.names import names_of
from cyborg_gui.play.person_lists import Phrase
from cyborg_gui.scenarios.outlines.bands import band_of
from cyborg_gui.scenarios.outlines.records import (
    CLUES,
    PEOPLE,
    PLACES,
    Outline,
    Part,
    Thread,
    Written,
)
from cyborg_gui.scenarios.outlines.shapes import added_clue, clues_in, leads_from, way_out_of
from cyborg_gui.scenarios.outlines.vocabulary import Vocabulary, link_to
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.records import Lead, Mission, MissionPart, NotebookEntry

_CAST: dict[Part, tuple[Part, ...]] = {
    "opening": ("site", "patron"),
    "inquiry": ("haunt", "witness"),
    "danger": (),
    "approach": (),
    "finale": ("lair", "enemy"),
}
SECRETS_RANKS: dict[Part, int] = {"goal": 0, "twist": 5}
"""Which paragraph of the mission's secrets tells each."""


def _paragraphs(write: Callable[[], Iterable[str]]) -> Text:
    return in_every_language(lambda: "\n\n".join(filter(None, write())))


def _sentences(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


class Writer:
    def __init__(self, campaign: Campaign, game: AnyGame, outline: Outline) -> None:
        self._outline = outline
        self._words = Vocabulary(campaign, game, outline)
        self._say = self._words.say
        self._line = self._words.line
        self._names = names_of(campaign, game)
        self._band = band_of(campaign, game, outline)

    def written(self) -> Written:
        outline = self._outline
        invented = [part for part in (*PEOPLE, *PLACES) if not outline.roles[part].known]
        mission = Mission(
            outline.id,
            outline.title,
            briefing=_paragraphs(self._briefing),
            secrets=_paragraphs(self._secrets),
            parts=(*map(self._scene, outline.shape.scenes), *map(self._clue, CLUES)),
            entries=tuple(outline.roles[part].entry for part in (*PEOPLE, *PLACES)),
            events=self._events(),
            supplied=True,
        )
        name = in_every_language(lambda: self._words.name_of("clock"))
        clock = Clock(outline.ids["clock"], name, outline.id, outline.segments, stakes=self._stakes)
        return Written(mission, tuple(map(self._entry, invented)), clock)

    @property
    def _stakes(self) -> Text:
        return in_every_language(lambda: self._words.plainly(self._outline.clock.text))

    def _briefing(self) -> list[str]:
        outline = self._outline
        return [
            self._say(outline.call),
            self._say(outline.plot.brief),
            self._say(outline.patron.text),
        ]

    def motive_of(self, part: Part) -> str:
        """Of one of its people, in the current language."""
        outline = self._outline
        if part == "enemy" and outline.roles[part].known:
            escape = self._line("escaped") if outline.roles[part].escaped else ""
            return _sentences(escape, self._line("known_enemy"))
        if part == "witness":
            return self._say(outline.roles[part].motive)
        return self._say(outline.motive if part == "patron" else outline.faction.nature)

    def _secrets(self) -> list[str]:
        outline = self._outline
        return [
            self._line("truth", goal=self._say(outline.plot.goal)),
            self._line("enemy", nature=self.motive_of("enemy")),
            self._line("patron", motive=self.motive_of("patron")),
            self._line("the_witness", motive=self.motive_of("witness")),
            self._line("trail"),
            self._line("twist", twist=self._say(outline.twist)),
            self._line("clock", stakes=self._say(outline.clock.text)),
            self.threads(),
        ]

    def threads(self, *kinds: str) -> str:
        """In the current language: those of these kinds, or else all."""
        threads = (each for each in self._outline.threads if each.kind in kinds or not kinds)
        return _sentences(*map(self._thread, threads))

    def _thread(self, thread: Thread) -> str:
        """Nothing is said of what has been deleted since."""
        if thread.kind == "clue":
            link = link_to(thread.mission)
            line = self._line("thread_clue", subject=link, result=escaped(local(thread.name)))
            return "" if self._is_dead(link) else line
        link = link_to(thread.name)
        return "" if self._is_dead(link) else self._line(f"thread_{thread.kind}", subject=link)

    def _is_dead(self, link: str) -> bool:
        return link.startswith("[[") and not self._names.targets_in(link, self._outline.id)

    def _scene(self, part: Part) -> MissionPart:
        outline = self._outline
        ids = outline.ids
        return MissionPart(
            ids[part],
            "scene",
            self._in_both(outline.scenes[part].name),
            _paragraphs(lambda: [self._setting(part), self._say(outline.scenes[part].aloud)]),
            _paragraphs(lambda: self._notes(part)),
            encounters=(ids["fight"],) if part == "finale" else (),
            entries=tuple(outline.roles[each].entry for each in _CAST[part]),
            holds=tuple(ids[clue] for clue in clues_in(outline.shape, part)),
            leads=tuple(
                Lead(ids[scene], self._in_both(self._words.tables.lines[when]))
                for scene, when in leads_from(outline.shape, part).items()
            ),
        )

    def _in_both(self, phrase: Phrase) -> Text:
        return in_every_language(lambda: self._words.plainly(phrase))

    def _setting(self, part: Part) -> str:
        """What is read aloud of the place, and of the plot there."""
        if not _CAST[part]:
            return ""
        role = self._outline.roles[_CAST[part][0]]
        look = self._line("known_place") if role.known else self._say(role.place.look)
        plot = self._outline.plot
        sight = {"opening": plot.sight, "finale": plot.climax}.get(part)
        return _sentences(look, self._say(sight) if sight else "")

    def _notes(self, part: Part) -> list[str]:
        outline = self._outline
        scene = outline.scenes[part]
        situation, *tests = scene.notes
        if part == "finale":
            tests.append(outline.plot.stop)
        notes = [self._say(situation), "\n".join(f"- {self._say(test)}" for test in tests)]
        if clue := added_clue(outline.shape, part):
            notes.append(self._line(f"also_{clue}"))
        if part == "inquiry":
            notes.append(self.threads("clue"))
        if part == "finale" and outline.roles["enemy"].known:
            notes.append(self._line("this_time", goal=self._say(outline.plot.goal)))
        notes += [self._reveal(part), self._aside(part)]
        if part == "finale":
            return [*notes, self._line("battle", tactics=self.tactics())]
        way_out = way_out_of(outline.shape, part)
        return [*notes, way_out and self._line(way_out)]

    def _reveal(self, part: Part) -> str:
        """The twist comes out on the way. As a shortcut may skip that, it does at the end too."""
        outline = self._outline
        twist = self._say(outline.twist)
        if part == ("danger" if "danger" in outline.shape.scenes else "inquiry"):
            return self._line("reveal", reveal=self._line("early_reveal"), twist=twist)
        if part == "finale":
            return self._line("reveal", reveal=self._line("late_reveal"), twist=twist)
        return ""

    def _aside(self, part: Part) -> str:
        aside = self._outline.asides.get(part)
        if aside is None or not aside.text:
            return ""
        link = link_to(aside.table)
        table = escaped(local(aside.table)) if self._is_dead(link) else link
        result = " ".join(local(aside.text).split("\n"))
        return self._line(f"aside_{part}", subject=table, result=result)

    def tactics(self) -> str:
        """In the current language."""
        outline = self._outline
        species = escaped(local(self._band.name))
        return _sentences(
            self._say(outline.battle.text),
            self._line("disguised", subject=species) if self._band.passes_for_human else "",
            "" if outline.enemy_fights else self._line("absent"),
        )

    def _clue(self, key: str) -> MissionPart:
        outline = self._outline
        text = {"what": outline.what.text, "who": outline.who.text, "where": outline.where}[key]
        title = in_every_language(lambda: self._words.name_of(key))
        return MissionPart(outline.ids[key], "clue", title, _paragraphs(lambda: [self._say(text)]))

    def _events(self) -> tuple[Event, ...]:
        ids = self._outline.ids
        clock = ids["clock"]
        fed = (ClockMoves(each.id) for each in self._outline.threads if each.kind == "clock")
        ticks = (
            Event(part, SceneEntered(ids[part]), (ClockMoves(clock),), scene=ids[part])
            for part in self._outline.shape.scenes[1:]
        )
        return (Event("full", ClockFills(clock), (Reminder(self._stakes), *fed)), *ticks)

    def _entry(self, part: Part) -> NotebookEntry:
        role = self._outline.roles[part]
        return NotebookEntry(
            role.entry,
            "place" if part in PLACES else "person",
            role.name,
            text=_paragraphs(lambda: [self._appearance(part)]),
            secrets=_paragraphs(lambda: self._entry_secrets(part)),
            figure=role.figure,
        )

    def _appearance(self, part: Part) -> str:
        outline = self._outline
        role = outline.roles[part]
        if part in PLACES:
            return self._say(role.place.look)
        trades = {"patron": outline.patron.name, "enemy": outline.faction.trade}
        drawn_trade, _stop, trait = local(role.text).partition(". ")
        trade = self._say(trades.get(part, role.trade)) or drawn_trade
        return f"{capitalised(trade)}. {trait}"

    def _entry_secrets(self, part: Part) -> list[str]:
        """An entry outlives its mission, so what is true only of that one says so."""
        if part == "enemy":
            goal = self._say(self._outline.plot.goal)
            return [self.motive_of(part), self._line("dated", subject=goal)]
        motive = self.motive_of(part) if part in PEOPLE else ""
        return [self._line("dated", subject=_sentences(self._line(f"as_{part}"), motive))]
