"""The players' characters: listing, inventing, enlisting, retiring and deleting them."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Generic, TypeVar

import msgspec
from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.core.nouns import gender_of_given_name
from cyborg_gui.core.text import Gender, sort_key
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.people import BaseCharacter, Mustered
from cyborg_gui.engine.records import edited
from cyborg_gui.play.action import Reader
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from cyborg_gui.story.missions import current_mission
from cyborg_gui.story.records import Mission, NotebookEntry

C = TypeVar("C", bound=BaseCharacter, covariant=True)


def gendered(lists: Mapping[str, Sequence[str]]) -> dict[str, Gender]:
    """The names of a table, which lists them under ``men``, ``women`` and ``names`` for either."""
    genders: dict[str, Gender] = {"names": "", "men": "masculine", "women": "feminine"}
    pairs = ((name, gender) for key, gender in genders.items() for name in lists.get(key, ()))
    return dict(sorted(pairs, key=lambda pair: sort_key(pair[0])))


def in_order(characters: Iterable[C]) -> list[C]:
    """As the roster lists them: those in service first, then by name."""
    return sorted(characters, key=lambda c: (not c.in_service, sort_key(local(c.name))))


class Roster(Generic[C]):
    """The characters of one game, in whichever campaign it is handed."""

    def __init__(
        self,
        kind: type[C],
        names: Callable[[Campaign], Mapping[str, Gender]],
        invent: Callable[[Campaign, Dice, str, str, int], C],
        mustered: type[Mustered] = Mustered,
    ) -> None:
        """``names`` gives those that suit a campaign, each with its gender.

        ``invent`` makes a random, legal character from an id, a name and its past missions.
        """
        self.kind = kind
        self._names = names
        self._invent = invent
        self._mustered = mustered

    def everyone(self, campaign: Campaign) -> list[C]:
        return in_order(campaign.all(self.kind))

    def party(self, campaign: Campaign) -> list[C]:
        """Those on the mission under way, in the order in which screens list them."""
        return in_order(self.squad_of(campaign, campaign.info.mission))

    def squad_of(self, campaign: Reader, mission_id: str) -> list[C]:
        """The mission's characters who are in service; if it has none, everyone in service."""
        mission = campaign.find(Mission, mission_id)
        named = [campaign.find(self.kind, id_) for id_ in (mission.squad if mission else ())]
        squad = [character for character in named if character and character.in_service]
        return squad or [character for character in campaign.all(self.kind) if character.in_service]

    def on_mission(self, campaign: Reader, mission: Mission) -> list[C]:
        """Those in service who went; everyone, if it names nobody."""
        return [
            c
            for c in self.squad_of(campaign, mission.id)
            if c.id in mission.squad or not mission.squad
        ]

    def names_taken(self, campaign: Campaign) -> set[str]:
        """The characters', and those of the notebook's people, whole and word by word."""
        people = [local(each.name) for each in campaign.all(NotebookEntry) if each.kind == "person"]
        words = (word for name in people for word in name.split())
        return {*(local(character.name) for character in campaign.all(self.kind)), *people, *words}

    def suggest_name(self, campaign: Campaign, dice: Dice, taken: Collection[str]) -> str:
        names = list(self._names(campaign))
        free = [
            name
            for name in names
            if name not in taken and not any(word in taken for word in name.split())
        ]
        name = dice.choice(free or names)
        while name in taken:
            name = f"{dice.choice(names)}-{dice.randint(2, 999)}"
        return name

    def gender_of(self, campaign: Campaign, name: str) -> Gender:
        """None, unless it is or begins with one of the names on offer, or a common given name."""
        names = self._names(campaign)
        first = name.partition(" ")[0].rstrip("-0123456789")
        return names.get(name) or names.get(first) or gender_of_given_name(first)

    def random_squad(
        self,
        campaign: Campaign,
        dice: Dice,
        count: int,
        names: Sequence[str] = (),
        missions: int = 0,
    ) -> list[C]:
        """Not yet enlisted. Those without a name are given one."""
        taken = self.names_taken(campaign) | set(names)
        squad: list[C] = []
        for name in [*names, *[""] * count][:count]:
            # Drawn even if it is not needed, so that a name given never moves the dice.
            suggested = self.suggest_name(campaign, dice, taken)
            chosen = name or suggested
            taken.add(chosen)
            character = self.newcomer(campaign, dice, chosen, missions, squad)
            gender = character.gender or self.gender_of(campaign, chosen)
            squad.append(replace(character, gender=gender))
        return squad

    def newcomer(
        self, campaign: Campaign, dice: Dice, name: str, missions: int, squad: Sequence[C]
    ) -> C:
        """One more for a random ``squad``. A game may override it, to give each its own role."""
        return self._invent(campaign, dice, new_id(), name, missions)

    def pregenerate(
        self, campaign: Campaign, dice: Dice, count: int, names: Sequence[str], missions: int
    ) -> list[C]:
        """Each id comes from the character's figures, so that a seed always gives the same file."""
        import hashlib

        squad = [
            replace(c, id="") for c in self.random_squad(campaign, dice, count, names, missions)
        ]
        return [
            replace(c, id=hashlib.sha256(msgspec.json.encode(c)).hexdigest()[:21]) for c in squad
        ]

    def enlist(
        self, campaign: Campaign, characters: Sequence[BaseCharacter], draft_key: str = ""
    ) -> None:
        """They join the mission under way, if there is one."""
        with campaign.change() as change:
            change.put(*characters)
            change.log(self._mustered("enlisted", tuple(c.who for c in characters)))
            if (mission := current_mission(campaign)) and mission.squad:
                change.put(replace(mission, squad=(*mission.squad, *(c.id for c in characters))))
            if draft_key:
                change.drafts[draft_key] = None

    def set_retired(self, campaign: Campaign, character: BaseCharacter, retired: bool) -> None:
        with campaign.change() as change:
            change.put(edited(character, retired=retired))
            change.log(self._mustered("retired" if retired else "recalled", (character.who,)))

    def delete(self, campaign: Campaign, character: BaseCharacter) -> None:
        """Fights and missions pass over one who is gone, and the log keeps the name."""
        with campaign.change() as change:
            change.delete(character)
            change.log(self._mustered("deleted", (character.who,)))
