"""What the GM has done by hand to a drafted mission."""

from msgspec.structs import replace

from cyborg_gui.core.text import every_form
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.engine.people import BaseOpponent
from cyborg_gui.play.game import AnyGame
from cyborg_gui.scenarios.outlines.casting import checksum
from cyborg_gui.scenarios.outlines.fielding import fight_checksums
from cyborg_gui.scenarios.outlines.records import CLUES, Outline, Part
from cyborg_gui.scenarios.outlines.writing import SECRETS_RANKS
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.dossier import find_part
from cyborg_gui.story.records import Mission, NotebookEntry


def foes_of(campaign: Campaign, game: AnyGame, fight: BaseFight) -> list[BaseOpponent]:
    kind = game.rules.fights.arena_kind.OPPONENT
    found = (campaign.find(kind, place.id) for place in fight.places if not place.player)
    return [foe for foe in found if foe]


def _is_fight_edited(campaign: Campaign, game: AnyGame, outline: Outline, fight: BaseFight) -> bool:
    """To have been fitted to another party is no edit."""
    whole, uncounted = fight_checksums(fight, foes_of(campaign, game, fight))
    if fight.fitted_for == outline.party:
        return whole != outline.fight_checksums[0]
    return uncounted != outline.fight_checksums[1]


def edited_parts(campaign: Campaign, game: AnyGame, outline: Outline) -> set[Part]:
    """Those that are still there, and are no longer as the tables gave them."""
    written = outline.written
    assert written
    mission = campaign.get(Mission, outline.id)

    def is_edited(key: str) -> bool:
        now = find_part(mission, outline.ids[key])
        then = find_part(written.mission, outline.ids[key])
        return bool(
            now and then and now != replace(then, encounters=now.encounters, holds=now.holds)
        )

    clock = campaign.find(Clock, written.clock.id)
    fight = campaign.find(game.rules.fights.kind, outline.ids["fight"])
    found: dict[Part, bool] = {
        "title": mission.title != written.mission.title,
        "clues": any(map(is_edited, CLUES)),
        "clock": clock not in (None, written.clock),
        "fight": fight is not None and _is_fight_edited(campaign, game, outline, fight),
    }
    found |= {part: is_edited(part) for part in outline.shape.scenes}
    for part, rank in SECRETS_RANKS.items():
        paragraphs = (form.split("\n\n")[rank] for form in every_form(written.mission.secrets))
        lines = {line for form in every_form(mission.secrets) for line in form.split("\n")}
        found[part] = sum(each in lines for each in paragraphs) < len(every_form(mission.secrets))
    entries = {entry.id: entry for entry in written.entries}
    for part, role in outline.roles.items():
        if not role.known:
            figure = campaign.find(game.rules.fights.arena_kind.OPPONENT, role.figure)
            is_altered = figure is not None and checksum(figure) != outline.enemy_checksum
            entry = campaign.find(NotebookEntry, role.entry)
            found[part] = is_altered or entry not in (None, entries[role.entry])
    return {part for part, is_so in found.items() if is_so}
