"""What an entry's page says, and what the GM may change on it."""

import re
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.locales import day_and_month
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.markdown.model import TextBlock
from cyborg_gui.core.text import Text, capitalised, dotted, fold
from cyborg_gui.play.entries import merge_entries, rename_entry
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.names import names_of
from cyborg_gui.play.scene_contents import entries_in, scenes_holding
from cyborg_gui.play.writings import kind_in_words
from cyborg_gui.reports.audience import Audience
from cyborg_gui.reports.entry_history import history_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import notebook, revealing
from cyborg_gui.story.merging import hides_one
from cyborg_gui.story.missions import current_mission
from cyborg_gui.story.records import Alias, EntryKind, Mission, NotebookEntry
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.notebook.cards import entry_card
from cyborg_gui.ui.presenters.notebook.picker import MOST_OFFERED
from cyborg_gui.ui.presenters.notebook.search import search_of

_LONGEST_ALIAS = 36
_LONGEST_TITLE = 22
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


class Citation(Struct, frozen=True):
    """Something that names or uses the entry."""

    target: Target
    card: Card


class HistoryRow(Struct, frozen=True):
    """Lines in a row of one mission and one tone."""

    mission: str
    text: str
    tone: str
    mission_id: str


class EntryPresenter:
    """For the entry as it is now: make another after each change."""

    def __init__(self, campaign: Campaign, game: AnyGame, entry: NotebookEntry) -> None:
        self._campaign = campaign
        self._game = game
        self.entry = entry
        self.target = Target("entry", entry.id)
        self.mission = current_mission(campaign)
        self.mission_id = campaign.info.mission

    def standing(self) -> list[tuple[str, str]]:
        """The line under its name, in pieces that each have a tone."""
        entry = self.entry
        unknown = "" if entry.met else _("unknown to the players")
        aliases = _("also called") if entry.aliases else ""
        pieces = [(dotted(capitalised(kind_in_words(entry.kind)), unknown, aliases), "muted")]
        for alias in entry.aliases:
            quoted = _("“{name}”", name=short_name(alias))
            if alias.secret:
                quoted = _("{name} (secret)", name=quoted)
            comma = "" if alias is entry.aliases[-1] else ","
            pieces.append((quoted + comma, "warning" if alias.secret else "muted"))
        return pieces

    def revelations(self) -> list[tuple[str, Text]]:
        """Each under its date, which has a year only if that is not this one."""
        dated = []
        for revelation in self.entry.revealed:
            day = day_and_month(revelation.evening)
            if revelation.evening.year != self._campaign.clock().year:
                day += f" {revelation.evening.year}"
            dated.append((_("Revealed on {date}", date=day), revelation.text))
        return dated

    def reveal(self, block: TextBlock) -> None:
        revealing.reveal(self._campaign, self.entry.id, block.lines[0])

    def make_secret_again(self, number: int) -> None:
        revealing.make_secret_again(self._campaign, self.entry.id, number)

    def history(self, most_lines: int) -> tuple[list[HistoryRow], bool]:
        """The latest, and whether there are earlier ones."""
        lines = history_of(Audience(self._campaign, self._game), self.entry, most_lines + 1)
        rows = []
        for (id_, mission, tone), alike in groupby(
            lines[-most_lines:], attrgetter("mission_id", "mission", "tone")
        ):
            text = "\n".join(_as_markdown(line.text) for line in alike)
            rows.append(HistoryRow(mission or _("Between missions"), text, tone, id_))
        return rows, len(lines) > most_lines

    def citations(self, most_mentions: int) -> tuple[list[Citation], bool]:
        """Those of the mission being played first, and whether some mentions were left out."""
        found: dict[Target, tuple[str, str]] = {}
        for mission in reversed(self._campaign.all(Mission)):
            if self.entry.id in mission.entries:
                found[Target("mission", mission.id)] = (local(mission.title), _("mission"))
            for part in scenes_holding(self._campaign, self._game, mission, self.entry):
                about = dotted(kind_in_words(part.kind), local(mission.title))
                found[Target(part.kind, part.id, mission.id)] = (local(part.title), about)
        mentions = names_of(self._campaign, self._game).mentions(self.target, most_mentions + 1)
        for mention in mentions[:most_mentions]:
            excerpt = _("“{name}”", name=mention.excerpt) if mention.excerpt else ""
            found[mention.source] = (mention.name, dotted(kind_in_words(mention.kind), excerpt))
        citations = [
            Citation(target, Card(str(place), *found[target]))
            for place, target in enumerate(sorted(found, key=self._is_elsewhere))
        ]
        return citations, len(mentions) > most_mentions

    def _is_elsewhere(self, target: Target) -> bool:
        return not self.mission or self.mission.id not in (target.id, target.mission)

    @property
    def _was_added(self) -> bool:
        return self.mission is not None and self.entry.id in notebook.entries_used_by(self.mission)

    def mission_words(self) -> str:
        """Of the command that adds it to the mission in play, or takes it out.

        Empty if there is none, or if it is there only because a scene's text names it.
        """
        if self.mission is None:
            return ""
        title = _cut(local(self.mission.title), _LONGEST_TITLE)
        if self._was_added:
            return _("Take out of “{title}”", title=title)
        if self.entry.id in entries_in(self._campaign, self._game, self.mission):
            return ""
        return _("Add to “{title}”", title=title)

    def toggle_in_mission(self) -> None:
        if self.mission:
            notebook.set_used(self._campaign, self.mission, self.entry, not self._was_added)

    def edit(self, field: str, value: object) -> None:
        notebook.edit_entry(self._campaign, self.entry.id, field, value)

    def rename(self, name: str) -> str:
        """Gives what the GM should be told of it, if anything."""
        old = self.entry
        rename_entry(self._campaign, self._game, old, name)
        aliases = self._campaign.get(NotebookEntry, old.id).aliases
        kept = Alias(old.name, secret=True)
        if not (old.met and kept in aliases and kept not in old.aliases):
            return ""
        return _(
            "The players knew “{name}”, which is now a secret alias. Its lock makes it public.",
            name=short_name(kept),
        )

    def set_kind(self, kind: EntryKind) -> None:
        """An entry that has no name yet takes that of its new kind."""
        entry = replace(self.entry, kind=kind)
        if self.entry.name == notebook.blank_entry(self.entry.kind).name:
            entry = replace(entry, name=notebook.blank_entry(kind).name)
        notebook.save_entry(self._campaign, entry)

    def add_alias(self, typed: str) -> None:
        names = (self.entry.name, *(alias.name for alias in self.entry.aliases))
        if fold(typed).strip() not in ("", *(fold(local(name)) for name in names)):
            self._set_aliases([*self.entry.aliases, Alias(typed.strip())])

    def toggle_secret(self, alias: Alias) -> None:
        toggled = replace(alias, secret=not alias.secret)
        self._set_aliases([toggled if each == alias else each for each in self.entry.aliases])

    def remove_alias(self, alias: Alias) -> None:
        self._set_aliases([each for each in self.entry.aliases if each != alias])

    def _set_aliases(self, aliases: Sequence[Alias]) -> None:
        notebook.save_entry(self._campaign, replace(self.entry, aliases=tuple(aliases)))

    def namesakes(self) -> list[NotebookEntry]:
        """The others that share its name or one of its aliases."""
        names = (self.entry.name, *(alias.name for alias in self.entry.aliases))
        named = search_of(self._campaign, self._game).named(*map(local, names))
        return [other for other in named if other.id != self.entry.id]

    def merge_cards(self, query: str) -> list[Card]:
        """Namesakes first, then those of its kind unless something is sought."""
        namesakes = {other.id for other in self.namesakes()}
        others = [
            each
            for each in search_of(self._campaign, self._game).found(query)
            if each != self.entry
        ]
        if not query:
            others.sort(key=lambda other: other.kind != self.entry.kind)
        others.sort(key=lambda other: other.id not in namesakes)
        cards = [entry_card(self._campaign, self._game, other) for other in others[:MOST_OFFERED]]
        badge = (_("same name"), "warning")
        return [replace(card, badges=(badge,)) if card.id in namesakes else card for card in cards]

    def absorb(self, other_id: str) -> str:
        """Gives what the GM should be told of it, if anything."""
        entry = self._campaign.get(NotebookEntry, self.entry.id)
        other = self._campaign.get(NotebookEntry, other_id)
        if spare := merge_entries(self._campaign, self._game, entry, other):
            return _(
                "Both had figures. Those of “{name}” are now in the bestiary.",
                name=local(spare.name),
            )
        if hides_one(entry, other):
            return _("The players knew only one of the two: all of the other is kept secret.")
        return ""


def short_name(alias: Alias) -> str:
    return _cut(local(alias.name), _LONGEST_ALIAS)


def _cut(name: str, length: int) -> str:
    return name if len(name) <= length else f"{name[: length - 1]}…"


def _as_markdown(words: str) -> str:
    """They read the same, and the names in them become links."""
    return _PUNCTUATION.sub(r"\\\g<0>", words)
