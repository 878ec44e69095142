"""Entries of the log as lines to read, and the GM's own notes among them."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct

from cyborg_gui.core.language import _, as_typed, local
from cyborg_gui.core.locales import long_date
from cyborg_gui.core.markdown.model import plain_text
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.last_roll import was_asked_in_place
from cyborg_gui.reports.present_names import PresentNames
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import NewEntry
from cyborg_gui.store.log import Entry
from cyborg_gui.story import missions
from cyborg_gui.story.records import Mission
from cyborg_gui.story.table_results import TableRolled
from cyborg_gui.ui.presenters.menu import FormEntry, Menu, MenuEntry, MenuItem


class LogLine(Struct, frozen=True):
    """With no entry, it is a heading."""

    account: Account
    entry: Entry | None = None
    when: str = ""
    """The round of a fight, or else the time of day."""

    @property
    def is_note(self) -> bool:
        """Its sentence is then the GM's own Markdown."""
        return self.entry is not None and isinstance(self.entry.fact, missions.Note)

    @property
    def words(self) -> str:
        sentence = self.account.sentence
        return plain_text(parse(sentence)) if self.is_note else sentence

    @property
    def details(self) -> list[str]:
        if self.entry is None:
            return []
        told = (step for step in self.account.steps if not step.is_heading)
        steps = [" – ".join(filter(None, (step.label, step.in_full))) for step in told]
        secret = [_("Secret")] if self.entry.secret else []
        return [*secret, *(steps or [self.words])]


class NoteForm(Struct, frozen=True):
    """A note to write after an entry or, if ``written`` is given, the entry's own note to edit."""

    entry: Entry
    written: str | None = None


class LogPresenter:
    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self._names = PresentNames(campaign, game)
        self._lines: dict[int, LogLine] = {}

    def newest_first(self, entries: Sequence[Entry]) -> list[LogLine]:
        return self._told(entries)[::-1]

    def by_evening(self, entries: Sequence[Entry], name_missions: bool = False) -> list[LogLine]:
        """A heading opens each evening and, if they are named, each mission."""
        lines = []
        section = None
        for entry, line in zip(entries, self._told(entries), strict=True):
            mission = entry.mission if name_missions else ""
            if section != (entry.evening, mission):
                section = entry.evening, mission
                found = self._campaign.find(Mission, mission) if mission else None
                title = local(found.title) if found else ""
                lines.append(LogLine(Account(dotted(capitalised(long_date(entry.evening)), title))))
            lines.append(line)
        return lines

    def menu(self, entry: Entry) -> Menu[NoteForm]:
        campaign = self._campaign
        items: list[MenuItem[NoteForm]] = [FormEntry(_("Add a note after this…"), NoteForm(entry))]
        if isinstance(entry.fact, missions.Note):
            items += [
                FormEntry(_("Edit the note…"), NoteForm(entry, as_typed(entry.fact.text))),
                MenuEntry(_("Delete the note"), partial(missions.delete_note, campaign, entry)),
            ]
        if isinstance(entry.fact, TableRolled):  # The players are never told of one.
            return [*items, *self._ways_to_keep(entry.fact)]
        switch = partial(missions.set_secret, campaign, entry, not entry.secret)
        return [*items, MenuEntry(_("Secret"), switch, entry.secret)]

    def _ways_to_keep(self, fact: TableRolled) -> list[MenuEntry]:
        from cyborg_gui.play import table_keeping as keeping

        campaign = self._campaign
        game = self._game
        result = fact.text
        ways: dict[str, Callable[[], object]] = {}
        if keeping.fight_to_join(campaign, game) and keeping.foes_in(campaign, game, result):
            ways[_("Add to the fight")] = partial(keeping.join_the_fight, campaign, game, result)
        ways[_("Keep as a note")] = partial(keeping.keep_as_note, campaign, result)
        ways[_("Keep as a person")] = partial(keeping.keep_as_person, campaign, game, fact)
        ways[_("Keep as a fight")] = partial(keeping.keep_as_fight, campaign, game, result)
        return [MenuEntry(words, keep) for words, keep in ways.items()] if result else []

    def can_correct(self, entry: Entry) -> bool:
        """Whether it tells an action of a fight or a roll in place, which can be played again."""
        from cyborg_gui.play.corrections.timeline import can_correct

        history = self._campaign.history
        is_offered = bool(entry.scene) or was_asked_in_place(history, entry.step)
        return is_offered and can_correct(history, entry.step)

    def add_note(self, after: Entry, text: str, secret: bool) -> None:
        if written := text.strip():
            note = missions.Note(written)
            missions.add_note(
                self._campaign,
                NewEntry(note, secret, after.scene, after.turn, after.mission, after),
            )

    def rewrite_note(self, entry: Entry, text: str) -> None:
        missions.rewrite_note(self._campaign, entry, text)

    def _told(self, entries: Sequence[Entry]) -> list[LogLine]:
        """Wording a fact is slow, so a line that is already in view is kept."""
        known = self._lines
        if self._names.have_changed():
            self._names = PresentNames(self._campaign, self._game)
            known = {}
        self._lines = {}
        for entry in entries:
            line = known.get(entry.id)
            self._lines[entry.id] = line if line and line.entry == entry else self._line(entry)
        return list(self._lines.values())

    def _line(self, entry: Entry) -> LogLine:
        mark = self._game.words.round_mark
        when = _(mark, n=entry.turn) if entry.turn else f"{entry.at:%H:%M}"
        return LogLine(tell(self._names.entry(entry).fact), entry, when)


class NotePresenter:
    """A new note at the end of the log. Half a note is kept as a draft, under the screen's key."""

    def __init__(self, campaign: Campaign, key: str) -> None:
        self._campaign = campaign
        self._key = f"note.{key}"

    def draft(self) -> tuple[str, bool]:
        """Its text, and whether it is secret."""
        return self._campaign.drafts.get(self._key, tuple[str, bool]) or ("", False)

    def keep(self, text: str, secret: bool) -> None:
        self._campaign.drafts.keep(self._key, (text, secret) if text else None)

    def add(
        self, text: str, secret: bool, mission: str | None = None, scene: str = "", turn: int = 0
    ) -> bool:
        """Says whether there was anything to add."""
        if written := text.strip():
            note = NewEntry(missions.Note(written), secret, scene, turn, mission)
            missions.add_note(self._campaign, note, self._key)
        return bool(written)
