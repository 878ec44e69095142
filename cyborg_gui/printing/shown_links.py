"""What is a button or a link on screen stands out on the GM's paper too."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from cyborg_gui.core.blocks import Block, Writing
from cyborg_gui.core.markdown.links import CheckButton, Target
from cyborg_gui.core.markdown.model import Run, Runs
from cyborg_gui.core.markdown.relinking import with_runs
from cyborg_gui.play.names import Names


def with_links_shown(blocks: Iterable[Block], names: Names, mission: str) -> Iterator[Block]:
    """Tests are in bold, and links in italics. Never for the players: a link may tell a secret."""
    for block in blocks:
        if isinstance(block, Writing):
            linked = names.linked(block.source, mission)
            yield replace(block, styled=tuple(with_runs(each, _styled) for each in linked))
        else:
            yield block


def _styled(runs: Runs) -> Runs:
    return tuple(map(_standing_out, runs))


def _standing_out(run: Run) -> Run:
    if isinstance(run.link, CheckButton):
        return replace(run, bold=True)
    if isinstance(run.link, Target):
        return replace(run, italic=True)
    return run
