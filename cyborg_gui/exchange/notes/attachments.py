"""The pictures that a text shows, brought in with it."""

import posixpath
import re
from base64 import b64decode
from contextlib import suppress
from pathlib import PurePosixPath
from urllib.parse import unquote

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.markdown.pictures import picture_at, picture_path
from cyborg_gui.core.progress import tick
from cyborg_gui.exchange.notes.findings import (
    BAD_PICTURE,
    MISSING_PICTURE,
    PLUG_IN,
    REMOTE_PICTURE,
    Findings,
)
from cyborg_gui.exchange.notes.source import outside_code, replaced
from cyborg_gui.exchange.notes.tree import Tree, tidy_name
from cyborg_gui.store.pictures import HANDOUT, PICTURE_SUFFIXES, is_sound, prepared

_PICTURE = outside_code(
    r"!\[\[(?P<embedded>[^\[\]|\n]+?)(?:\\?\|[^\[\]\n]*)?\]\]"
    r"|!\[(?P<words>[^\[\]\n]*)\]"
    r"(?:\((?P<address>(?:[^()\n]++|\([^()\n]*\))*+)\)|\[(?P<label>[^\[\]\n]+)\])"
    r"(?:\{(?:width|height)=[^{}]*\})?"  # Pandoc's size.
    r"|<img\s[^<>]*?src=\"(?P<src>[^\"\n]+)\"[^<>]*>"
)
_DEFINITION = re.compile(r"^\[([^\[\]\n]+)\]: *<?(data:image/[^\s>]+)>? *$\n?", re.MULTILINE)
_TITLE = re.compile(r" \"[^\"]*\"$")
_WEB = re.compile(r"(https?:)?//", re.IGNORECASE)
_FOR_A_PLUG_IN = re.compile(r"^[ >]*(?:```+|~~~+) *([A-Za-z][\w-]*)|(<%)|`(\$?= )", re.MULTILINE)
_PLAIN_CODE = ("text", "txt", "plain", "plaintext", "markdown", "md", "yaml", "json")


class Attachments:
    """Pictures are looked for among the files that were chosen, and nowhere else."""

    def __init__(self, findings: Findings, tree: Tree | None = None) -> None:
        self.pictures: dict[str, bytes] = {}
        self.findings = findings
        self._tree = tree or {}
        self._ids: dict[str, str] = {}
        """Of each file or embedded picture that was tried. Empty if it is unreadable."""
        self._defined: dict[str, str] = {}
        self._paths = {path.casefold(): path for path in self._tree}
        self._by_name: dict[str, list[str]] = {}
        for path in self._tree:
            self._by_name.setdefault(posixpath.basename(path).casefold(), []).append(path)

    def is_used(self, path: str) -> bool:
        return path in self._ids

    def without_definitions(self, text: str) -> str:
        """Google Docs, like us, puts a file's pictures at its end, each under a label."""
        self._defined = dict(_DEFINITION.findall(text))
        return _DEFINITION.sub("", text)

    def brought_in(self, text: str, file: str = "") -> str:
        """The text, naming its pictures as the campaign will. What is not understood is noted."""
        for language, template, _query in _FOR_A_PLUG_IN.findall(text):
            if language.lower() not in _PLAIN_CODE:
                plug_in = "Templater" if template else "Dataview"
                self.findings.add(PLUG_IN, language or plug_in, file)
        return replaced(_PICTURE, lambda found: self._markup(found, file), text)

    def _markup(self, found: re.Match[str], file: str) -> str:
        if found["embedded"]:
            address = found["embedded"].strip()
            if not re.search(r"\.(?!md$)[a-zA-Z]\w{1,5}$", address):
                return found[0]  # Another note, which reads as a link.
        else:
            address = found["label"] or found["src"] or _TITLE.sub("", found["address"].strip())
        address = address.strip("<>")
        if id_ := self.picture_at(address, file):
            return f"![{found['words'] or ''}]({picture_path(id_)})"
        return (found["words"] or "") if address.startswith("data:") else found[0]

    def picture_at(self, address: str, file: str = "") -> str:
        """Its id. If it cannot be had, that is noted."""
        if _WEB.match(address):
            self.findings.add(REMOTE_PICTURE, address, file)
            return ""
        label = picture_at(address) or address
        if label in self.pictures:  # It came with a Word file or a paste.
            return label
        key = self._defined.get(label, address)
        if not key.startswith("data:"):
            key = self._path_of(address, file) or self._path_of(unquote(address), file)
        if not key:
            self.findings.add(MISSING_PICTURE, unquote(address), file)
            return ""
        if key not in self._ids:
            self._ids[key] = self._read(key, PurePosixPath(label).stem)
        if not self._ids[key]:
            self.findings.add(BAD_PICTURE, address[:40], file)
        return self._ids[key]

    def _path_of(self, address: str, file: str) -> str:
        """From the file's folder, from the top or, as Obsidian does, by the end of its path."""
        wanted = tidy_name(address).replace("\\", "/").casefold()
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(file).casefold(), wanted))
        alike = self._by_name.get(posixpath.basename(wanted), [])
        ending = (path for path in alike if f"/{path.casefold()}".endswith(f"/{wanted}"))
        return self._paths.get(beside) or self._paths.get(wanted) or next(ending, "")

    def _read(self, key: str, stem: str) -> str:
        tick()
        if key in self._tree:
            is_picture = key.lower().endswith(PICTURE_SUFFIXES)
            return self.keep(self._tree[key](), stem) if is_picture else ""
        try:
            return self.keep(b64decode(key.partition(",")[2]), stem)
        except ValueError:
            return ""

    def keep(self, content: bytes, stem: str = "") -> str:
        """Gives its id, or none if it is no picture. One that we exported is kept as it is."""
        if picture_at(picture_path(stem)) and is_sound(stem, content):
            self.pictures[stem] = content
            return stem
        with suppress(UserError):
            id_, stored = prepared(content, stem, HANDOUT)
            self.pictures[id_] = stored
            return id_
        return ""
