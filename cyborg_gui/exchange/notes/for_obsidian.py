"""The GM's texts as Obsidian needs them. It knows no bare name, and no alias in a link.

Each line stays one line, so that one that comes back unchanged can be given its first form again.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from urllib.parse import unquote

from msgspec import Raw
from msgspec.structs import replace

from cyborg_gui.core.language import as_typed, language, local
from cyborg_gui.core.markdown.asides import ends_in_a_comment
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.markdown.model import TextBlock, runs_in
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.markdown.pictures import picture_at
from cyborg_gui.core.text import Text, fold, without_controls
from cyborg_gui.engine.fields import NOTHING
from cyborg_gui.exchange.bundle import Bundle
from cyborg_gui.exchange.json_file import write_json
from cyborg_gui.exchange.notes.carried import Carried
from cyborg_gui.exchange.notes.page import Page, picture_shown, told_from_our_marks
from cyborg_gui.exchange.notes.source import one_line, trimmed, with_newlines
from cyborg_gui.play.checks import button_named
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.names import names_of
from cyborg_gui.play.people import figure_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import NotebookEntry

_MARKUP = re.compile(
    r"`[^`]+`|https?://\S+"
    r"|!?\[\[(?P<name>[^\[\]|]+?)(?:\\?\|(?P<shown>[^\[\]]*))?\]\]"
    r"|(?P<bang>!?)\[(?P<words>[^\[\]]*)\]\((?P<address>[^()]*)\)"
)
_PLACE_IN_A_NOTE = re.compile(r"#.+")
_DEEPEST = 6


def title_shown(name: Text) -> str:
    return one_line(local(name)) or NOTHING


def unique(names: Iterable[str]) -> list[str]:
    """Namesakes are numbered, and none takes the name of another."""
    names = list(names)
    wanted = set(map(fold, names))
    numbers: dict[str, int] = {}
    given = []
    for name in names:
        key = fold(name)
        numbered = name
        if key in numbers:
            while fold(numbered) in wanted:
                numbers[key] += 1
                numbered = f"{name} {numbers[key]}"
            wanted.add(fold(numbered))
        numbers.setdefault(key, 1)
        given.append(numbered)
    return given


def fit_for_a_link(name: str) -> str:
    return one_line(re.sub(r"[#^|\[\]]", " ", name))


class ObsidianTexts:
    """``addresses`` says how to link to each thing of the export: by its file, or its heading."""

    def __init__(
        self,
        campaign: Campaign,
        game: AnyGame,
        addresses: Mapping[Target, str],
        picture_address: Callable[[str], str],
        mission: str = "",
    ) -> None:
        self._campaign = campaign
        self._game = game
        self._names = names_of(campaign, game)
        self._addresses = addresses
        self._picture_address = picture_address
        self._mission = mission
        self._typed: dict[str, str] = {}

    def link_to(self, target: Target) -> str:
        """Empty for what is not in the export."""
        if target not in self._addresses:
            return ""
        return f"[[{self._addresses[target]}|{fit_for_a_link(self._names.name_of(target))}]]"

    def picture(self, id_: str) -> str:
        return self._picture_address(id_) if id_ else ""

    def page_of(self, entry: NotebookEntry, top_level: int = 0) -> Page:
        itself = Target("entry", entry.id)
        figure = figure_of(self._campaign, self._game, entry)
        return Page(
            title_shown(entry.name),
            self.picture(entry.picture),
            self.shown(entry.text, itself),
            revealed=[(str(r.evening), self.shown(r.text, itself)) for r in entry.revealed],
            secrets=self.shown(entry.secrets, itself, top_level),
            uses=one_line(self._game.wording.describe(figure)) if figure else "",
            aliases=[(title_shown(alias.name), alias.secret) for alias in entry.aliases],
        )

    def shown(self, text: Text, itself: Target | None = None, top_level: int = 0) -> str:
        """Its headings are lowered to ``top_level`` at least, to stay under that of its section."""
        source = without_controls(trimmed(with_newlines(as_typed(text))))
        lines = source.split("\n")
        blocks = self._names.linked(source, self._mission, itself)
        # A picture splits a paragraph into several blocks, which share its lines.
        for _span, sharing in groupby((b for b in blocks if b.kind != "code"), lambda b: b.lines):
            self._link_lines(lines, list(sharing))
        _lower_headings(lines, blocks, top_level)
        lines = [told_from_our_marks(line) for line in lines]
        # A comment that was never closed would hide the rest of the file.
        ends = (_end_of_open_code(source, blocks), "%%" if ends_in_a_comment(source) else "")
        return trimmed("\n".join([*lines, *filter(None, ends)]))

    def _link_lines(self, lines: list[str], blocks: Sequence[TextBlock]) -> None:
        bare = {
            run.text: self._addresses[run.link]
            for run in runs_in(block for block in blocks if block.kind != "heading")
            if isinstance(run.link, Target) and run.link in self._addresses and run.text.strip()
        }
        bar = "\\|" if blocks[0].kind == "table" else "|"
        for number in range(*blocks[0].lines):
            linked = []
            for words, markup in _cut(lines[number]):
                for each in _around_names(words, bare):
                    linked.append(self._link(bare[each], bar, each, each) if each in bare else each)
                linked.append(self._explicit(markup, bar) if markup else "")
            lines[number] = "".join(linked)

    def _explicit(self, found: re.Match[str], bar: str) -> str:
        typed = found[0]
        if found["bang"]:
            address = self.picture(picture_at(found["address"]))
            return picture_shown(found["words"], address) if address else typed
        name = found["name"] or unquote(found["address"] or "")
        if not name or name.startswith("#") or (found["address"] and ":" in name):
            return typed
        target = self._names.find(name, self._mission)
        words = found["shown"] or found["words"] or name
        if target is None or target not in self._addresses:
            # A character or a skill has no page there. A link that is dead here stays as it is.
            is_alive = target or button_named(self._campaign, self._game, name)
            return words if is_alive else typed
        address = self._addresses[target]
        place = _PLACE_IN_A_NOTE.search(name)
        if place and "#" not in address + self._names.name_of(target):
            address += place[0]
        if found["name"] and name == address:
            return typed
        return self._link(address, bar, words, typed)

    def _link(self, address: str, bar: str, words: str, typed: str) -> str:
        link = f"[[{address}{bar}{fit_for_a_link(words)}]]"
        self._typed.setdefault(link, typed)
        return link

    def carried(self, bundle: Bundle, pages: dict[str, Page]) -> Carried:
        """Once every text has been shown."""
        names = {
            address: fit_for_a_link(name)
            for target, address in self._addresses.items()
            if (name := self._names.name_of(target)) != address
        }
        records = Raw(write_json(self._game, replace(bundle, pictures={})))
        return Carried(self._game.id, language(), pages, self._typed, names, records)


def _cut(line: str) -> Iterator[tuple[str, re.Match[str] | None]]:
    """Each stretch of free words, with the link or the code that follows it."""
    start = 0
    for markup in _MARKUP.finditer(line):
        yield line[start : markup.start()], markup
        start = markup.end()
    yield line[start:], None


def _around_names(words: str, names: Iterable[str]) -> list[str]:
    """The words, cut before and after each of these names."""
    found = sorted((name for name in names if name in words), key=len, reverse=True)
    if not found:
        return [words]
    return re.split(rf"(?<![^\W_])({'|'.join(map(re.escape, found))})(?![^\W_])", words)


def _lower_headings(lines: list[str], blocks: Sequence[TextBlock], top_level: int) -> None:
    headings = {b.lines: b.level for b in blocks if b.level and not (b.quoted or b.depth)}
    drop = top_level - min(headings.values(), default=top_level)
    if drop <= 0:
        return
    for (first, end), level in headings.items():
        words = lines[first].strip()
        if end == first + 1:
            words = words.lstrip("#").strip()
        else:  # It was underlined.
            lines[end - 1] = ""
        lines[first] = f"{'#' * min(level + drop, _DEEPEST)} {words}"


def _end_of_open_code(source: str, blocks: Sequence[TextBlock]) -> str:
    """A fence that was never closed would swallow the rest of the file."""
    if not blocks or blocks[-1].kind != "code" or parse(f"{source}\n\n# end")[-1].kind == "heading":
        return ""
    fence = re.search("`{3,}|~{3,}", source.split("\n")[blocks[-1].lines[0]])
    return fence[0] if fence else ""
