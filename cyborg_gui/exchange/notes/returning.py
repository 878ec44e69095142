"""A page that we exported, on its way back: exact where it is unchanged, as typed where not."""

import re
from datetime import date
from difflib import SequenceMatcher
from typing import TypeVar

from msgspec.structs import replace

from cyborg_gui.core.language import as_typed
from cyborg_gui.core.markdown.pictures import picture_path
from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Record
from cyborg_gui.exchange.bundle import pictures_in
from cyborg_gui.exchange.json_file import JsonFile
from cyborg_gui.exchange.notes.attachments import Attachments
from cyborg_gui.exchange.notes.carried import Carried, page_key
from cyborg_gui.exchange.notes.findings import READ_ONLY
from cyborg_gui.exchange.notes.in_play import aliases_listed, lacks_a_line, with_added_lines
from cyborg_gui.exchange.notes.page import Page, without_our_escapes
from cyborg_gui.exchange.notes.source import check_length, joined, trimmed, with_newlines
from cyborg_gui.exchange.notes.table_pieces import over_table, too_many_rows
from cyborg_gui.exchange.notes.table_scan import TableScan
from cyborg_gui.play.game import AnyGame
from cyborg_gui.story.random_tables import MOST_ROWS, RandomTable
from cyborg_gui.story.records import Alias, Mission, MissionPart, NotebookEntry, Revelation

_Titled = TypeVar("_Titled", Mission, MissionPart)
_LINK = re.compile(r"\[\[([^\[\]|\n]+?)(\\?\|[^\[\]\n]*)?\]\]")


class Returning:
    """Without the exact records, or in another game, every page counts as edited."""

    def __init__(self, game: AnyGame, carried: Carried | None, attachments: Attachments) -> None:
        self._carried = carried
        self._attachments = attachments
        self.records: list[Record] = []
        """As they were exported."""
        self._pages: dict[str, Page] = {}
        self.is_exact = carried is not None and carried.game == game.id
        if carried and self.is_exact:
            exact = JsonFile(bytes(carried.records), attachments.findings.source)
            self.records = exact.bundle(game).records
            self._pages = carried.pages

    def exported(self, kind: str, id_: str) -> Page:
        return self._pages.get(page_key(kind, id_), Page())

    def name_at(self, address: str) -> str:
        """Of what was exported as this file, or under this heading."""
        names = self._carried.names if self._carried else {}
        return names.get(address, address.removeprefix("#"))

    def mission(self, exact: Mission, page: Page) -> Mission:
        shown = self.exported("mission", exact.id)
        page = self._with_added_lines(shown, page)
        return replace(
            _retitled(exact, shown, page),
            briefing=self._text(exact.briefing, shown.players, page.players),
            outcome=self._text(exact.outcome, shown.outcome, page.outcome),
            secrets=self._text(exact.secrets, shown.secrets, page.secrets),
        )

    def part(self, exact: MissionPart, page: Page) -> MissionPart:
        shown = self.exported(exact.kind, exact.id)
        page = self._with_added_lines(shown, page)
        return replace(
            _retitled(exact, shown, page),
            picture=self._picture(exact.picture, shown, page),
            text=self._text(exact.text, shown.players, page.players),
            secrets=self._text(exact.secrets, shown.secrets, page.secrets),
        )

    def table(self, exact: RandomTable, page: Page) -> RandomTable:
        shown = self.exported("table", exact.id)
        if page.title != shown.title:
            former = (*exact.former_names, exact.name) if exact.name else ()
            exact = replace(exact, name=page.title, former_names=former)
        if _lines(page.secrets) == _lines(shown.secrets):
            return exact
        typed = self.as_typed_here(page.secrets)
        scan = TableScan(typed, page.title)
        if not scan.spots:
            return replace(exact, die="", rows=(), typed="", notes=typed)
        found = scan.as_one_table()
        if len(found.rows) > MOST_ROWS:
            raise too_many_rows(self._attachments.findings.source, page.title)
        return over_table(exact, replace(exact, die=found.die, rows=found.rows, notes=found.notes))

    def entry(self, exact: NotebookEntry, page: Page, file: str = "") -> NotebookEntry:
        shown = self.exported(exact.kind, exact.id)
        page = self._with_added_lines(shown, page, has_aliases=not file)
        aliases = exact.aliases
        if page.aliases != shown.aliases:
            known = dict(zip(shown.aliases, exact.aliases, strict=False))
            aliases = tuple(known.get(alias) or Alias(*alias) for alias in page.aliases)
        name = exact.name
        if page.title != shown.title:
            name = page.title
            # As when it is renamed here: the texts that name it keep their link.
            if shown.title and all(alias.name != exact.name for alias in aliases):
                aliases += (Alias(exact.name, secret=True),)
        revealed, undated = self._revealed(exact, shown, page, file)
        return replace(
            exact,
            name=name,
            aliases=aliases,
            picture=self._picture(exact.picture, shown, page, file),
            text=self._text(exact.text, shown.players, joined([page.players, *undated]), file),
            secrets=self._text(exact.secrets, shown.secrets, page.secrets, file),
            revealed=revealed,
        )

    def _revealed(
        self, exact: NotebookEntry, shown: Page, page: Page, file: str
    ) -> tuple[tuple[Revelation, ...], list[str]]:
        """With the texts of those whose evening cannot be read."""
        if page.revealed == [each for each in shown.revealed if each[1]]:
            return exact.revealed, []
        known = dict(zip(shown.revealed, exact.revealed, strict=False))
        revealed = []
        undated = []
        for evening, text in page.revealed:
            try:
                edited = Revelation(self.as_typed_here(text, file), date.fromisoformat(evening))
            except ValueError:
                undated.append(text)
            else:
                revealed.append(known.get((evening, text), edited))
        return tuple(revealed), undated

    def _with_added_lines(self, shown: Page, page: Page, has_aliases: bool = False) -> Page:
        if lacks_a_line(shown, page):
            self._attachments.findings.add(READ_ONLY, page.title)
        if has_aliases:
            page = replace(page, aliases=aliases_listed(shown, page))
        return with_added_lines(shown, page, has_aliases)

    def _picture(self, exact: str, shown: Page, page: Page, file: str = "") -> str:
        if page.picture == shown.picture:
            return exact
        return self._attachments.picture_at(page.picture, file) if page.picture else ""

    def _text(self, exact: Text, shown: str, read: str, file: str = "") -> Text:
        """An edited text is in one language. Its lines that were left alone are as they were."""
        if _lines(read) == _lines(shown):
            return exact
        check_length(read, file or self._attachments.findings.source)
        language = self._carried.language if self._carried else ""
        typed = exact if isinstance(exact, str) else exact.get(language) or as_typed(exact)
        originals = trimmed(with_newlines(typed)).split("\n")
        edited = read.split("\n")
        lines: list[str] = []
        for change, a, b, c, d in SequenceMatcher(None, _lines(shown), _lines(read)).get_opcodes():
            lines += originals[a:b] if change == "equal" else map(self._unlinked, edited[c:d])
        return self._attachments.brought_in("\n".join(lines), file)

    def as_typed_here(self, text: str, file: str = "") -> str:
        return self._attachments.brought_in(self._unlinked(text), file)

    def _unlinked(self, text: str) -> str:
        """The links that were made for Obsidian are taken out again."""
        links = self._carried.links if self._carried else {}

        def typed(link: re.Match[str]) -> str:
            name = self.name_at(link[1])
            return links.get(link[0], f"[[{name}{link[2] or ''}]]")

        return _LINK.sub(typed, without_our_escapes(text))

    def bring_pictures_of(self, records: list[Record]) -> None:
        """Those of the texts that came back exact have not been looked for yet."""
        for id_ in {id_ for record in records for id_ in pictures_in(record)}:
            if id_ not in self._attachments.pictures:
                self._attachments.picture_at(picture_path(id_))


def _retitled(exact: _Titled, shown: Page, page: Page) -> _Titled:
    """As when it is renamed here, the texts that name it keep their link."""
    if page.title == shown.title:
        return exact
    former = (*exact.former_names, exact.title) if exact.title else exact.former_names
    return replace(exact, title=page.title, former_names=former)


def _lines(text: str) -> list[str]:
    """Editors drop the spaces at the end of a line."""
    return [line.rstrip() for line in text.split("\n")]
