"""Turning markdown-it's tokens into our blocks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from msgspec.structs import replace

from cyborg_gui.core.markdown.asides import CALLOUT, comments_in, opens_an_aside
from cyborg_gui.core.markdown.links import Link, WebLink, WikiLink
from cyborg_gui.core.markdown.model import DONE, TO_DO, BlockKind, Run, Runs, TextBlock, words_of
from cyborg_gui.core.markdown.pictures import picture_at

WIKI_LINK = re.compile(r"!?\[\[([^\[\]|\n]+?)(?:\\?\|([^\[\]\n]*))?\]\]")
"""Its name, and the words shown instead. In a table the bar is escaped."""
_TASK = re.compile(r"\[([ xX])\](?: +|$)")
_HIGHLIGHT = re.compile(r"==(?![\s=])[^\n]{1,2000}?(?<![\s=])==")
_FOOTNOTE = re.compile(r"\[\^([\w-]{1,40})\]")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
# A comment may span blocks, so its ends are marked before parsing, with Unicode's noncharacters.
_COMMENT_BEGINS = "%\ufdd0%"
_COMMENT_ENDS = "%\ufdd1%"
_COMMENT_MARK = re.compile(f"({_COMMENT_BEGINS}|{_COMMENT_ENDS})")
_WEB = re.compile(r"(https?://|mailto:)", re.IGNORECASE)
_SCHEME = re.compile(r"\w+:")


def _wiki_link(state: StateInline, silent: bool) -> bool:
    found = WIKI_LINK.match(state.src, state.pos, state.posMax)
    if not found or not found[1].strip():
        return False
    if not silent:
        token = state.push("wiki_link", "", 0)
        token.info = found[1].strip()
        token.content = (found[2] or "").strip() or token.info
    state.pos = found.end()
    return True


def _highlight(state: StateInline, silent: bool) -> bool:
    found = _HIGHLIGHT.match(state.src, state.pos, state.posMax)
    if not found or silent:
        return False
    limit = state.posMax
    state.pos = found.start() + 2
    state.posMax = found.end() - 2
    state.push("mark_open", "mark", 1)
    state.md.inline.tokenize(state)
    state.push("mark_close", "mark", -1)
    state.pos = found.end()
    state.posMax = limit
    return True


def _footnote(state: StateInline, silent: bool) -> bool:
    """The note itself stays where it was written, after the same sign."""
    found = _FOOTNOTE.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.pending += _footnote_sign(found)
    opens_the_note = state.src[state.pos - 1 : state.pos] in ("", "\n")
    state.pos = found.end() + (opens_the_note and state.src.startswith(":", found.end()))
    return True


def _footnote_sign(found: re.Match[str]) -> str:
    return found[1].translate(_RAISED) if found[1].isdecimal() else f"[{found[1]}]"


# A definition such as “[Note]: careful” is shown too, where CommonMark would hide it.
_MARKDOWN = MarkdownIt("js-default", {"inline_definitions": True})
_MARKDOWN.inline.ruler.before("link", "wiki_link", _wiki_link)
_MARKDOWN.inline.ruler.before("link", "footnote", _footnote)
_MARKDOWN.inline.ruler.before("link", "highlight", _highlight)


def read(source: str) -> tuple[TextBlock, ...]:
    source = _with_comments_marked(source)
    reader = _Reader(source)
    for token in _MARKDOWN.parse(source):
        reader.take(token)
    return tuple(reader.blocks)


def _with_comments_marked(source: str) -> str:
    """HTML is shown as typed, so its comments keep their own signs."""
    pieces = []
    done = 0
    for found in comments_in(source):
        inside = found[0].removeprefix("%%").removesuffix(found["end"] or "")
        pieces += [source[done : found.start()], _COMMENT_BEGINS, inside, _COMMENT_ENDS]
        done = found.end()
    return "".join(pieces) + source[done:]


class _Reader:
    """Follows the quotes, lists and tables that are open, as the tokens go by."""

    def __init__(self, source: str) -> None:
        self.blocks: list[TextBlock] = []
        self._source_lines = re.split(r"\r\n?|\n", source)
        self._quoted = 0
        self._aside = 0
        """How deep the open quote lies that is for the GM alone, if there is one."""
        self._is_in_comment = False
        self._numbers: list[int | None] = []
        """For each open list, the number of its next item. ``None`` for bullets."""
        self._marker = ""
        self._level = 0
        self._rows: list[list[Runs]] | None = None
        self._lines = (0, 0)

    def take(self, token: Token) -> None:
        if token.map and self._rows is None and token.type != "inline":
            self._lines = (token.map[0], token.map[1])
        if token.type in ("inline", "definition") and self._quoted and not self._aside:
            own_lines = self._source_lines[slice(*self._lines)]
            self._aside = self._quoted if any(map(opens_an_aside, own_lines)) else 0
        match token.type:
            case "blockquote_open" | "blockquote_close":
                self._quoted += token.nesting
                if self._quoted < self._aside:
                    self._aside = 0
            case "bullet_list_open":
                self._open_list(None)
            case "ordered_list_open":
                self._open_list(int(token.attrs.get("start", 1)))
            case "bullet_list_close" | "ordered_list_close":
                self._numbers.pop()
            case "list_item_open":
                self._open_item()
            case "list_item_close" if self._marker:
                self._add("paragraph")
            case "heading_open":
                self._level = int(token.tag[1])
            case "heading_close":
                self._level = 0
            case "table_open":
                self._rows = []
            case "tr_open" if self._rows is not None:
                self._rows.append([])
            case "table_close":
                self._add("table")
                self._rows = None
            case "inline":
                self._take_words(token.children or [])
            case "fence" | "code_block":
                self._add("code", self._whole(Run(token.content.rstrip("\n"), code=True)))
            case "definition":
                typed = "\n".join(self._source_lines[slice(*self._lines)])
                self._add("paragraph", self._whole(Run(_FOOTNOTE.sub(_footnote_sign, typed))))
            case "hr":
                self._add("rule")

    def _open_list(self, first_number: int | None) -> None:
        if self._marker:  # An item that begins with another list keeps its own marker.
            self._add("paragraph")
        self._numbers.append(first_number)

    def _open_item(self) -> None:
        number = self._numbers[-1]
        if number is None:
            self._marker = "•"
        else:
            self._marker = f"{number}."
            self._numbers[-1] = number + 1

    def _cut_at_comments(self, run: Run) -> Iterator[Run]:
        for text in _COMMENT_MARK.split(run.text):
            if text in (_COMMENT_BEGINS, _COMMENT_ENDS):
                self._is_in_comment = text == _COMMENT_BEGINS
            elif text or not run.text:
                yield replace(run, text=text, comment=self._is_in_comment)

    def _whole(self, run: Run) -> Runs:
        """Still one run, which is a comment if any of it is."""
        parts = list(self._cut_at_comments(run))
        return (replace(run, text=words_of(parts), comment=any(part.comment for part in parts)),)

    def _take_words(self, tokens: Sequence[Token]) -> None:
        pieces = [
            (part, picture)
            for run, picture in _pieces(tokens)
            for part in self._cut_at_comments(run)
        ]
        if self._rows is not None:
            self._rows[-1].append(tuple(run for run, _picture in pieces))
            return
        words: list[Run] = []
        for run, picture in self._without_opening_mark(pieces):
            if picture:
                self._add_words(words)
                self._add("picture", (run,), picture)
                words = []
            elif words or run.text != "\n":
                words.append(run)
        self._add_words(words)

    def _without_opening_mark(self, pieces: list[tuple[Run, str]]) -> list[tuple[Run, str]]:
        """A task's box becomes the item's marker, and a callout's title is set in bold."""
        if not pieces or pieces[0][0].code or pieces[0][1]:
            return pieces
        first = pieces[0][0]
        task = _TASK.match(first.text) if self._marker else None
        callout = CALLOUT.match(first.text) if self._quoted else None
        if not (mark := task or callout):
            return pieces
        rest = replace(first, text=first.text[mark.end() :])
        pieces = [(rest, ""), *pieces[1:]] if rest.text else pieces[1:]
        if task:
            self._marker = TO_DO if task[1] == " " else DONE
            return pieces
        title = list(takewhile(lambda piece: piece[0].text != "\n", pieces))
        return [(replace(run, bold=True), picture) for run, picture in title] + pieces[len(title) :]

    def _add_words(self, runs: list[Run]) -> None:
        while runs and runs[-1].text == "\n":
            runs.pop()
        if words_of(runs).strip():
            self._add("heading" if self._level else "paragraph", tuple(runs))

    def _add(self, kind: BlockKind, runs: Runs = (), picture: str = "") -> None:
        block = TextBlock(
            kind,
            runs,
            level=self._level,
            quoted=self._quoted,
            depth=len(self._numbers),
            marker=self._marker,
            rows=tuple(map(tuple, self._rows or ())),
            picture=picture,
            lines=self._lines,
            secret=bool(self._aside),
        )
        self.blocks.append(block)
        self._marker = ""


def _pieces(tokens: Sequence[Token]) -> Iterator[tuple[Run, str]]:
    """Each run, with the id of the picture that it stands for, if any."""
    open_tags: Counter[str] = Counter()
    link: Link | None = None

    def styled(text: str, link: Link | None, code: bool = False) -> Run:
        bold, italic, struck = (open_tags[tag] > 0 for tag in ("strong", "em", "s"))
        return Run(text, bold, italic, struck, code, link, highlighted=open_tags["mark"] > 0)

    for token in tokens:
        open_tags[token.tag] += token.nesting
        match token.type:
            case "link_open":
                link = _link_to(str(token.attrs["href"]))
            case "link_close":
                link = None
            case "softbreak" | "hardbreak":
                yield styled("\n", None), ""
            case "wiki_link":
                yield styled(token.content, WikiLink(token.info)), ""
            case "image":
                address = str(token.attrs["src"])
                if picture := picture_at(address):
                    yield styled(token.content, None), picture
                else:  # Nothing is fetched.
                    web = WebLink(address) if _WEB.match(address) else None
                    yield styled(token.content or unquote(address), web), ""
            case "text" | "code_inline" if token.content:
                yield styled(token.content, link, code=token.type == "code_inline"), ""


def _link_to(address: str) -> Link | None:
    """A path is how some programs link to another note. No other scheme than the web's opens."""
    if _WEB.match(address):
        return WebLink(address)
    if not address or _SCHEME.match(address):
        return None
    return WikiLink(unquote(address).replace(".md#", "#").removesuffix(".md"))
