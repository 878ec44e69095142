"""How the GM's writing was split, for the review of an import."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.markdown.pictures import picture_markup
from cyborg_gui.core.text import Text, capitalised, dotted, without_controls
from cyborg_gui.engine.records import Record
from cyborg_gui.exchange.bundle import Bundle
from cyborg_gui.exchange.items import Item
from cyborg_gui.exchange.notes.tables_out import rows_in_markdown
from cyborg_gui.exchange.pieces import ENTRY_KINDS, PART_KINDS, TABLE_KINDS, Notes, Piece, PieceKind
from cyborg_gui.play.writings import kind_in_words
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.records import Mission, MissionPart, NotebookEntry
from cyborg_gui.story.table_dice import faults_in_words
from cyborg_gui.story.table_ranges import die_name
from cyborg_gui.ui.presenters.cards import Card

Writing = list[tuple[str, str]]
"""Each text in Markdown, after its heading."""
_MOST_ROWS_SHOWN = 200


class Kinds(Struct, frozen=True):
    options: dict[PieceKind, str]
    chosen: PieceKind
    for_its_group: str
    """The words of the button that gives this kind to its neighbours, if any has another."""


class Found(Struct, frozen=True):
    """A piece, with the file that it was found in."""

    piece: Piece
    notes: Notes
    source: str
    part: MissionPart | None = None

    @property
    def description(self) -> str:
        return dotted(_("“{name}”", name=self.source), self.piece.path or self.piece.group)

    def card(self, id_: str) -> Card:
        """Of one that is no record of its own."""
        badges = ((_("already there"), "muted"),) if self.piece.entry else ()
        words = dotted(_kind_words(self.piece.kind), local(self.notes.title or ""))
        return Card(id_, without_controls(self.piece.title), words, badges=badges)

    def writing(self) -> Writing:
        if self.part:
            return _filled([(_("To read aloud"), self.part.text), _secret(self.part.secrets)])
        if found := self.piece.is_inner and self.piece.table:
            return _table_texts(RandomTable("", "", found.die, found.rows))
        return _filled([_secret(self.piece.body)])

    def its_group(self) -> list[Piece]:
        """The files of its folder, or the pieces under its heading."""
        group = self.piece.group
        pieces = (each for each in self.notes.pieces if group and each.group == group)
        return [each for each in pieces if self.piece.kind in self.kinds_of(each)]

    def kinds_of(self, piece: Piece) -> tuple[PieceKind, ...]:
        tables = TABLE_KINDS[: 1 + bool(piece.table.columns)] if piece.table else ()
        if piece.is_inner:
            return (*tables, "text")
        if self.notes.title is None:
            return (*ENTRY_KINDS, *tables)
        others: tuple[PieceKind, ...] = (*PART_KINDS, *ENTRY_KINDS, "background")
        return (*tables, *others) if self.notes.is_of_tables else (*others, *tables)

    def kinds(self) -> Kinds:
        kinds = self.kinds_of(self.piece)
        group = self.its_group()
        for_group = ""
        are_tables = all(each.kind in TABLE_KINDS for each in group)
        if not are_tables and any(each.kind != self.piece.kind for each in group):
            name = self.piece.group.rpartition("/")[2]
            for_group = _("The same for all {n} of “{name}”", n=len(group), name=name[:40])
        return Kinds({kind: _kind_words(kind) for kind in kinds}, self.piece.kind, for_group)


def _kind_words(kind: PieceKind) -> str:
    match kind:
        case "background":
            return _("Mission’s text")
        case "table":
            return _("Random table")
        case "columns":
            return _("A table for each column")
        case "text":
            return _("Only text")
    return capitalised(kind_in_words(kind))


def with_pieces(
    items: Sequence[Item], bundles: Sequence[Bundle]
) -> Iterator[tuple[Item | None, Found | None]]:
    """The lines of the list. A mission's pieces follow it, in the order of its file."""
    missions: dict[str, tuple[Notes, str]] = {}
    files: dict[str, Found] = {}
    unmade: list[Found] = []
    for bundle in bundles:
        if bundle.notes and not bundle.notes.makes_a_mission:
            for piece in bundle.notes.pieces:
                found = Found(piece, bundle.notes, bundle.source)
                files |= dict.fromkeys(_ids_of(piece, piece.entry), found)
                unmade += [found] if piece.kind == "text" else []
        elif bundle.notes:
            missions.setdefault(bundle.notes.mission, (bundle.notes, bundle.source))
    pieces = (piece for notes, _source in missions.values() for piece in notes.pieces)
    in_missions = {id_ for piece in pieces for id_ in _ids_of(piece, piece.id)}
    under: dict[str, Item] = {}
    for item in items:
        if item.record.id in in_missions:
            under.setdefault(item.record.id, item)
    for item in items:
        record = item.record
        if under.get(record.id) is not item:
            yield item, files.get(record.id)
        if isinstance(record, Mission) and record.id in missions:
            notes, source = missions.pop(record.id)
            parts = {part.id: part for part in record.parts}
            for piece in notes.pieces:
                found = Found(piece, notes, source, parts.get(piece.id))
                for id_ in _ids_of(piece, piece.id):
                    yield under.get(id_), found
    yield from ((None, found) for found in unmade)


def _ids_of(piece: Piece, otherwise: str) -> list[str]:
    """Of the tables that it makes, if any."""
    return [table.id for table in piece.tables] or [otherwise]


def entries_brought(bundles: Sequence[Bundle]) -> dict[str, list[str]]:
    """For each mission that has a file to itself, the ids of the entries that come with it."""
    brought = {}
    for bundle in bundles:
        missions = [each.id for each in bundle.records if isinstance(each, Mission)]
        if len(missions) == 1 and not bundle.info:
            brought[missions[0]] = [e.id for e in bundle.records if isinstance(e, NotebookEntry)]
    return brought


def summary_of(record: Record, brought: Sequence[str] = ()) -> str:
    """Empty for what is one of the game's own records."""
    if isinstance(record, RandomTable):
        rows = ngettext("{n} row", "{n} rows", len(record.rows))
        to_check = _("To check") if faults_in_words(record) else ""
        return dotted(_("Random table"), die_name(record.die), rows, to_check)
    if isinstance(record, Clock):
        return _("Clock")
    if isinstance(record, NotebookEntry):
        return dotted(_kind_words(record.kind), *(local(each.name) for each in record.aliases))
    if not isinstance(record, Mission):
        return ""
    parts = Counter(part.kind for part in record.parts)
    entries = len({*record.entries, *brought})
    counted = (
        (ngettext("{n} scene", "{n} scenes", parts["scene"]), parts["scene"]),
        (ngettext("{n} clue", "{n} clues", parts["clue"]), parts["clue"]),
        (ngettext("{n} entry of the notebook", "{n} entries of the notebook", entries), entries),
    )
    return dotted(_("Mission"), *(words for words, count in counted if count))


def writing_of(record: Record, yours: Record | None) -> Writing | None:
    """Beside the GM's own version, only what differs."""
    texts = _texts_of(record)
    if yours is None:
        return _filled(texts[:3]) if texts else None
    own = dict(_texts_of(yours))
    coming = dict(texts)
    compared: list[tuple[str, Text]] = []
    for heading in coming | own:
        if coming.get(heading, "") != own.get(heading, ""):
            compared.append((dotted(heading, _("Yours")), own.get(heading) or "—"))
            compared.append((dotted(heading, _("In the file")), coming.get(heading) or "—"))
    return _filled(compared)


def _texts_of(record: Record) -> list[tuple[str, Text]]:
    """The first three are its own. Those of a mission's parts follow."""
    if isinstance(record, NotebookEntry):
        picture = picture_markup(record.picture) if record.picture else ""
        public = _("What the players may know")
        return [(_("Picture"), picture), (public, record.text), _secret(record.secrets)]
    if isinstance(record, RandomTable):
        return [*_table_texts(record)]
    if isinstance(record, Clock):
        return [_secret(record.stakes)]
    if not isinstance(record, Mission):
        return []
    texts = [
        (_("Briefing"), record.briefing),
        _secret(record.secrets),
        (_("Outcome"), record.outcome),
    ]
    for part in record.parts:
        both = f"{local(part.text)}\n\n{local(part.secrets)}".strip()
        texts.append((local(part.title), both or local(part.title)))
    return texts


def _table_texts(table: RandomTable) -> Writing:
    first_rows = replace(table, rows=table.rows[:_MOST_ROWS_SHOWN])
    more = "\n\n…" if first_rows != table else ""
    texts = [
        (_("To check"), "\n".join(faults_in_words(table))),
        (_("Rows"), rows_in_markdown(first_rows) + more),
        (_("Notes"), table.notes),
    ]
    return _filled(texts)


def _secret(text: Text) -> tuple[str, Text]:
    return _("For the GM alone"), text


def _filled(texts: Sequence[tuple[str, Text]]) -> Writing:
    return [(heading, local(text)) for heading, text in texts if text]
