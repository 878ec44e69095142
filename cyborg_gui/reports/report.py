"""A mission's report and the campaign's chronicle, told from the log."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from msgspec import Struct, structs

from cyborg_gui.core.blocks import Block, Heading, Paragraph
from cyborg_gui.core.language import _, local
from cyborg_gui.core.locales import long_date
from cyborg_gui.core.text import Text, capitalised, dotted
from cyborg_gui.engine.records import Who
from cyborg_gui.engine.telling import tell
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry, Search
from cyborg_gui.story.missions import STATUSES
from cyborg_gui.story.records import Mission


def _as_players_knew(value: Any) -> Any:
    """The same fact, with each disguised foe under its cover."""
    if isinstance(value, Who):
        return structs.replace(value, name=value.cover or value.name)
    if isinstance(value, Struct):
        return structs.replace(
            value,
            **{name: _as_players_knew(getattr(value, name)) for name in value.__struct_fields__},
        )
    return tuple(map(_as_players_knew, value)) if isinstance(value, tuple) else value


def entries_of(campaign: Campaign, mission_id: str | None, for_players: bool) -> list[Entry]:
    entries = campaign.log.latest(Search(mission=mission_id))
    return (
        [_as_players_knew(entry) for entry in entries if not entry.secret]
        if for_players
        else entries
    )


def text_and_secrets(text: Text, secrets: Text, for_players: bool) -> Iterator[Block]:
    if local(text).strip():
        yield Paragraph(local(text))
    if local(secrets).strip() and not for_players:
        yield _secret(local(secrets))


def _secret(text: str) -> Paragraph:
    return Paragraph(_("{label}: {text}", label=_("Secret"), text=text), "secret")


def briefing(
    campaign: Campaign, game: AnyGame, mission: Mission, for_players: bool
) -> Iterator[Block]:
    yield Heading(local(mission.title), 1)
    squad = ", ".join(c.name for c in game.characters(campaign) if c.id in mission.squad)
    yield Paragraph(dotted(capitalised(_(STATUSES[mission.status])), squad))
    if texts := list(text_and_secrets(mission.briefing, mission.secrets, for_players)):
        yield from (Heading(_("Briefing")), *texts)


def _story(entries: list[Entry]) -> Iterator[Block]:
    for evening, told in groupby(entries, lambda entry: entry.evening):
        yield Heading(capitalised(long_date(evening)), 3)
        for entry in told:
            account = tell(entry.fact)
            look: Any = "strong item" if account.tone == "accent" else "item"
            yield _secret(account.sentence) if entry.secret else Paragraph(account.sentence, look)


def mission_report(
    campaign: Campaign, game: AnyGame, mission: Mission, for_players: bool
) -> Iterator[Block]:
    entries = entries_of(campaign, mission.id, for_players)
    yield from briefing(campaign, game, mission, for_players)
    if story := [entry for entry in entries if entry.fact.TOPIC != "debrief"]:
        yield Heading(_("What happened"))
        yield from _story(story)
    squad = [c for c in game.characters(campaign) if c.id in mission.squad]
    if (tally := game.paper.tally(squad, [entry.fact for entry in entries])).rows:
        yield from (Heading(_("Tally")), tally)
    ending = [
        Paragraph(tell(e.fact).sentence, "item") for e in entries if e.fact.TOPIC == "debrief"
    ]
    if closing := [*text_and_secrets(mission.outcome, "", for_players), *ending]:
        yield from (Heading(_(game.words.closing)), *closing)


def played_missions(campaign: Campaign, for_players: bool) -> list[Mission]:
    """Players know nothing of a mission that is only planned."""
    return [m for m in campaign.all(Mission) if not (for_players and m.status == "planned")]


def chronicle_opening(campaign: Campaign, game: AnyGame, for_players: bool) -> Iterator[Block]:
    yield Heading(local(campaign.info.name), 1)
    yield game.paper.overview(campaign, "characters")
    if between := entries_of(campaign, "", for_players):
        yield Heading(_("Between missions"))
        yield from _story(between)


def chronicle(campaign: Campaign, game: AnyGame, for_players: bool) -> Iterator[Block]:
    yield from chronicle_opening(campaign, game, for_players)
    for mission in played_missions(campaign, for_players):
        yield from mission_report(campaign, game, mission, for_players)
