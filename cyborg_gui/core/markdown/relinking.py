"""Putting links on the words of a parsed text, whatever their styles."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.markdown.links import Link
from cyborg_gui.core.markdown.model import Runs, TextBlock

Span: TypeAlias = tuple[int, int, Link]
"""Where some words begin and end, and what a click on them does."""
MASK = "\ufffc"
"""Stands for each character that can take no link."""
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+")


def with_runs(block: TextBlock, changed: Callable[[Runs], Runs]) -> TextBlock:
    """The block once its words, or those of each of its cells, have been changed."""
    if block.kind == "table":
        return replace(block, rows=tuple(tuple(map(changed, row)) for row in block.rows))
    if block.kind in ("paragraph", "heading"):
        return replace(block, runs=changed(block.runs))
    return block


def free_words(runs: Runs) -> str:
    """Their text, with code, links and web addresses masked."""
    words = "".join(MASK * len(run.text) if run.code or run.link else run.text for run in runs)
    return _ADDRESS.sub(lambda address: MASK * len(address[0]), words)


def without_overlaps(spans: Iterable[Span]) -> list[Span]:
    """In order. Of two that overlap, the first stays, or else the longer."""
    kept: list[Span] = []
    for span in sorted(spans, key=lambda span: (span[0], -span[1])):
        if not kept or span[0] >= kept[-1][1]:
            kept.append(span)
    return kept


def with_links(runs: Runs, spans: Sequence[Span]) -> Runs:
    """The runs, cut where the spans begin and end. Those are in order and do not overlap."""
    if not spans:
        return runs
    waiting = list(reversed(spans))
    pieces = []
    offset = 0
    for run in runs:
        run_end = offset + len(run.text)
        at = offset
        while at < run_end:
            link = run.link
            stop = run_end
            if waiting and at < waiting[-1][0]:
                stop = min(run_end, waiting[-1][0])
            elif waiting:
                _start, end, link = waiting[-1]
                stop = min(run_end, end)
                if stop == end:
                    waiting.pop()
            pieces.append(replace(run, text=run.text[at - offset : stop - offset], link=link))
            at = stop
        offset = run_end
    return tuple(pieces)
