"""What the GM wrote into the “In play” block of an exported page."""

import re

from msgspec.structs import replace

from cyborg_gui.exchange.notes.page import Page
from cyborg_gui.exchange.notes.source import joined

_ALIASES = re.compile(
    r"(?:[-*+] +)?(?P<label>(?:secret )?alias(?:es)?(?: secrets?)?)\s*:(?P<names>.*)", re.IGNORECASE
)


def with_added_lines(shown: Page, page: Page, has_aliases: bool = False) -> Page:
    """The page, with the lines that we did not write at the end of its text for the GM."""
    ours = _lines(shown)
    added = (
        line
        for line in _lines(page)
        if line not in ours and not (has_aliases and _ALIASES.fullmatch(line))
    )
    text = "\n".join(line.strip() for line in added)
    return replace(page, secrets=joined([page.secrets, text])) if text else page


def lacks_a_line(shown: Page, page: Page) -> bool:
    """Whether one of links or figures was changed or deleted."""
    return any(not _ALIASES.fullmatch(line) for line in set(_lines(shown)) - set(_lines(page)))


def aliases_listed(shown: Page, page: Page) -> list[tuple[str, bool]]:
    """One that was added since the export is for the GM alone, like all that comes in."""
    known = [name for name, _is_secret in shown.aliases]
    with_commas = (re.escape(name) for name in known if "," in name)
    a_name = re.compile("|".join([*with_commas, r"[^,\s][^,]*"]))
    aliases = []
    for found in filter(None, map(_ALIASES.fullmatch, _lines(page))):
        for name in map(str.strip, a_name.findall(found["names"])):
            is_added = bool(shown.title) and name not in known
            aliases.append((name, is_added or "secret" in found["label"].lower()))
    return shown.aliases if sorted(aliases) == sorted(shown.aliases) else aliases


def _lines(page: Page) -> list[str]:
    return [line.rstrip() for line in page.uses.split("\n") if line.strip()]
