"""A mission's report, the campaign's chronicle and its overviews, as an audience is told them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from cyborg_gui.core.blocks import Block, Heading, Paragraph, Table
from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.locales import long_date
from cyborg_gui.core.progress import stage, tick, tracked
from cyborg_gui.core.text import Text, capitalised, dotted, sort_key
from cyborg_gui.play.game import CharacterSummary
from cyborg_gui.play.material import catalogue_table
from cyborg_gui.reports.audience import Audience
from cyborg_gui.store.log import Entry, Search
from cyborg_gui.story.missions import STATUSES
from cyborg_gui.story.records import Mission


def overview(audience: Audience, group: str) -> Table:
    """The characters, the foes or else the weapons, by name. Foes and weapons are for the GM."""
    campaign = audience.campaign
    game = audience.game
    book = game.rules.material.book_of(campaign)
    if group == "characters":
        everyone = audience.among(campaign.all(game.rules.roster.kind))
        table = game.paper.characters(book, everyone)
    elif group == "foes":
        foes = campaign.all(game.rules.bestiary.kind)
        if game.paper.foes:
            table = game.paper.foes(foes)
        else:
            table = catalogue_table(foes, _(game.words.bestiary), game.wording.describe)
    else:
        table = game.paper.weapons(book)
    return replace(table, rows=tuple(sorted(table.rows, key=lambda row: sort_key(row[0]))))


def entries_of(audience: Audience, mission_id: str) -> list[Entry]:
    """With no id, those between missions."""
    return audience.story(audience.campaign.log.latest(Search(mission=mission_id)))


def log_header() -> tuple[str, str, str]:
    return _("Mission"), _("Date"), _("What happened")


def log_lines(audience: Audience) -> Iterator[tuple[str, str, str]]:
    """The whole log for a spreadsheet: each entry's mission, date and sentence."""
    titles = {"": "", **{m.id: local(m.title) for m in audience.missions()}}
    untold = {mission.id for mission in audience.campaign.all(Mission)} - titles.keys()
    entries = list(audience.campaign.log.every_entry())
    stage(_("Sorting out the log’s secrets"))
    story = audience.story(entries)
    stage(_("Putting the log into words"))
    for entry in tracked(story):
        if entry.mission not in untold:
            sentence = audience.tell(entry.fact).sentence
            yield titles.get(entry.mission, ""), f"{entry.at:%Y-%m-%d %H:%M}", sentence


def text_and_secrets(text: Text, secrets: Text = "") -> Iterator[Block]:
    if local(text).strip():
        yield Paragraph(local(text))
    if local(secrets).strip():
        yield _secret(local(secrets))


def briefing(audience: Audience, mission: Mission) -> Iterator[Block]:
    for known in audience.among([mission]):
        yield Heading(local(known.title), 1)
        squad = ", ".join(character.name for character in _squad(audience, known))
        yield Paragraph(dotted(capitalised(_(STATUSES[known.status])), squad))
        yield from _titled(_("Briefing"), list(text_and_secrets(known.briefing, known.secrets)))


def mission_report(audience: Audience, mission: Mission) -> Iterator[Block]:
    game = audience.game
    entries = entries_of(audience, mission.id)
    yield from briefing(audience, mission)
    story = [entry for entry in entries if entry.fact.TOPIC != "debrief"]
    yield from _titled(_("What happened"), list(_story(audience, story)))
    tally = game.paper.tally(_squad(audience, mission), [entry.fact for entry in entries])
    yield from _titled(_("Tally"), [tally] if tally.rows else [])
    closing = [block for m in audience.among([mission]) for block in text_and_secrets(m.outcome)]
    closing += [
        Paragraph(audience.tell(entry.fact).sentence, "item")
        for entry in entries
        if entry.fact.TOPIC == "debrief"
    ]
    yield from _titled(_(game.words.closing), closing)


def chronicle_opening(audience: Audience) -> Iterator[Block]:
    for info in audience.among([audience.campaign.info]):
        yield Heading(local(info.name), 1)
    yield overview(audience, "characters")
    yield from _titled(_("Between missions"), list(_story(audience, entries_of(audience, ""))))


def chronicle(audience: Audience) -> Iterator[Block]:
    yield from chronicle_opening(audience)
    for mission in tracked(audience.missions()):
        yield from mission_report(audience, mission)


def _squad(audience: Audience, mission: Mission) -> list[CharacterSummary]:
    everyone = audience.game.characters(audience.campaign)
    squad = (character for character in everyone if character.id in mission.squad)
    return sorted(squad, key=lambda character: sort_key(character.name))


def _story(audience: Audience, entries: Sequence[Entry]) -> Iterator[Block]:
    for evening, told in groupby(entries, lambda entry: entry.evening):
        yield Heading(capitalised(long_date(evening)), 3)
        for entry in told:
            tick()
            account = audience.tell(entry.fact)
            if entry.secret:
                yield _secret(account.sentence)
            else:
                yield Paragraph(
                    account.sentence, "strong item" if account.tone == "accent" else "item"
                )


def _titled(title: str, blocks: Sequence[Block]) -> Sequence[Block]:
    """A section with nothing in it has no heading either."""
    return [Heading(title), *blocks] if blocks else []


def _secret(text: str) -> Paragraph:
    return Paragraph(labelled(_("Secret"), text), "secret")
