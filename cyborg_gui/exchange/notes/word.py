"""A Word file as Markdown. It goes through HTML, the way of a paste."""

import io
import re
from zipfile import ZipFile

import mammoth  # type: ignore[import-untyped]

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.from_html import markdown_from_html
from cyborg_gui.core.markdown.parse import LONGEST_TEXT
from cyborg_gui.core.progress import ticking, waiting_for
from cyborg_gui.exchange.files import refusal
from cyborg_gui.exchange.notes.attachments import Attachments
from cyborg_gui.exchange.notes.findings import BAD_PICTURE, WORD
from cyborg_gui.exchange.notes.source import check_length, too_long
from cyborg_gui.exchange.notes.tree import damaged, zip_tree

_LONGEST_XML = 40 * LONGEST_TEXT
"""Word takes some twenty bytes of markup for each letter."""
_QUOTES = ("Quote", "Intense Quote", "Quotations", "Block Quotation", "Block Text", "Citation")
"""The styles of Word, LibreOffice and pandoc."""
_STYLES = "\n".join(
    [
        "p[style-name='Title'] => h1.title:fresh",
        *(
            f"p[style-name='List {style} {n}'] => {'ul|ol > li > ' * (n - 1)}{tag} > li:fresh"
            for style, tag in (("Bullet", "ul"), ("Number", "ol"))
            for n in range(2, 6)
        ),
        "p[style-name^='List Bullet'] => ul > li:fresh",
        "p[style-name^='List Number'] => ol > li:fresh",
        "comment-reference => sup",
        *(f"p[style-name='{style}'] => blockquote > p:fresh" for style in _QUOTES),
    ]
)
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def markdown_from_word(content: bytes, attachments: Attachments) -> str:
    findings = attachments.findings
    source = findings.source
    if content.startswith(_COMPOUND_FILE):
        raise refusal(
            source, "", _("it has a password, or is an old .doc; save it as a plain docx")
        )
    checked = _within_limits(content, attachments)
    try:
        converted = waiting_for(
            lambda: mammoth.convert_to_html(
                checked, style_map=_STYLES, include_embedded_style_map=False
            )
        )
    except Exception as error:  # The library raises errors of every kind.
        raise damaged(source) from error
    for message in converted.messages:
        if "style" not in message.message and "browsers" not in message.message:
            findings.add(WORD, re.sub(r"\{[^{}]*\}", "", message.message.rpartition(": ")[2]))

    def keep_picture(picture: bytes) -> str:
        id_ = attachments.keep(picture)
        if not id_:
            findings.add(BAD_PICTURE, _("a drawing"))
        return id_

    text = markdown_from_html(_under_its_title(converted.value), keep_picture)
    check_length(text, source)
    return text


def _within_limits(content: bytes, attachments: Attachments) -> io.BytesIO:
    """The same file, packed again: the library would trust the sizes that it declares."""
    source = attachments.findings.source
    checked = io.BytesIO()
    markup = 0
    with ZipFile(checked, "w") as archive:
        for path, read in ticking(
            zip_tree(content, attachments.findings, with_hidden=True).items()
        ):
            part = read()
            if path.endswith((".xml", ".rels")) or part.startswith(b"<?xml"):
                markup += len(part)
                if markup > _LONGEST_XML or len(re.sub(rb"<[^<>]*>\s*", b"", part)) > LONGEST_TEXT:
                    raise too_long(source)
            archive.writestr(path, part)
    return checked


def _under_its_title(html: str) -> str:
    """With a title of its own, a document's first-level headings are its scenes."""
    if '<h1 class="title">' not in html or "<h1>" not in html:
        return html
    lower = re.sub(r"<(/?)h([1-5])>", lambda tag: f"<{tag[1]}h{int(tag[2]) + 1}>", html)
    return re.sub(r'(<h1 class="title">.*?)</h2>', r"\1</h1>", lower)
