"""The notebook as a zip that Obsidian opens as a vault: a folder for each kind, a file an entry."""

import io
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import msgspec

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.files import file_name
from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.markdown.pictures import picture_path
from cyborg_gui.core.progress import ticking, tracked
from cyborg_gui.exchange.bundle import Bundle
from cyborg_gui.exchange.notes.carried import page_key
from cyborg_gui.exchange.notes.for_obsidian import (
    ObsidianTexts,
    fit_for_a_link,
    title_shown,
    unique,
)
from cyborg_gui.exchange.notes.front_matter import front_matter_of
from cyborg_gui.exchange.notes.page import Page, written
from cyborg_gui.exchange.notes.source import OUR_KEY, joined
from cyborg_gui.exchange.notes.tree import DATA_FILE, MOST_OF_OURS, tidy_name
from cyborg_gui.exchange.notes.vocabulary import PLURALS
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import NotebookEntry


def write_notebook(campaign: Campaign, game: AnyGame, bundle: Bundle) -> bytes:
    entries = [record for record in bundle.records if isinstance(record, NotebookEntry)]
    if not entries:
        raise UserError(_("The notebook is empty."))
    if len(entries) > MOST_OF_OURS:
        raise UserError(_("A zip of over 50,000 entries could not be imported again. Use JSON."))
    # Obsidian finds a file by its name alone, so none is given twice in the whole vault.
    stems = unique(file_name(fit_for_a_link(tidy_name(title_shown(e.name))), "") for e in entries)
    addresses = {Target("entry", e.id): stem for e, stem in zip(entries, stems, strict=True)}
    texts = ObsidianTexts(campaign, game, addresses, lambda id_: f"../{picture_path(id_)}")
    pages = {}
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for entry, stem in zip(tracked(entries), stems, strict=True):
            page = texts.page_of(entry)
            pages[page_key(entry.kind, entry.id)] = page
            archive.writestr(f"{_(PLURALS[entry.kind])}/{stem}.md", _file(entry, page, stem))
        for id_, picture in ticking(bundle.pictures.items()):
            archive.writestr(picture_path(id_), picture, ZIP_STORED)
        archive.writestr(DATA_FILE, msgspec.json.encode(texts.carried(bundle, pages)))
    return content.getvalue()


def _file(entry: NotebookEntry, page: Page, stem: str) -> str:
    properties = {
        OUR_KEY: entry.id,
        "type": entry.kind,
        "name": page.title if page.title != stem else "",
        "aliases": [name for name, _secret in page.aliases],
        "secret-aliases": [name for name, secret in page.aliases if secret],
        "met": entry.met,
    }
    return (
        joined([front_matter_of(properties), written(page, _("What the players may know"))]) + "\n"
    )
