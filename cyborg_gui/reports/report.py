"""A mission's report, the campaign's chronicle and its overviews, as an audience is told them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from cyborg_gui.core.blocks import Block, Heading, Paragraph, Table, Writing
from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.locales import long_date
from cyborg_gui.core.progress import stage, tick, tracked
from cyborg_gui.core.text import Text, capitalised, dotted, sort_key
from cyborg_gui.engine.records import Fact, people_in
from cyborg_gui.play.game import CharacterSummary
from cyborg_gui.play.material import catalogue_table
from cyborg_gui.reports.audience import Audience
from cyborg_gui.reports.story import Passage, story_of
from cyborg_gui.store.log import Entry, Search
from cyborg_gui.story.missions import STATUSES, MissionMoved, Note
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
        yield Writing(local(text))
    if local(secrets).strip():
        yield Writing(local(secrets), "secret", _secret_lead())


def briefing(audience: Audience, mission: Mission, to_play: bool = False) -> Iterator[Block]:
    """``to_play``: it opens a table pack, which need not say that the mission has not begun."""
    for known in audience.among([mission]):
        yield Heading(local(known.title), 1)
        squad = ", ".join(character.name for character in _squad(audience, known))
        is_obvious = to_play and known.status == "planned"
        status = "" if is_obvious else capitalised(_(STATUSES[known.status]))
        if status or squad:
            yield Paragraph(dotted(status, squad))
        yield from _titled(_("Briefing"), list(text_and_secrets(known.briefing, known.secrets)))


def mission_report(
    audience: Audience, mission: Mission, every_blow: bool = False
) -> Iterator[Block]:
    game = audience.game
    entries = entries_of(audience, mission.id)
    yield from briefing(audience, mission)
    story = [entry for entry in entries if entry.fact.TOPIC != "debrief"]
    if not every_blow:  # Its status stands under its title.
        story = [entry for entry in story if not isinstance(entry.fact, MissionMoved)]
    yield from _titled(_("What happened"), told(audience, story, every_blow))
    tally = game.paper.tally(_squad(audience, mission), [entry.fact for entry in entries])
    yield from _titled(_("Tally"), [tally] if tally.rows else [])
    closing = [block for m in audience.among([mission]) for block in text_and_secrets(m.outcome)]
    closing += [
        _debrief_line(audience, entry.fact) for entry in entries if entry.fact.TOPIC == "debrief"
    ]
    yield from _titled(_(game.words.closing), closing)


def _debrief_line(audience: Audience, fact: Fact) -> Paragraph:
    """A headline that only repeats the section's gives way to the character's name."""
    account = audience.tell(fact)
    who = next(people_in(fact), None)
    _headline, found, rest = account.sentence.partition(f"{account.headline}. ")
    if who and account.headline and found and rest:
        return Paragraph(f"{local(who.name)} – {rest}", "item")
    return Paragraph(account.sentence, "item")


def chronicle_opening(audience: Audience, every_blow: bool = False) -> Iterator[Block]:
    for info in audience.among([audience.campaign.info]):
        yield Heading(local(info.name), 1)
    yield overview(audience, "characters")
    yield from _titled(_("Between missions"), told(audience, entries_of(audience, ""), every_blow))


def chronicle(audience: Audience, every_blow: bool = False) -> Iterator[Block]:
    yield from chronicle_opening(audience, every_blow)
    for mission in tracked(audience.missions()):
        yield from mission_report(audience, mission, every_blow)


def _squad(audience: Audience, mission: Mission) -> list[CharacterSummary]:
    everyone = audience.game.characters(audience.campaign)
    squad = (character for character in everyone if character.id in mission.squad)
    return sorted(squad, key=lambda character: sort_key(character.name))


def told(audience: Audience, entries: Sequence[Entry], every_blow: bool = False) -> list[Block]:
    """A stretch of the log, as a story or else entry by entry."""
    if every_blow:
        return list(_blow_by_blow(audience, entries))
    return list(map(block_of, story_of(audience, entries)))


def block_of(passage: Passage) -> Block:
    lead = f"{_secret_lead()} {passage.lead}".strip() if passage.secret else passage.lead
    match passage.kind:
        case "evening":
            return Paragraph(passage.text, "caption")
        case "scene":
            return Heading(f"{lead} {passage.text}".strip(), 3)
        case "writing":
            return Writing(passage.text, "secret" if passage.secret else "plain", lead)
    return Paragraph(passage.text, "secret" if passage.secret else "plain", lead)


def _blow_by_blow(audience: Audience, entries: Sequence[Entry]) -> Iterator[Block]:
    for evening, told in groupby(entries, lambda entry: entry.evening):
        yield Heading(capitalised(long_date(evening)), 3)
        for entry in told:
            tick()
            account = audience.tell(entry.fact)
            if isinstance(entry.fact, Note):
                yield block_of(Passage("writing", account.sentence, secret=entry.secret))
            elif entry.secret:
                yield Paragraph(labelled(_("Secret"), account.sentence), "secret")
            else:
                yield Paragraph(
                    account.sentence, "strong item" if account.tone == "accent" else "item"
                )


def _titled(title: str, blocks: Sequence[Block]) -> Sequence[Block]:
    """A section with nothing in it has no heading either."""
    return [Heading(title), *blocks] if blocks else []


def _secret_lead() -> str:
    return labelled(_("Secret"), "").strip()
