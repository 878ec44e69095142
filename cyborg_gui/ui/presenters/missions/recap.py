"""Where the table had got to: what happened last time, and how things stand."""

from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.blocks import Block, Paragraph, Writing, as_markdown
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import Text, dotted
from cyborg_gui.play.game import AnyGame
from cyborg_gui.reports.recap import last_evening
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry
from cyborg_gui.story.clock_standing import standing_of
from cyborg_gui.story.clocks import clocks_at_hand
from cyborg_gui.story.dossier import open_clues
from cyborg_gui.story.missions import current_mission
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.presenters.text_rows import RowText, TextRow


class RecapPage(Struct, frozen=True):
    mission: str
    mission_id: str
    briefing: Text
    entries: list[Entry]
    """All those of the last evening."""
    sections: dict[str, list[TextRow]]
    """By title. None is empty."""


def recap_page(campaign: Campaign, game: AnyGame) -> RecapPage:
    """Of the mission under way or, failing that, of the one last played."""
    recap = last_evening(campaign)
    mission = current_mission(campaign) or (recap.mission if recap else None)
    sections = {
        title: [TextRow("", (RowText(line, size=14),)) for line in lines]
        for title, lines in _standing(campaign, game, mission).items()
        if lines
    }
    entries = recap.entries if recap else []
    if mission is None:
        return RecapPage("", "", "", entries, sections)
    return RecapPage(local(mission.title), mission.id, mission.briefing, entries, sections)


class RecapText(Struct, frozen=True):
    markdown: str
    secret: bool = False


def recap_story(campaign: Campaign, game: AnyGame, entries: list[Entry]) -> list[RecapText]:
    """What may be read out, with each secret apart: as a quote it would look like the opposite."""
    from cyborg_gui.reports.read_aloud import read_aloud

    texts = []
    for secret, blocks in groupby(read_aloud(campaign, game, entries), _is_secret):
        unquoted = (replace(each, look="plain") if secret else each for each in blocks)
        texts.append(RecapText(as_markdown(unquoted), secret))
    if texts:
        return texts
    if entries:
        return [RecapText(_("Only dice were rolled: see the blow-by-blow."))]
    return [RecapText(_("Nothing has happened yet."))]


def _is_secret(block: Block) -> bool:
    return isinstance(block, Paragraph | Writing) and block.look == "secret"


def _standing(campaign: Campaign, game: AnyGame, mission: Mission | None) -> dict[str, list[str]]:
    squad = [
        character
        for character in game.characters(campaign)
        if (character.id in mission.squad if mission else character.active)
    ]
    fights = game.encounters(campaign, mission.id) if mission else []
    clocks = clocks_at_hand(campaign, mission.id if mission else "")
    urgent = game.urgencies(campaign)
    party = (dotted(character.name, character.condition) for character in squad)
    return {
        _(game.words.party): [line for line in party if line not in urgent],
        _("Time is running out"): urgent,
        _("Clocks"): [standing_of(campaign, clock).in_full for clock in clocks],
        _("Open clues"): [local(clue.title) for clue in open_clues(mission)] if mission else [],
        _(game.words.encounters): [dotted(fight.name, fight.summary) for fight in fights],
    }
