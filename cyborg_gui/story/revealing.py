"""Telling the players one paragraph of what was for the GM alone."""

import re
import textwrap
from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import _, as_typed, local
from cyborg_gui.core.markdown.asides import ends_in_a_comment
from cyborg_gui.core.markdown.model import TextBlock
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import Text, joined_paragraphs
from cyborg_gui.engine.records import Who
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search, evening_of
from cyborg_gui.story.notebook_facts import Revealed
from cyborg_gui.story.records import NotebookEntry, Revelation

_QUOTES = re.compile(r"[\s>]*")
_QUOTES_AND_BULLETS = re.compile(
    r"(?:[\s>]|[-*+]\s|\d{1,9}[.)]\s)*(?:\[[ xX]\] +|\[![\w-]+\][+-]? *)?"
)
"""With the box of a task, or the mark of a callout."""


def reveal(campaign: Campaign, entry_id: str, line: int) -> None:
    """Move the paragraph, list item or table that begins at this line of the secrets."""
    entry = campaign.get(NotebookEntry, entry_id)
    blocks = parse(entry.secrets)
    ranks = [n for n, block in enumerate(blocks) if block.lines[0] == line and _has_content(block)]
    if not ranks:
        return
    told, secrets = _take_in_every_language(entry.secrets, ranks[0])
    revealed = (*entry.revealed, Revelation(told, evening_of(campaign.clock())))
    with campaign.change(lambda: _("Reveal a secret of {name}", name=local(entry.name))) as change:
        change.put(replace(entry, secrets=secrets, revealed=revealed, met=True))
        change.log(Revealed(Who(entry.id, entry.name), told))


def make_secret_again(campaign: Campaign, entry_id: str, number: int) -> None:
    """A revelation goes back to the end of the secrets, and its line leaves the log."""
    entry = campaign.get(NotebookEntry, entry_id)
    text = entry.revealed[number].text
    revealed = entry.revealed[:number] + entry.revealed[number + 1 :]
    secrets = joined_paragraphs(entry.secrets, text)
    with campaign.change(lambda: _("Make secret")) as change:
        change.put(replace(entry, secrets=secrets, revealed=revealed))
        for id_ in (entry.id, *entry.merged):
            for line in campaign.log.latest(Search(person=id_, topics=(Revealed.TOPIC,))):
                if isinstance(line.fact, Revealed) and line.fact.text == text:
                    change.rewritten[line.id] = None


def _has_content(block: TextBlock) -> bool:
    return bool(block.runs or block.rows)


def _take_in_every_language(text: Text, rank: int) -> tuple[Text, Text]:
    """The block of this rank, and the text without it.

    A translation that is not laid out alike is left whole: its block of the same rank could be
    another secret.
    """
    if isinstance(text, str):
        return _take(text, rank)
    layout = _layout(as_typed(text))
    told = {}
    left = dict(text)
    for code, form in text.items():
        if _layout(form) == layout:
            told[code], left[code] = _take(form, rank)
    return told, {code: form for code, form in left.items() if form} or ""


def _layout(source: str) -> list[tuple[str, int, int]]:
    return [(block.kind, block.depth, block.quoted) for block in parse(source)]


def _take(source: str, rank: int) -> tuple[str, str]:
    lines = re.split(r"\r\n?|\n", source)
    blocks = parse("\n".join(lines))
    block = blocks[rank]
    start, end = block.lines
    told = lines[start:end]
    if block.depth or block.quoted:
        told = [_after(_QUOTES_AND_BULLETS, told[0]), *(_after(_QUOTES, n) for n in told[1:])]
    before = lines[:start]
    after = lines[end:]
    if ends_in_a_comment("\n".join(before)) and any("%%" in line for line in told):
        # A comment that began above ends here, and must stay one on both sides.
        told[0] = f"%%{told[0]}"
        before.append("%%")
    if block.marker:
        count = _end_of_item(block, blocks[rank + 1 :]) - end
        after[:count] = _indented_as(lines[start], after[:count])
    if before and after and not _after(_QUOTES, before[-1]) and not _after(_QUOTES, after[0]):
        del after[0]  # One blank line is enough.
    return "\n".join(told), "\n".join(before + after).strip("\n")


def _after(prefix: re.Pattern[str], line: str) -> str:
    return prefix.sub("", line, count=1)


def _end_of_item(item: TextBlock, following: Sequence[TextBlock]) -> int:
    """The line after all that lies under an item of a list."""
    end = item.lines[1]
    for block in following:
        if block.depth < item.depth or (block.depth == item.depth and block.marker):
            break
        end = block.lines[1]
    return end


def _indented_as(item_line: str, under_it: list[str]) -> list[str]:
    """What lay under an item stays secret. Left indented, it would read as code."""
    if not under_it:
        return []
    indent = item_line[: len(item_line) - len(item_line.lstrip())]
    return textwrap.indent(textwrap.dedent("\n".join(under_it)), indent).split("\n")
