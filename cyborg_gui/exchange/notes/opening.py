"""Opening what the GM chose: a Markdown or Word file, a pasted text, a folder or a zip."""

from pathlib import Path

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.pasting import Paste
from cyborg_gui.core.text import without_stray_bytes
from cyborg_gui.exchange.files import Pasted, read_bytes
from cyborg_gui.exchange.notes.attachments import Attachments
from cyborg_gui.exchange.notes.findings import Findings
from cyborg_gui.exchange.notes.mission_in import MissionFile
from cyborg_gui.exchange.notes.notebook_in import NotebookFiles
from cyborg_gui.exchange.notes.source import checked, is_an_exported_entry, text_of
from cyborg_gui.exchange.notes.tree import folder_tree, tidy_name, zip_tree


def open_notes(path: Path, name: str) -> MissionFile | NotebookFiles:
    findings = Findings(tidy_name(name))
    stem = tidy_name(path.stem)
    if path.is_dir():
        return NotebookFiles(folder_tree(path, findings), findings.source, findings)
    content = read_bytes(path)
    if path.suffix.lower() == ".zip":
        return NotebookFiles(zip_tree(content, findings), stem, findings)
    attachments = Attachments(findings)
    if path.suffix.lower() == ".docx":
        from cyborg_gui.exchange.notes.word import markdown_from_word

        return MissionFile(markdown_from_word(content, attachments), stem, attachments)
    if is_an_exported_entry(content):
        return NotebookFiles({findings.source: lambda: content}, "", findings)
    return MissionFile(text_of(content, findings.source), stem, attachments)


def open_pasted(pasted: Pasted) -> MissionFile:
    name = _("Pasted text")
    attachments = Attachments(Findings(name))
    plain = checked(without_stray_bytes(pasted.text), name)
    text = Paste(plain, without_stray_bytes(pasted.html)).markdown(attachments.keep)
    return MissionFile(checked(text, name), name, attachments, is_pasted=True)
