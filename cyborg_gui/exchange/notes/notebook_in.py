"""A folder or a zip of Markdown, read as entries of the notebook."""

import posixpath
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.model import words_of
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.markdown.pictures import pictures_named
from cyborg_gui.core.progress import ticking, tracked
from cyborg_gui.core.text import fold
from cyborg_gui.engine.records import Record
from cyborg_gui.exchange.bundle import Bundle
from cyborg_gui.exchange.files import MARKDOWN_SUFFIXES, refusal
from cyborg_gui.exchange.notes.attachments import Attachments
from cyborg_gui.exchange.notes.carried import decoded
from cyborg_gui.exchange.notes.findings import NOT_EXACT, OTHER_FILE, Findings
from cyborg_gui.exchange.notes.front_matter import FrontMatter
from cyborg_gui.exchange.notes.page import Page, read_page
from cyborg_gui.exchange.notes.returning import Returning
from cyborg_gui.exchange.notes.source import (
    OUR_DOCUMENTS,
    OUR_KEY,
    joined,
    one_line,
    text_of,
    without_notion_ids,
)
from cyborg_gui.exchange.notes.table_pieces import pieces_of_tables, with_inner_tables
from cyborg_gui.exchange.notes.table_scan import TableScan, may_be_rolled
from cyborg_gui.exchange.notes.tables_back import exported_tables
from cyborg_gui.exchange.notes.tree import DATA_FILE, MOST_FILES, Tree, too_many_files
from cyborg_gui.exchange.notes.vocabulary import kind_named, kind_tagged
from cyborg_gui.exchange.pieces import Notes, Piece, stable_id
from cyborg_gui.play.game import AnyGame
from cyborg_gui.story.found_table import FoundTable
from cyborg_gui.story.random_tables import MOST_ROWS
from cyborg_gui.story.records import EntryKind, NotebookEntry

_KIND_KEYS = ("type", "kind", "category", "categorie", "genre")
_PICTURE_KEYS = ("portrait", "picture", "image", "photo", "img", "cover")
_OPENING_TITLE = re.compile(r"\s*(# [^\n]+)")
_OPENING_PICTURE = re.compile(r"\s*!\[\]\(pictures/\w+\.jpg\) *(\n|$)")


class _File(Struct):
    path: str
    front: FrontMatter

    @property
    def stem(self) -> str:
        return one_line(without_notion_ids(PurePosixPath(self.path).stem))


class NotebookFiles:
    """``top`` is the name of the folder or the zip, which may tell the kind of its files."""

    def __init__(self, tree: Tree, top: str, findings: Findings) -> None:
        self._tree = tree
        self._top = top
        self._findings = findings
        self._attachments = Attachments(findings, tree)
        self._texts = [path for path in tree if path.lower().endswith(MARKDOWN_SUFFIXES)]
        if not self._texts:
            raise refusal(findings.source, "", _("it holds no Markdown file"))
        self._data = next((p for p in tree if posixpath.basename(p) == DATA_FILE), "")
        self._carried = decoded(tree[self._data]()) if self._data else None
        if len(self._texts) > MOST_FILES + (len(self._carried.pages) if self._carried else 0):
            raise too_many_files(findings.source)
        self.game = self._carried.game if self._carried else ""

    def bundle(self, game: AnyGame) -> Bundle:
        files = [self._open(path) for path in tracked(self._texts)]
        returning = Returning(game, self._carried, self._attachments)
        ours = self._ours_among(files, returning)
        records = self._returned(ours, returning)
        paths = {file.path for file in ours.values()}
        pieces = self._pieces([file for file in files if file.path not in paths])
        notes = with_inner_tables(Notes(pieces), self._findings)
        for path in sorted(self._tree.keys() - {*self._texts, self._data}):
            if not self._attachments.is_used(path):
                self._findings.add(OTHER_FILE, path)
        return Bundle(
            records,
            self._attachments.pictures,
            source=self._findings.source,
            remarks=self._findings.remarks(),
            paths=[ours[each.id].path if each.id in ours else "" for each in records],
            notes=notes if pieces else None,
        )

    def _open(self, path: str) -> _File:
        text = text_of(self._tree[path](), f"{self._findings.source}/{path}")
        return _File(path, FrontMatter(text, self._findings, path))

    def _ours_among(self, files: Sequence[_File], returning: Returning) -> dict[str, _File]:
        """By their ids. Of a file and its copy, the one that kept its name keeps its id."""

        def is_renamed(file: _File) -> bool:
            id_ = "".join(file.front.look_at(OUR_KEY))
            return returning.name_at(file.stem) != returning.exported("note", id_).title

        ours: dict[str, _File] = {}
        for file in sorted(files, key=lambda file: (is_renamed(file), len(file.stem))):
            id_ = file.front.take_first(OUR_KEY)
            if id_ in ours:
                file.front.take("name")
                id_ = stable_id(id_, file.path)
            if id_ and id_ not in OUR_DOCUMENTS:
                ours[id_] = file
        return ours

    def _returned(self, ours: dict[str, _File], returning: Returning) -> list[Record]:
        exact = {each.id: each for each in returning.records if isinstance(each, NotebookEntry)}
        entries = []
        for id_, file in ticking(sorted(ours.items())):
            front = file.front
            kind = self._kind_of(file)
            if not returning.is_exact:
                self._findings.add(NOT_EXACT, file.stem)
            page = read_page(front.take_first("name") or file.stem, front.body)
            page.aliases = _aliases_in(front, returning.exported(kind, id_))
            met = front.take("met") == ["true"]
            page.secrets = joined([page.secrets, front.rest()])
            entry = replace(exact.get(id_) or NotebookEntry(id_, kind, ""), kind=kind, met=met)
            entries.append(returning.entry(entry, page, file.path))
        figures = {entry.figure for entry in entries}
        records: list[Record] = [*entries, *(r for r in returning.records if r.id in figures)]
        returning.bring_pictures_of(records)
        return records

    def _kind_of(self, file: _File) -> EntryKind:
        """By its properties, or else by the nearest folder whose name tells one, or by its tags."""
        for key in _KIND_KEYS:
            values = file.front.look_at(key)
            if kind := next(filter(None, map(kind_named, values)), None):
                if len(values) == 1 and kind_tagged(values[0]):
                    file.front.take(key)
                return kind
        folders = [self._top, *PurePosixPath(file.path).parts[:-1]]
        tags = " ".join(file.front.look_at("tags", "tag")).replace(",", " ").split()
        by_folder = (kind_named(without_notion_ids(folder)) for folder in reversed(folders))
        told = [kind for kind in (*by_folder, *map(kind_tagged, tags)) if kind]
        return next((kind for kind in told if kind != "note"), "note")

    def _pieces(self, files: Sequence[_File]) -> list[Piece]:
        titles = [_opening_title(file.front.body) for file in files]
        # A heading that opens files of different names is that of a template, and names none.
        bearers = Counter(
            title for title, _stem in set(zip(titles, (f.stem for f in files), strict=True))
        )
        stems = Counter(fold(file.stem) for file in files)
        pieces = []
        ids = set()
        for file, title in zip(tracked(files), titles, strict=True):
            piece = self._piece(file, title if bearers[title] == 1 else "")
            if stems[fold(file.stem)] > 1 and piece.group:
                piece.file_names += (f"{posixpath.basename(piece.group)}/{file.stem}",)
            piece.id = stable_id(posixpath.basename(piece.group), file.stem)
            while piece.id in ids:
                piece.id = stable_id(piece.id, file.path)
            ids.add(piece.id)
            pieces += self._as_tables(piece) or [piece]
        return pieces

    def _as_tables(self, piece: Piece) -> list[Piece]:
        """Of our export of tables, or of a plain note that is mostly tables."""
        if ours := exported_tables(piece.body, piece.title):
            return self._table_pieces(piece, ours)
        if piece.kind != "note" or not may_be_rolled(piece.body, piece.title):
            return []
        scan = TableScan(piece.body, piece.title)
        if not (scan.sure_tables() and scan.is_mostly_tables()):
            return []
        return self._table_pieces(piece, scan.with_their_prose())

    def _table_pieces(self, piece: Piece, found: Sequence[tuple[FoundTable, str]]) -> list[Piece]:
        if all(len(table.rows) > MOST_ROWS for table, _text in found):
            return []  # It stays a note, and is reported as any table inside one.
        tables = pieces_of_tables(found, piece.title, self._findings)
        for number, table in enumerate(tables):
            table.id = stable_id(piece.id, number) if number else piece.id
            table.path = piece.path
        if len(tables) == 1 and not found[0][0].id:  # Links to the file lead to its table.
            names = (piece.title, *piece.aliases, *piece.file_names)
            tables[0].file_names = tuple(n for n in names if fold(n) != fold(tables[0].title))
        return tables

    def _piece(self, file: _File, title: str) -> Piece:
        front = file.front
        body = _OPENING_TITLE.sub("", front.body, count=1) if title else front.body
        body = self._attachments.without_definitions(without_notion_ids(body))
        body = self._attachments.brought_in(body, file.path)
        name = front.take_first("name", "nom", "title", "titre") or title or file.stem
        others = front.take("aliases", "alias")
        if len(others) == 1:
            others = [each.strip() for each in others[0].split(",")]
        aliases = {fold(each): each for each in (*others, title) if each}
        aliases.pop(fold(name), None)
        piece = Piece(self._kind_of(file), name, "", path=file.path)
        piece.group = without_notion_ids(posixpath.dirname(file.path)) or self._top
        piece.aliases = tuple(aliases.values())
        if fold(file.stem) not in (fold(name), *aliases):
            piece.file_names = (file.stem,)
        piece.picture = self._picture_of(file)
        opening = _OPENING_PICTURE.match(body)
        if not piece.picture and (opening or piece.kind == "person"):
            piece.picture = next(iter(pictures_named(body)), "")
            body = body[opening.end() :] if opening else body
        piece.body = joined([body, front.rest()])
        return piece

    def _picture_of(self, file: _File) -> str:
        for key in _PICTURE_KEYS:
            for value in file.front.look_at(key):
                address = value.strip("![]").partition("|")[0]
                if "." in address and (id_ := self._attachments.picture_at(address, file.path)):
                    file.front.take(key)
                    return id_
        return ""


def _aliases_in(front: FrontMatter, exported: Page) -> list[tuple[str, bool]]:
    """One that was added since the export is for the GM alone, like all that comes in."""
    names = front.take("aliases")
    secret = front.take("secret-aliases")
    known = [name for name, _is_secret in exported.aliases]
    if names == known and secret == [name for name, is_secret in exported.aliases if is_secret]:
        return exported.aliases
    added = set(names) - set(known) if exported.title else set()
    return [(name, name in secret or name in added) for name in dict.fromkeys([*names, *secret])]


def _opening_title(body: str) -> str:
    """The first-level heading that opens it, unless others follow."""
    found = _OPENING_TITLE.match(body)
    if not found or "\n# " in body[found.end() :]:
        return ""
    return one_line("".join(words_of(block.runs) for block in parse(found[1])))
