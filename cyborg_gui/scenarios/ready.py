"""The missions that ship ready to play, each as a GM's own export of it would be."""

from pathlib import Path

from msgspec import Struct

from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.model import plain_text
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.resources import resource
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.exchange.bundle import Bundle
from cyborg_gui.exchange.json_file import JsonFile
from cyborg_gui.forecast.following_party import fit_all
from cyborg_gui.play.arrivals import same_name
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from cyborg_gui.story.records import Mission


class ReadyMission(Struct, frozen=True):
    path: Path
    mission: Mission
    fights: tuple[BaseFight, ...]

    @property
    def pitch(self) -> str:
        """The first paragraph of the GM's text, which gives nothing away."""
        return plain_text(parse(local(self.mission.secrets))[:1])

    def copy_in(self, campaign: Campaign) -> Mission | None:
        """The latest that the campaign has of it, even if renamed."""
        return next(filter(self.is_source_of, reversed(campaign.all(Mission))), None)

    def is_source_of(self, mission: Mission) -> bool:
        titles = mission.title, *mission.former_names
        return any(same_name(title, self.mission.title) for title in titles)


def ready_missions(game: AnyGame) -> list[ReadyMission]:
    """In the order in which they are played."""
    found = []
    for path in sorted(resource(game.id, "missions").glob("*.json")):
        records = _read(game, path, path.read_bytes()).records
        mission = next(record for record in records if isinstance(record, Mission))
        fights = tuple(record for record in records if isinstance(record, BaseFight))
        found.append(ReadyMission(path, mission, fights))
    return found


def add_ready(
    campaign: Campaign, game: AnyGame, ready: ReadyMission, dice: Dice, recruits: int = 0
) -> str:
    """With so many random characters, and its fights fitted to the party. Gives its id.

    People and foes that the campaign already has stay as play left them.
    """
    id_ = new_id()
    # All that is the mission's alone has an id that begins with the mission's own.
    content = ready.path.read_bytes().replace(f'"{ready.mission.id}'.encode(), f'"{id_}'.encode())
    records = _read(game, ready.path, content).records
    roster = game.rules.roster
    with campaign.transaction():
        if recruits:
            roster.enlist(campaign, roster.random_squad(campaign, dice, recruits))
        with campaign.change(lambda: _("Add {name}", name=local(ready.mission.title))) as change:
            change.put(*(each for each in records if not campaign.find(type(each), each.id)))
            fit_all(
                campaign, game, [each for each in records if isinstance(each, BaseFight)], change
            )
    return id_


def _read(game: AnyGame, path: Path, content: bytes) -> Bundle:
    return JsonFile(content, path.name).bundle(game)
