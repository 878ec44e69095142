"""Removing what only an outline's old parts had invented."""

from collections.abc import Collection, Iterable

import msgspec

from cyborg_gui.core.text import every_form, fold
from cyborg_gui.engine.records import Record
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.writings import named_records
from cyborg_gui.scenarios.outlines.bands import band_of, is_made_for_a_band, new_band
from cyborg_gui.scenarios.outlines.edits import foes_of
from cyborg_gui.scenarios.outlines.records import Outline, Part
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import Change
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.records import Mission, NotebookEntry


def clear_fight(campaign: Campaign, game: AnyGame, change: Change, outline: Outline) -> None:
    """The figures of people stay. The band's entry goes, unless it is edited or fights on."""
    if fight := campaign.find(game.rules.fights.kind, outline.ids["fight"]):
        change.delete(fight, *(foe for foe in foes_of(campaign, game, fight) if not foe.unique))
    band = band_of(campaign, game, outline)
    if is_made_for_a_band(band.id) and band == new_band(campaign, game, outline):
        kinds = game.rules.fights.kind, game.rules.fights.arena_kind.OPPONENT, Mission
        if fold(band.id) not in _all_that_stays(campaign, change, kinds):
            change.delete(band)


def _all_that_stays(
    campaign: Campaign, change: Change, kinds: Iterable[type[Record]], but: Iterable[Record] = ()
) -> str:
    """As folded JSON: the records of these kinds, and the change's own."""
    records: dict[tuple[str, str], Record | None] = {
        (kind.KIND, record.id): record for kind in kinds for record in campaign.all(kind)
    }
    records |= {key: record for key, record in change.records.items() if key[0] != Outline.KIND}
    for record in but:
        del records[record.KIND, record.id]
    return fold(msgspec.json.encode(list(records.values())).decode())


def clear_clock(campaign: Campaign, change: Change, outline: Outline) -> None:
    if clock := campaign.find(Clock, outline.ids["clock"]):
        change.delete(clock)


def clear_entries(
    campaign: Campaign, game: AnyGame, change: Change, outline: Outline, parts: Collection[Part]
) -> None:
    """Of these parts, unless anything that the change leaves still holds them or names them."""
    roles = [role for part, role in outline.roles.items() if part in parts and not role.known]
    entries = [entry for role in roles if (entry := campaign.find(NotebookEntry, role.entry))]
    if not entries:
        return
    rest = _all_that_stays(campaign, change, named_records(game), but=entries)
    for entry in entries:
        if not any(sign in rest for sign in _signs_of(entry)):
            figure = campaign.find(game.rules.fights.arena_kind.OPPONENT, entry.figure)
            change.delete(entry, *filter(None, [figure]))


def _signs_of(entry: NotebookEntry) -> list[str]:
    """Its ids, and its name as a text may have it: a place's article is often contracted."""
    names = [fold(form) for form in every_form(entry.name)]
    if entry.kind == "place":
        names = [name.replace("'", " ", name.startswith("l'")).partition(" ")[2] for name in names]
    return list(filter(None, [entry.id, entry.figure, *names]))
