"""Setting up a fight: its name, its mission, who is surprised, and who joins it."""

from functools import partial
from typing import Literal

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import Text, capitalised
from cyborg_gui.engine.fight import FOES, AnyArena, BaseFight
from cyborg_gui.engine.lineup_in_words import VISIBILITIES, side_name
from cyborg_gui.engine.people import Person, Visibility
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.presenters.menu import FormEntry, Menu, MenuEntry, Submenu


class SetupPresenter:
    MOST_COPIES = 50
    """Of one foe, added at one go."""
    fight: BaseFight

    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._rules = game.rules

    def missions(self) -> dict[str, str]:
        """The latest first."""
        return {each.id: local(each.title) for each in reversed(self._campaign.all(Mission))}

    def surprises(self) -> dict[str, str]:
        sides = {side.id: _("By: {side}", side=side_name(side)) for side in self.fight.sides}
        return {"": _("No surprise")} | sides

    def sides(self) -> dict[str, str]:
        """That foes may join, their usual one first."""
        sides = sorted(self.fight.sides, key=lambda side: side.id != FOES)
        return {side.id: side_name(side) for side in sides}

    def visibilities(self) -> dict[Visibility | None, str]:
        offered: dict[Visibility | None, str] = {None: _("As usual")}
        return offered | {each: capitalised(_(words)) for each, words in VISIBILITIES.items()}

    def edit(self, key: Literal["name", "mission", "surprise"], value: Text) -> None:
        self._rules.fights.edit(self._campaign, self.fight.id, key, value)

    def add_foes(self, foe_id: str, count: int, side: str, visibility: Visibility | None) -> None:
        if foe := self._campaign.find(self._rules.bestiary.kind, foe_id):
            self._rules.fights.add_foes(self._campaign, self.fight.id, foe, count, side, visibility)


def reinforcements(campaign: Campaign, game: AnyGame, arena: AnyArena) -> Menu[BaseFight]:
    """Foes for the fight, or a character who is not in it. With no such character, no menu."""

    def join(character: Person) -> None:
        game.rules.fights.join(campaign, arena.fight.id, character.id)

    absent = [
        MenuEntry(local(character.name), partial(join, character))
        for character in game.rules.roster.everyone(campaign)
        if character.in_service and character.id not in arena.places
    ]
    if not absent:
        return []
    return [FormEntry(_("Add foes…"), arena.fight), Submenu(_("Add a character"), absent)]
