"""The GM's Markdown inside a larger Markdown document, whose structure it must leave alone."""

import re

from cyborg_gui.core.markdown.model import TextBlock
from cyborg_gui.core.markdown.parse import parse

_CODE_OR_TAG = re.compile(r"(\\.|(`+).+?\2|<(?:https?://|mailto:)[^\s<>]*>)|<")
_DEFINITION = re.compile(r"^(\s*)(?=\[[^\[\]]+\]:)")
_EMPTY_HEADING = re.compile(r"^([\s>*+\d.)-]*)#{1,6}(?:\s+#*\s*)?$")
_FENCE = re.compile(r"`{3,}|~{3,}")


def embedded(source: str, under: int) -> str:
    """Its headings go below level ``under``. Any reader keeps its breaks, and shows its HTML."""
    # A tab would be of another width behind a quote's mark.
    lines: list[str | None] = [*re.split(r"\r\n?|\n", source.expandtabs(4))]
    blocks = parse(source)
    code = {n for block in blocks if block.kind == "code" for n in range(*block.lines)}
    for n, line in enumerate(lines):
        if line and n not in code:
            lines[n] = _EMPTY_HEADING.sub(r"\1", line)
    top = min((block.level for block in blocks if block.level), default=1)
    worded = (block for block in blocks if block.kind != "code" and (block.runs or block.rows))
    for block in {block.lines: block for block in worded}.values():
        span = slice(*block.lines)
        own = [_as_typed(line or "") for line in lines[span]]
        if block.level:
            lines[span] = _heading(own, min(6, under + 1 + block.level - top))
        elif block.kind == "table":
            lines[span] = own
        else:
            lines[span] = [*(_broken(line) for line in own[:-1]), *own[-1:]]
    kept = "\n".join(line for line in lines if line is not None).strip("\n")
    return kept + _missing_fence(source, blocks)


def opens_with_words(source: str) -> bool:
    """Whether other words can be put before it, on its first line."""
    blocks = parse(source)
    return bool(blocks) and blocks[0].is_plain_paragraph


def as_cell(source: str) -> str:
    """On one line, for a table."""
    lines = (_as_typed(line.strip()) for line in source.strip().splitlines())
    return re.sub(r"(?<!\\)\|", r"\\|", "<br>".join(lines))


def _as_typed(line: str) -> str:
    return _DEFINITION.sub(r"\1\\", _CODE_OR_TAG.sub(lambda found: found[1] or r"\<", line))


def _broken(line: str) -> str:
    return line if line.endswith("\\") else f"{line.rstrip()}  "


def _heading(lines: list[str], level: int) -> list[str | None]:
    """As many lines as came in, with ``None`` for those that go."""
    marks = "#" * level
    if len(lines) == 1:
        return [re.sub("#+", marks, lines[0], count=1)]
    underlined = " ".join(line.strip() for line in lines[:-1])
    return [f"{marks} {underlined}", *[None] * (len(lines) - 1)]


def _missing_fence(source: str, blocks: tuple[TextBlock, ...]) -> str:
    """A block of code that is left open would swallow the rest of the document."""
    if not blocks or blocks[-1].kind != "code" or parse(f"{source}\n\nend")[-1].kind != "code":
        return ""
    opening = re.split(r"\r\n?|\n", source)[blocks[-1].lines[0]]
    return f"\n{_FENCE.findall(opening)[0]}"
