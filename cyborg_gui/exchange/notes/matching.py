"""Making records of the pieces, in the light of what the campaign already has.

A file says nothing of play. So a record that is there already keeps all that it has gained since,
such as ticks, fights and revelations, and differs only if the texts do.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count

from msgspec.structs import replace

from cyborg_gui.core.progress import ticking
from cyborg_gui.core.text import Text, every_form, fold
from cyborg_gui.engine.records import Record
from cyborg_gui.exchange.bundle import Bundle
from cyborg_gui.exchange.notes.findings import KNOWN, Findings
from cyborg_gui.exchange.notes.read_aloud import read_aloud_apart
from cyborg_gui.exchange.notes.source import joined
from cyborg_gui.exchange.pieces import (
    ENTRY_KINDS,
    PART_KINDS,
    Notes,
    Piece,
    stable_id,
    was_imported,
)
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from cyborg_gui.story.records import Alias, Mission, MissionPart, NotebookEntry


def with_records(campaign: Campaign, bundles: Sequence[Bundle]) -> list[Bundle]:
    """Folders are made first, so that a mission finds the people that came with it."""
    matcher = _Matcher(campaign)
    made = list(bundles)
    waiting = [(place, each.notes) for place, each in enumerate(bundles) if each.notes]
    for place, notes in sorted(waiting, key=lambda each: each[1].title is not None):
        bundle = bundles[place]
        findings = Findings(bundle.source)
        records = (
            matcher.notebook(notes, bundle.records)
            if notes.title is None
            else matcher.mission(notes, findings)
        )
        paths = [piece.path for piece in notes.pieces] if notes.title is None else []
        made[place] = replace(
            bundle,
            records=[*bundle.records, *records],
            paths=[*bundle.paths, *paths],
            remarks=[*bundle.remarks, *findings.remarks()],
        )
    return made


def entry_from(piece: Piece) -> NotebookEntry:
    assert piece.kind in ENTRY_KINDS
    aliases = tuple(Alias(name, secret=True) for name in piece.aliases)
    return NotebookEntry(
        piece.id, piece.kind, piece.title, aliases, piece.picture, secrets=piece.body
    )


def part_from(piece: Piece) -> MissionPart:
    assert piece.kind in PART_KINDS
    text, secrets = read_aloud_apart(piece.body) if piece.kind == "scene" else ("", piece.body)
    return MissionPart(piece.id, piece.kind, piece.title, text, secrets)


def with_parts(mission: Mission, parts: Sequence[MissionPart]) -> Mission:
    """Nothing refers any more to those that are gone."""
    gone = {part.id for part in mission.parts} - {part.id for part in parts}
    kept = tuple(
        replace(
            part,
            holds=tuple(id_ for id_ in part.holds if id_ not in gone),
            leads=tuple(lead for lead in part.leads if lead.scene not in gone),
        )
        for part in parts
    )
    return replace(mission, parts=kept, scene="" if mission.scene in gone else mission.scene)


class _Matcher:
    def __init__(self, campaign: Campaign) -> None:
        self._missions = campaign.all(Mission)
        self._entries = {entry.id: entry for entry in campaign.all(NotebookEntry)}
        self._by_name: dict[str, list[NotebookEntry]] = {}
        for entry in self._entries.values():
            self._remember(entry)
        self._taken: dict[str, Piece] = {}
        """The file of this import that is each entry, as two files must stay two."""
        self._missions_taken: dict[str, tuple[str, object]] = {}

    def _remember(self, entry: NotebookEntry) -> None:
        for name in _names_of(entry):
            self._by_name.setdefault(name, []).append(entry)

    def notebook(self, notes: Notes, beside: Iterable[Record]) -> list[Record]:
        """``beside`` are those of our own export, in the same folder."""
        ids = {piece.id for piece in notes.pieces} | {record.id for record in beside}
        entries = []
        for piece in ticking(notes.pieces):
            id_ = piece.id
            while id_ in self._taken and self._taken[id_].body != piece.body:
                id_ = stable_id(id_)
            namesakes = [
                each
                for each in self._namesakes(piece)
                if each.id not in ids and (each.id not in self._taken or each.secrets == piece.body)
            ]
            stored = self._entries.get(id_) or next(iter(namesakes), None)
            entry = _entry_over(stored, piece) if stored else replace(entry_from(piece), id=id_)
            piece.entry = entry.id
            self._taken[entry.id] = piece
            ids.add(entry.id)
            entries.append(entry)
        for entry in entries:
            self._remember(entry)
        return list(entries)

    def _namesakes(self, piece: Piece) -> list[NotebookEntry]:
        """Of its kind, or with its text. Those that hold its text come first."""
        named = self._by_name.get(fold(piece.title), [])
        holding = [each for each in named if piece.body and _holds(each, piece.body)]
        return [*holding, *(each for each in named if each.kind == piece.kind)]

    def mission(self, notes: Notes, findings: Findings) -> list[Record]:
        stored = self._identify(notes)
        stored_parts = {part.id: part for part in stored.parts}
        in_background = set(_lines_of([stored.secrets])) - set(notes.background.split("\n"))
        background = [notes.background]
        parts = []
        entries = []
        for piece in ticking(notes.pieces):
            if not piece.is_chosen:
                # The GM may have changed it, in the preview of an earlier import or since.
                if earlier := stored_parts.get(piece.id) or self._entries.get(piece.id):
                    piece.kind = earlier.kind
                elif piece.kind in PART_KINDS and _heading(piece) in in_background:
                    piece.kind = "background"
            piece.entry = ""
            if piece.kind in PART_KINDS:
                parts.append(_part_over(stored_parts.get(piece.id), piece))
            elif piece.kind == "background":
                background.append(_as_section(piece))
            elif piece.id not in self._entries and (known := self._namesakes(piece)):
                piece.entry = known[0].id
                if not _holds(known[0], piece.body):
                    background.append(_as_section(piece))
                    findings.add(KNOWN, piece.title)
            else:
                own = self._entries.get(piece.id)
                entries.append(_entry_over(own, piece) if own else entry_from(piece))
                piece.entry = piece.id
                self._remember(entries[-1])
        used = [*stored.entries, *(piece.entry for piece in notes.pieces if piece.entry)]
        mission = replace(
            with_parts(stored, _among_those_of(stored, parts)),
            secrets=_secrets_over(stored.secrets, joined(background), [stored.briefing]),
            entries=tuple(dict.fromkeys(used)),
        )
        return [mission, *entries]

    def _identify(self, notes: Notes) -> Mission:
        """Gives each piece its id. A mission with the same title and nothing else is another."""
        said = notes.background, [(piece.title, piece.body) for piece in notes.pieces]
        for number in count():
            key = stable_id(notes.title, number)
            seen: Counter[str] = Counter()
            for piece in notes.pieces:
                seen[fold(piece.title)] += 1
                piece.id = stable_id(key, piece.title, seen[fold(piece.title)])
            stored = next((each for each in self._missions if each.id.endswith(key)), None)
            if stored and not self._is_a_version(notes, stored):
                continue
            # Ids sort in the order of creation, by which the latest mission is known.
            id_ = notes.mission if notes.mission.endswith(key) else f"{new_id()}-{key}"
            id_, earlier = self._missions_taken.setdefault(key, (id_, said))
            if earlier == said:
                break
        notes.mission = stored.id if stored else id_
        return stored or Mission(id_, notes.title or "")

    def _is_a_version(self, notes: Notes, stored: Mission) -> bool:
        held = {*filter(was_imported, (part.id for part in stored.parts)), *stored.entries}
        if min(len(held), len(notes.pieces)) <= 1:
            return True
        is_shared = any(piece.id in held for piece in notes.pieces)
        return is_shared or bool(notes.background and notes.background == stored.secrets)


def _names_of(entry: NotebookEntry) -> set[str]:
    names = (entry.name, *(alias.name for alias in entry.aliases))
    return {fold(form) for name in names for form in every_form(name)}


def _heading(piece: Piece) -> str:
    return f"### {piece.title}"


def _as_section(piece: Piece) -> str:
    return joined([_heading(piece), piece.body])


def _entry_over(stored: NotebookEntry, piece: Piece) -> NotebookEntry:
    """The GM's own name and kind for it are kept, like all that the file does not say."""
    if not piece.is_chosen:
        piece.kind = stored.kind
    entry = entry_from(piece)
    names = _names_of(stored)
    added = (alias for alias in entry.aliases if fold(str(alias.name)) not in names)
    public = [stored.text, *(revelation.text for revelation in stored.revealed)]
    is_merged = bool(stored.merged) and _holds(stored, piece.body)
    return replace(
        stored,
        kind=entry.kind,
        name=stored.name if fold(piece.title) in names else piece.title,
        aliases=(*stored.aliases, *added),
        picture=piece.picture or stored.picture,
        secrets=stored.secrets if is_merged else _secrets_over(stored.secrets, piece.body, public),
    )


def _part_over(stored: MissionPart | None, piece: Piece) -> MissionPart:
    part = part_from(piece)
    if stored is None or stored.kind != part.kind:
        return part
    secrets = _secrets_over(stored.secrets, str(part.secrets), [stored.text])
    return replace(stored, text=part.text or stored.text, secrets=secrets)


def _among_those_of(stored: Mission, parts: Sequence[MissionPart]) -> list[MissionPart]:
    """What the GM added stays, and so does the GM's order unless the file has other parts."""
    by_id = {part.id: part for part in parts}
    if by_id.keys() == {part.id for part in stored.parts if was_imported(part.id)}:
        return [by_id.get(part.id, part) for part in stored.parts]
    return [*parts, *(part for part in stored.parts if not was_imported(part.id))]


def _secrets_over(stored: Text, secrets: str, public: Iterable[Text]) -> Text:
    """Those that are stored, if they lack only what the players have since been let to know."""
    told = set(_words_by_line(public))
    if not told:
        return secrets
    untold = [line for line in _words_by_line([secrets]) if line not in told]
    still_secret = [line for line in _words_by_line([stored]) if line not in told]
    return stored if untold == still_secret else secrets


def _holds(entry: NotebookEntry, text: str) -> bool:
    texts = [entry.text, entry.secrets, *(revelation.text for revelation in entry.revealed)]
    return set(_words_by_line([text])) <= set(_words_by_line(texts))


def _lines_of(texts: Iterable[Text]) -> list[str]:
    return [line for text in texts for form in every_form(text) for line in form.split("\n")]


def _words_by_line(texts: Iterable[Text]) -> list[str]:
    """Without bullets, quotes and indents, which a paragraph loses when it is revealed."""
    lines = (re.sub(r"^(?:[\s>*+-]|\d+[.)]\s)+", "", line).rstrip() for line in _lines_of(texts))
    return [line for line in lines if line]
