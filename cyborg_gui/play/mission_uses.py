"""The random tables and the clocks that a mission uses."""

import re
from collections.abc import Iterable, Iterator, Sequence

from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.text import Text, every_form
from cyborg_gui.engine.events import InWords, Reminder
from cyborg_gui.engine.records import Record, parts_of
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.names import names_of
from cyborg_gui.play.random_tables import callable_tables, find_table, name_key
from cyborg_gui.play.writings import named_in
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.clocks import Clock, clocks_of
from cyborg_gui.story.event_references import events_of, ids_in_events
from cyborg_gui.story.notebook import entries_used_by, entries_with
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.records import Mission

_CALL = re.compile(r"\[\[([^\[\]|\\\n]+)")


class MissionUses:
    """By its events, its fights' events, its texts and those of its people, in any language."""

    def __init__(self, campaign: Campaign, game: AnyGame, mission: Mission) -> None:
        self._campaign = campaign
        self._mission = mission
        self._holders: list[Record] = [
            mission,
            *game.rules.fights.of_mission(campaign, mission.id),
        ]
        self._setting = game.rules.setting(campaign)
        self._forms = list(dict.fromkeys(f for text in self._texts() for f in every_form(text)))
        names = names_of(campaign, game)
        self._targets = [t for form in self._forms for t in names.targets_in(form, mission.id)]

    def clocks(self) -> list[Clock]:
        """Its own, then those of the campaign that it moves, waits for or names."""
        own = (clock.id for clock in clocks_of(self._campaign, self._mission.id))
        ids = [*own, *ids_in_events(self._holders, "clock"), *_ids(self._targets, "clock")]
        found = (self._campaign.find(Clock, id_) for id_ in dict.fromkeys(ids))
        return [clock for clock in found if clock]

    def tables(self) -> list[RandomTable]:
        """With those that they call in turn. The shipped ones are among them."""
        waiting = [*ids_in_events(self._holders, "table"), *_ids(self._targets, "table")]
        by_name = callable_tables(self._campaign, self._setting)

        def called_in(forms: Iterable[str]) -> list[str]:
            keys = (name_key(name) for form in forms for name in _CALL.findall(form))
            return [by_name[key].id for key in keys if key in by_name]

        waiting += called_in(self._forms)
        found: dict[str, RandomTable] = {}
        for id_ in waiting:  # It grows on the way.
            table = find_table(self._campaign, id_)
            if table and id_ not in found:
                found[id_] = table
                waiting += called_in(form for row in table.rows for form in every_form(row.text))
        return list(found.values())

    def entries(self) -> list[str]:
        """The ids of those that its events bring."""
        return ids_in_events(self._holders, "entry")

    def _texts(self) -> Iterator[Text]:
        entries = entries_with(self._campaign, sorted(entries_used_by(self._mission)))
        for record in (self._mission, *entries):
            yield from (text for named in named_in(record) for text in named.texts)
        for holder in self._holders:
            yield from (each.text for each in parts_of(events_of(holder), Reminder))
            yield from (each.text for each in parts_of(events_of(holder), InWords))
        yield from (clock.stakes for clock in clocks_of(self._campaign, self._mission.id))


def _ids(targets: Sequence[Target], kind: str) -> list[str]:
    return [target.id for target in targets if target.kind == kind]
