"""One mission with all that it uses, for another GM. The party and the log stay behind."""

import re
from collections.abc import Iterable, Sequence

import msgspec

from cyborg_gui.engine.records import Record
from cyborg_gui.exchange.bundle import Bundle, gather, with_pictures
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.mission_uses import MissionUses
from cyborg_gui.play.names import names_of
from cyborg_gui.play.writings import named_in
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.event_references import ids_in_events
from cyborg_gui.story.notebook import entries_with
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.records import Mission, NotebookEntry

_STRING = re.compile(rb'"((?:[^"\\]|\\.)*)"')


def mission_bundle(campaign: Campaign, game: AnyGame, mission: Mission) -> Bundle:
    rules = game.rules
    fights = rules.fights.of_mission(campaign, mission.id)
    in_fights = {place.id for fight in fights for place in fight.places}
    people = (entry.id for entry in campaign.all(NotebookEntry) if entry.figure in in_fights)
    uses = MissionUses(campaign, game, mission)
    ids = [*_entries_of(campaign, game, mission), *people, *uses.entries()]
    records: list[Record] = [mission, *entries_with(campaign, ids), *fights]
    records += [*uses.clocks(), *_own_tables(campaign, uses)]
    return with_pictures(campaign, [*records, *_referred_to(records, _figures(campaign, game))])


def missions_bundle(campaign: Campaign, game: AnyGame) -> Bundle:
    """Every mission and the log, with the tables that they use and all that events bring."""
    bundle = gather(campaign, game, "missions")
    missions = (MissionUses(campaign, game, each) for each in campaign.all(Mission))
    brought: list[Record] = [table for uses in missions for table in _own_tables(campaign, uses)]
    brought += entries_with(campaign, ids_in_events(bundle.records, "entry"))
    foes = set(ids_in_events(bundle.records, "foe"))
    brought += (foe for foe in campaign.all(game.rules.bestiary.kind) if foe.id in foes)
    held = {(record.KIND, record.id) for record in bundle.records}
    added = {key: each for each in brought if (key := (each.KIND, each.id)) not in held}
    more = with_pictures(campaign, list(added.values()))
    bundle.records += more.records
    bundle.pictures |= more.pictures
    return bundle


def _own_tables(campaign: Campaign, uses: MissionUses) -> list[RandomTable]:
    """The shipped ones are in every campaign."""
    return [table for table in uses.tables() if campaign.find(RandomTable, table.id)]


def _figures(campaign: Campaign, game: AnyGame) -> list[Record]:
    rules = game.rules
    kinds = (rules.fights.arena_kind.OPPONENT, rules.bestiary.kind, *rules.material.shelves)
    return [record for kind in kinds for record in campaign.all(kind)]


def _entries_of(campaign: Campaign, game: AnyGame, mission: Mission) -> list[str]:
    """The ids of those that it uses, or that its texts name."""
    names = names_of(campaign, game)
    texts = (text for named in named_in(mission) for text in named.texts)
    targets = (target for text in texts for target in names.targets_in(text, mission.id))
    named = (target.id for target in targets if target.kind == "entry")
    return [*mission.entries, *(id_ for part in mission.parts for id_ in part.entries), *named]


def _referred_to(records: Sequence[Record], candidates: Iterable[Record]) -> list[Record]:
    """The candidates whose id the records hold, then those that these hold, and so on."""
    found: list[Record] = []
    left = list(candidates)
    while records:
        strings = set(_STRING.findall(msgspec.json.encode(records)))
        records = [record for record in left if record.id.encode() in strings]
        left = [record for record in left if record.id.encode() not in strings]
        found += records
    return found
