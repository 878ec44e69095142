"""Which sheets were printed, and what has changed on them since. Outside undo."""

from collections.abc import Iterable

from cyborg_gui.core.language import LANGUAGES, language, speaking
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.manual_edits import Readings, from_to, side_by_side
from cyborg_gui.store.campaign import Campaign

_LONGEST_QUOTED = 18
"""A change to a longer value is only named."""


def sheet_lines(campaign: Campaign, game: AnyGame, id_: str) -> Readings:
    """What a character's sheet would show if it were printed now."""
    book = game.rules.material.book_of(campaign)
    return game.fields().printed(book, campaign.get(game.rules.roster.kind, id_))


def mark_printed(campaign: Campaign, game: AnyGame, ids: Iterable[str]) -> None:
    def in_language(id_: str, code: str) -> Readings:
        with speaking(code):
            return sheet_lines(campaign, game, id_)

    campaign.drafts.keep_all(
        {f"printed.{id_}": {code: in_language(id_, code) for code in LANGUAGES} for id_ in ids}
    )


def changes_since_printed(campaign: Campaign, game: AnyGame, id_: str) -> list[str] | None:
    """``None`` if it was never printed."""
    printed = campaign.drafts.get(f"printed.{id_}", dict[str, Readings])
    if printed is None:
        return None
    lines = side_by_side(printed[language()], sheet_lines(campaign, game, id_))
    return [
        label if max(len(before), len(after)) > _LONGEST_QUOTED else from_to(label, before, after)
        for label, before, after in lines.values()
        if before != after
    ]
