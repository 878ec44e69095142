"""Bringing files into a campaign: read them all, plan, then change everything or nothing."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol, TypeAlias

from cyborg_gui.core.language import _
from cyborg_gui.core.progress import stage
from cyborg_gui.core.text import without_stray_bytes
from cyborg_gui.exchange.bundle import Bundle
from cyborg_gui.exchange.files import (
    IMPORT_SUFFIXES,
    NOTES_SUFFIXES,
    SPREADSHEET_SUFFIXES,
    Pasted,
    blaming,
    read_bytes,
    refusal,
)
from cyborg_gui.exchange.items import Decision
from cyborg_gui.exchange.json_file import JsonFile
from cyborg_gui.exchange.plan import Plan
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign

GameFinder: TypeAlias = Callable[[str], AnyGame]
"""Is given the id of the game that the files name, which is empty if none of them does."""


Source: TypeAlias = Path | Pasted


class _Opened(Protocol):
    game: str
    """The id of the game that it is for, if it says."""

    def bundle(self, game: AnyGame) -> Bundle: ...


@contextmanager
def _reading(path: Path) -> Iterator[str]:
    """Gives the file's name, as text that can be shown and stored."""
    name = without_stray_bytes(os.path.basename(os.path.abspath(path)))  # noqa: PTH100, PTH119
    stage(_("Reading “{name}”", name=name))
    with blaming(path):
        yield name


def _open(path: Source) -> _Opened | bytes:
    """The GM's writing, the JSON that a file is or carries, or else its bytes."""
    if isinstance(path, Pasted):
        from cyborg_gui.exchange.notes.opening import open_pasted

        return open_pasted(path)
    with _reading(path) as name:
        if path.suffix.lower() in NOTES_SUFFIXES or os.path.isdir(path):  # noqa: PTH112
            from cyborg_gui.exchange.notes.opening import open_notes

            return open_notes(path, name)
        content = read_bytes(path)
        if content.startswith(b"%PDF") or path.suffix.lower() == ".pdf":
            from cyborg_gui.exchange.pdf_file import attachment

            return JsonFile(attachment(content, name), name)
        return JsonFile(content, name) if path.suffix.lower() == ".json" else content


def _bundle(campaign: Campaign, game: AnyGame, path: Source, content: _Opened | bytes) -> Bundle:
    if isinstance(path, Pasted):
        assert not isinstance(content, bytes)
        return content.bundle(game)
    with _reading(path) as name:
        if not isinstance(content, bytes):
            return content.bundle(game)
        if path.suffix.lower() not in SPREADSHEET_SUFFIXES:
            kinds = ", ".join(IMPORT_SUFFIXES)
            raise refusal(name, "", _("expected a file of one of these kinds: {list}", list=kinds))
        from cyborg_gui.exchange.notes.sheets_in import read_sheets

        return read_sheets(campaign, game, content, name)


def read_file(campaign: Campaign, game: AnyGame, path: Source) -> Bundle:
    return _bundle(campaign, game, path, _open(path))


def plan_import(campaign: Campaign, game: AnyGame, paths: Iterable[Source]) -> Plan:
    return Plan(campaign, game, [read_file(campaign, game, path) for path in paths])


def read_for_new_campaign(
    game: AnyGame | GameFinder, paths: Sequence[Source], name: str
) -> tuple[Campaign, AnyGame, list[Bundle]]:
    """A campaign in memory that is ready for these files, its game, and what the files hold."""
    contents = [_open(path) for path in paths]
    if callable(game):
        named = (each.game for each in contents if not isinstance(each, bytes))
        game = game(next(filter(None, named), ""))
    campaign = Campaign.in_memory(game.id, without_stray_bytes(name))
    try:
        bundles = [_bundle(campaign, game, *file) for file in zip(paths, contents, strict=True)]
        if not any(bundle.info for bundle in bundles):
            game.rules.bestiary.stock(campaign)
        campaign.history.forget()
    except BaseException:
        campaign.close()
        raise
    return campaign, game, bundles


def import_as_new(
    game: AnyGame | GameFinder, paths: Sequence[Path], name: str, decision: Decision | None = None
) -> tuple[Campaign, Plan]:
    """A campaign in memory, and the plan that fills it.

    The files win over what ships, so ``decision`` is only for what they hold twice.
    """
    campaign, game, bundles = read_for_new_campaign(game, paths, name)
    plan = Plan(campaign, game, bundles)
    for item in plan.items:
        item.decision = decision if item.first else "replace"
    return campaign, plan
