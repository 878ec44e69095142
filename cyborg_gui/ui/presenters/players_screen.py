"""The players' window without its painting: the state of play, or what the GM shows instead."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.core.markdown.model import Runs, TextBlock
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import Text
from cyborg_gui.engine.so_far import NOTHING_YET, SoFar
from cyborg_gui.play.game import AnyGame
from cyborg_gui.reports.audience import Players
from cyborg_gui.reports.players_view import FigureSeen, View, players_view
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import MissionPart, NotebookEntry


class Exhibit(Struct, frozen=True):
    """A picture, a handout or an entry of the notebook, in place of the state of play."""

    title: str = ""
    text: tuple[TextBlock, ...] = ()
    picture: bytes | None = None


class PlayersPresenter:
    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self.view = View()
        self.exhibit: Exhibit | None = None

    def refresh(self, so_far: SoFar = NOTHING_YET) -> bool:
        """Says whether a revelation has come or gone."""
        before = self.view
        self.view = players_view(self._campaign, self._game, so_far)
        if self.view.title != before.title:  # Play has moved on.
            self.exhibit = None
        return self.view.revelation != before.revelation

    def show_picture(self, picture: bytes | None) -> None:
        """With none, back to the state of play."""
        self.exhibit = Exhibit(picture=picture) if picture else None

    def show_handout(self, handout: MissionPart) -> None:
        players = Players(self._campaign, self._game)
        if known := players.may_know(replace(handout, done=True)):
            picture = self._campaign.pictures.get(known.picture)
            self.exhibit = Exhibit(local(known.title), words_only(known.text), picture)

    def show_entry(self, entry: NotebookEntry) -> None:
        """To be shown an entry is to meet it."""
        players = Players(self._campaign, self._game)
        if known := players.may_know(replace(entry, met=True)):
            picture = self._campaign.pictures.get(known.picture)
            text = words_only(known.text, *(each.text for each in known.revealed))
            self.exhibit = Exhibit(local(known.name), text, picture)

    def portrait(self, id_: str) -> bytes:
        return self._campaign.pictures.get(id_) or b""


def words_only(*texts: Text) -> tuple[TextBlock, ...]:
    """Formatted, with nothing to click."""

    def unlinked(runs: Runs) -> Runs:
        return tuple(replace(run, link=None) for run in runs)

    return tuple(
        replace(
            block,
            runs=unlinked(block.runs),
            rows=tuple(tuple(map(unlinked, row)) for row in block.rows),
        )
        for text in texts
        for block in parse(text)
    )


def fitted_crowd(faces: Sequence[FigureSeen], most: int) -> Sequence[FigureSeen]:
    """With too many to draw, those who still stand come first, and the rest are counted."""
    if len(faces) <= most:
        return faces
    kept = sorted(faces, key=lambda face: face.tone == "muted")[: most - 1]
    return [*kept, FigureSeen(f"+ {len(faces) - len(kept)}", "")]
