"""The links of an import that will lead nowhere."""

from collections.abc import Iterator, Sequence

from cyborg_gui.core.markdown.links import WikiLink
from cyborg_gui.core.markdown.model import runs_in
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.progress import ticking
from cyborg_gui.exchange.bundle import Bundle
from cyborg_gui.exchange.notes.findings import DEAD_LINK, Findings
from cyborg_gui.play.checks import button_named
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.linking import Context, written_name
from cyborg_gui.play.name_index import NameIndex
from cyborg_gui.play.names import names_of
from cyborg_gui.play.writings import named_in
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.pictures import PICTURE_SUFFIXES


def dead_links(campaign: Campaign, game: AnyGame, bundles: Sequence[Bundle]) -> Iterator[str]:
    """A remark for each file that has any. Any file of the import may bring what they name."""
    coming = NameIndex()
    for bundle in bundles:
        for record in ticking(bundle.records):
            for named in named_in(record):
                coming.add(named)

    def is_dead(name: str, mission: str) -> bool:
        # A missing picture has its own remark, and “#heading” names a place in the same page.
        return not (
            name.lower().endswith(PICTURE_SUFFIXES)
            or name.startswith(("#", "^"))
            or written_name(coming, name, Context(mission, (), None))
            or names_of(campaign, game).find(name, mission)
            or button_named(campaign, game, name)
        )

    for bundle in bundles:
        if bundle.notes is None:
            continue
        findings = Findings(bundle.source)
        for text in ticking([bundle.notes.background, *(p.body for p in bundle.notes.pieces)]):
            for run in runs_in(parse(text) if "[" in text else ()):
                if isinstance(run.link, WikiLink) and is_dead(run.link.name, bundle.notes.mission):
                    findings.add(DEAD_LINK, run.link.name)
        yield from findings.remarks()
