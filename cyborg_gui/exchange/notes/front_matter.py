"""The properties at the head of a Markdown file."""

import re
from collections.abc import Mapping

import yaml

from cyborg_gui.core.language import labelled
from cyborg_gui.core.text import fold, without_stray_bytes
from cyborg_gui.exchange.notes.findings import BAD_FRONT_MATTER, Findings
from cyborg_gui.exchange.notes.source import one_line

_BLOCK = re.compile(r"\s*---[ \t]*\n(?!\n)(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_A_KEY = re.compile(r"^[^\s#>*][^\n]*:(\s|$)", re.MULTILINE)
_LONGEST = 20_000
_SLOW = re.compile(r"!\S*merge|%TAG|(?:[\[{]\s*){20}")
"""Merged maps and deep nesting take the library minutes."""
_OF_THE_EDITOR = ("cssclass", "cssclasses", "obsidianuimode", "obsidianeditingmode")
"""They say how Obsidian shows the page, and nothing of the campaign."""


class _AsTyped(yaml.SafeLoader):
    """``safe_load``, except that the aliases “No” and “007” do not become False and 7."""

    yaml_implicit_resolvers = {}


class FrontMatter:
    """Take the properties that have a meaning here; ``rest`` keeps the others as text."""

    def __init__(self, text: str, findings: Findings, file: str) -> None:
        found = _BLOCK.match(text)
        self.body = text
        """What follows it."""
        self._source = ""
        self._properties: dict[str, list[str]] = {}
        self._is_all_read = True
        self._letters = 0
        if not found or (found[1] and not _A_KEY.search(found[1])):
            return
        self.body = text[found.end() :]
        self._source = found[1].rstrip()
        loaded = _loaded(self._source)
        if loaded is None:
            self._is_all_read = False
            findings.add(BAD_FRONT_MATTER, file)
        for key, value in (loaded or {}).items():
            self._keep(without_stray_bytes(str(key)), value)
        self.take(*_OF_THE_EDITOR)

    def _keep(self, key: str, value: object) -> None:
        values = value if isinstance(value, list) else [value]
        words = [each for each in values if isinstance(each, str)]
        # YAML's references can make a few lines stand for gigabytes.
        self._letters += sum(map(len, words))
        if len(words) < len(values) or self._letters > len(self._source):
            self._is_all_read = False
        else:
            self._properties[key] = [one_line(without_stray_bytes(w)) for w in words if w.strip()]

    def look_at(self, *keys: str) -> list[str]:
        """The values of these keys, in their order. Keys are in lower case, with no accent."""
        return [
            value
            for wanted in keys
            for key, values in self._properties.items()
            if fold(key) == wanted
            for value in values
        ]

    def take(self, *keys: str) -> list[str]:
        values = self.look_at(*keys)
        self._properties = {k: v for k, v in self._properties.items() if fold(k) not in keys}
        return values

    def take_first(self, *keys: str) -> str:
        key = next((key for key in keys if self.look_at(key)), None)
        return ", ".join(self.take(key)) if key else ""

    def rest(self) -> str:
        if not self._is_all_read:
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", self._source))])
            return f"{fence}yaml\n{self._source}\n{fence}"
        return "\n".join(
            labelled(f"- **{key}**", ", ".join(values))
            for key, values in self._properties.items()
            if values
        )


def _loaded(source: str) -> dict[object, object] | None:
    if len(source) > _LONGEST or _SLOW.search(source):
        return None
    try:
        loaded = yaml.load(source or "{}", _AsTyped)
    except Exception:  # A bad value under an explicit tag raises an error of any kind.
        return None
    return loaded if isinstance(loaded, dict) else None


def front_matter_of(properties: Mapping[str, object]) -> str:
    """Those that are empty are left out."""
    filled = {key: value for key, value in properties.items() if value}
    return f"---\n{yaml.safe_dump(filled, allow_unicode=True, sort_keys=False, width=10_000)}---"
