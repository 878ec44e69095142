"""What the GM copies from paper, kept as a draft until it is applied as one step."""

from typing import Any

from msgspec.structs import replace

from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.play import by_hand
from cyborg_gui.games.cyborg.play.battlefield import load_field
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Fighter, with_states, with_weapon
from cyborg_gui.games.cyborg.rules.wounds import with_wound

_DRAFT = "cyborg.catch_up"


class CatchUp:
    """Only the cells that were typed are kept, so the others follow the campaign."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    def _typed(self) -> dict[str, dict[str, int | str]]:
        return self._campaign.drafts.get(_DRAFT, dict[str, dict[str, int | str]]) or {}

    def stored(self) -> list[Fighter]:
        """Everyone in service, and the figures of the running fight."""
        campaign = self._campaign
        squad: dict[str, Fighter] = {c.id: c for c in campaign.all(Cyborg) if c.in_service}
        fighting = load_field(campaign, campaign.info.fight).figures if campaign.info.fight else {}
        return list((squad | fighting).values())

    def figures(self) -> list[Fighter]:
        typed = self._typed()
        return [_as_typed(figure, typed.get(figure.id, {})) for figure in self.stored()]

    def note(self, id_: str, key: str, value: int | str) -> None:
        typed = self._typed()
        self._campaign.drafts.keep(_DRAFT, typed | {id_: typed.get(id_, {}) | {key: value}})

    def clear(self) -> None:
        self._campaign.drafts.keep(_DRAFT, None)

    def apply(self) -> None:
        changed = [
            new for old, new in zip(self.stored(), self.figures(), strict=True) if old != new
        ]
        if changed:
            by_hand.correct(self._campaign, *changed, title=lambda: _("Catch up"), draft_key=_DRAFT)


def _as_typed(figure: Fighter, cells: dict[str, Any]) -> Fighter:
    for key, value in cells.items():
        what, _dot, which = key.partition(".")
        if what == "health":
            figure = replace(figure, health=value)
        elif what == "wound":
            figure = with_wound(figure, which, value or None)
        elif what == "state":
            figure = with_states(replace(figure, states=()), *filter(None, [value]))
        elif weapon := figure.weapon(which):
            figure = with_weapon(figure, weapon.holding(value))
    return figure
