"""What the GM copies from paper, kept as a draft until it is applied as one step."""

from collections.abc import Callable
from typing import Any

from cyborg_gui.core.language import _
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign

_Typed = dict[str, dict[str, int | str]]


class CatchUp:
    """Only the cells that were typed are kept, so the others follow the campaign."""

    def __init__(
        self, campaign: Campaign, game: AnyGame, with_cell: Callable[[Any, str, Any], Any]
    ) -> None:
        self._campaign, self._game, self._with_cell = campaign, game, with_cell
        self._key = f"{game.id}.catch_up"

    def _typed(self) -> _Typed:
        return self._campaign.drafts.get(self._key, _Typed) or {}

    def stored(self) -> list[Any]:
        """Everyone in service, and the figures of the running fight."""
        campaign, fights = self._campaign, self._game.rules.fights
        squad = {c.id: c for c in campaign.all(fights.roster.kind) if c.in_service}
        fighting = fights.load(campaign, campaign.info.fight).figures if campaign.info.fight else {}
        return list((squad | fighting).values())

    def figures(self) -> list[Any]:
        typed, figures = self._typed(), []
        for figure in self.stored():
            for key, value in typed.get(figure.id, {}).items():
                figure = self._with_cell(figure, key, value)
            figures.append(figure)
        return figures

    def note(self, id_: str, key: str, value: int | str) -> None:
        typed = self._typed()
        self._campaign.drafts.keep(self._key, typed | {id_: typed.get(id_, {}) | {key: value}})

    def clear(self) -> None:
        self._campaign.drafts.keep(self._key, None)

    def apply(self) -> None:
        changed = [
            new for old, new in zip(self.stored(), self.figures(), strict=True) if old != new
        ]
        if changed:
            self._game.rules.manual_edits.correct(
                self._campaign, *changed, title=lambda: _("Catch up"), draft_key=self._key
            )
