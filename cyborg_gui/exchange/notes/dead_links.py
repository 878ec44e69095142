"""The links of an import that will lead nowhere."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.markdown.links import Link, WikiLink
from cyborg_gui.core.markdown.model import Runs, TextBlock, runs_in
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.markdown.relinking import with_runs
from cyborg_gui.core.progress import ticking
from cyborg_gui.exchange.bundle import Bundle
from cyborg_gui.exchange.notes.findings import DEAD_LINK, Findings
from cyborg_gui.exchange.pieces import Notes
from cyborg_gui.play.checks import button_named
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.linking import Context, written_name
from cyborg_gui.play.name_index import NameIndex
from cyborg_gui.play.names import names_of
from cyborg_gui.play.writings import named_in
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.pictures import PICTURE_SUFFIXES


class ComingNames:
    """What ``[[links]]`` will lead to once these files are in. Any may bring what another names."""

    def __init__(self, campaign: Campaign, game: AnyGame, bundles: Sequence[Bundle]) -> None:
        self._campaign = campaign
        self._game = game
        self._coming = NameIndex()
        for bundle in bundles:
            for record in ticking(bundle.records):
                for named in named_in(record):
                    self._coming.add(named)

    def find(self, name: str, mission: str = "") -> Link | None:
        return (
            written_name(self._coming, name, Context(mission, (), None))
            or names_of(self._campaign, self._game).find(name, mission)
            or button_named(self._campaign, self._game, name)
        )

    def linked(self, text: str) -> tuple[TextBlock, ...]:
        return tuple(with_runs(block, self._resolved) for block in parse(text))

    def _resolved(self, runs: Runs) -> Runs:
        return tuple(
            replace(run, link=self.find(run.link.name) or run.link)
            if isinstance(run.link, WikiLink)
            else run
            for run in runs
        )


def with_dead_links(campaign: Campaign, game: AnyGame, bundles: Sequence[Bundle]) -> list[Bundle]:
    """Each file that has any gains a remark."""
    names = ComingNames(campaign, game, bundles)

    def is_dead(name: str, mission: str) -> bool:
        # A missing picture has its own remark, and “#heading” names a place in the same page.
        return not (
            name.lower().endswith(PICTURE_SUFFIXES)
            or name.startswith(("#", "^"))
            or names.find(name, mission)
        )

    def with_remark(bundle: Bundle, notes: Notes) -> Bundle:
        findings = Findings(bundle.source)
        for name in ticking(_links_of(notes)):
            if is_dead(name, notes.mission):
                findings.add(DEAD_LINK, name)
        return replace(bundle, remarks=[*bundle.remarks, *findings.remarks()])

    return [with_remark(each, each.notes) if each.notes else each for each in bundles]


def _links_of(notes: Notes) -> list[str]:
    """They are kept, as the files are compared with the campaign again at each change of kind."""
    if notes.links is None:
        texts = ticking([notes.background, *(piece.body for piece in notes.pieces)])
        links = (run.link for text in texts if "[" in text for run in runs_in(parse(text)))
        notes.links = list(dict.fromkeys(each.name for each in links if isinstance(each, WikiLink)))
    return notes.links
