"""The record that a piece makes, alone or over the one that is there already.

A file says nothing of play. So a record keeps all that it has gained since it was imported, such as
ticks, fights and revelations, and differs only if the texts do.
"""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from cyborg_gui.core.text import Text, every_form, fold
from cyborg_gui.exchange.notes.read_aloud import read_aloud_apart
from cyborg_gui.exchange.pieces import (
    ENTRY_KINDS,
    PART_KINDS,
    Piece,
    was_imported,
)
from cyborg_gui.story.records import Alias, Mission, MissionPart, NotebookEntry


def entry_from(piece: Piece) -> NotebookEntry:
    assert piece.kind in ENTRY_KINDS
    aliases = tuple(Alias(name, secret=True) for name in piece.aliases)
    return NotebookEntry(
        piece.id,
        piece.kind,
        piece.title,
        aliases,
        piece.picture,
        secrets=piece.body,
        file_names=piece.file_names,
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


def folded_names(entry: NotebookEntry) -> set[str]:
    names = (entry.name, *(alias.name for alias in entry.aliases), *entry.file_names)
    return {fold(form) for name in names for form in every_form(name)}


def entry_over(stored: NotebookEntry, piece: Piece) -> NotebookEntry:
    """The GM's own name and kind for it are kept, like all that the file does not say."""
    if not piece.is_chosen:
        piece.kind = stored.kind
    entry = entry_from(piece)
    names = folded_names(stored)
    added = (alias for alias in entry.aliases if fold(str(alias.name)) not in names)
    public = [stored.text, *(revelation.text for revelation in stored.revealed)]
    is_merged = bool(stored.merged) and holds(stored, piece.body)
    return replace(
        stored,
        kind=entry.kind,
        name=stored.name if fold(piece.title) in names else piece.title,
        aliases=(*stored.aliases, *added),
        file_names=(*stored.file_names, *(n for n in piece.file_names if fold(n) not in names)),
        picture=piece.picture or stored.picture,
        secrets=stored.secrets if is_merged else secrets_over(stored.secrets, piece.body, public),
    )


def part_over(stored: MissionPart | None, piece: Piece) -> MissionPart:
    part = part_from(piece)
    if stored is None or stored.kind != part.kind:
        return part
    secrets = secrets_over(stored.secrets, str(part.secrets), [stored.text])
    return replace(stored, text=part.text or stored.text, secrets=secrets)


def among_those_of(stored: Mission, parts: Sequence[MissionPart]) -> list[MissionPart]:
    """What the GM added stays, and so does the GM's order unless the file has other parts."""
    by_id = {part.id: part for part in parts}
    if by_id.keys() == {part.id for part in stored.parts if was_imported(part.id)}:
        return [by_id.get(part.id, part) for part in stored.parts]
    return [*parts, *(part for part in stored.parts if not was_imported(part.id))]


def secrets_over(stored: Text, secrets: str, public: Iterable[Text]) -> Text:
    """Those that are stored, if they lack only what the players have since been let to know."""
    if _in_any_language(secrets) in map(_in_any_language, every_form(stored)):
        return stored
    told = set(_words_by_line(public))
    if not told:
        return secrets
    untold = [line for line in _words_by_line([secrets]) if line not in told]
    still_secret = [line for line in _words_by_line([stored]) if line not in told]
    return stored if untold == still_secret else secrets


def holds(entry: NotebookEntry, text: str) -> bool:
    texts = [entry.text, entry.secrets, *(revelation.text for revelation in entry.revealed)]
    return set(_words_by_line([text])) <= set(_words_by_line(texts))


def lines_of(texts: Iterable[Text]) -> list[str]:
    return [line for text in texts for form in every_form(text) for line in form.split("\n")]


def _words_by_line(texts: Iterable[Text]) -> list[str]:
    """Without bullets, quotes and indents, which a paragraph loses when it is revealed."""
    lines = (re.sub(r"^(?:[\s>*+-]|\d+[.)]\s)+", "", line).rstrip() for line in lines_of(texts))
    return [_in_any_language(line) for line in lines if line]


def _in_any_language(text: str) -> str:
    """The labels that an import writes have a space before their colon in French."""
    return text.replace("**\u00a0:", "**:")
