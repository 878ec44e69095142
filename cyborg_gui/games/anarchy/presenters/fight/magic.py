"""What a mage, or a spirit, can do in a fight apart from casting."""

from functools import partial
from typing import Literal, TypeAlias

from cyborg_gui.core.language import N_, _
from cyborg_gui.games.anarchy.play.fights import FIGHTS
from cyborg_gui.games.anarchy.play.following import spirit_of
from cyborg_gui.games.anarchy.presenters.declarations import Declarations
from cyborg_gui.games.anarchy.presenters.summoning import spirit_entries
from cyborg_gui.games.anarchy.rules import counterspell, deeds, spirits
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import Opponent
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.play.material import named
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.menu import SEPARATOR, FormEntry, Menu, MenuEntry

MagicForm: TypeAlias = Literal["summoning"]


def _warned(text: str, why: str) -> str:
    return f"{text} ({why})" if why else text


class MagicMenu:
    def __init__(self, campaign: Campaign, referee: Referee, arena: Battlefield, id_: str) -> None:
        self._campaign = campaign
        self._referee = referee
        self._arena = arena
        self._figure = arena.figures[id_]

    @property
    def _spirit(self) -> Opponent | None:
        """Itself, or the one that serves it."""
        figure = self._figure
        if isinstance(figure, Opponent) and spirits.is_bound(self._arena.book, figure):
            return figure
        return spirit_of(self._campaign, figure)

    @property
    def _is_mage(self) -> bool:
        return counterspell.is_trained(self._figure) or spirits.is_trained(self._figure)

    @property
    def is_of_use(self) -> bool:
        return self._is_mage or self._spirit is not None

    def items(self) -> Menu[MagicForm]:
        """A spirit has only its own lines. One with no rank is warned."""
        spirit = self._spirit
        of_its_spirit = spirit_entries(self._campaign, spirit) if spirit else []
        if spirit is self._figure and not self._is_mage:
            return of_its_spirit
        untrained = "" if spirits.is_trained(self._figure) else _("no rank")
        return [
            FormEntry(_warned(_("Summon a spirit…"), untrained), "summoning"),
            self._preparing(),
            SEPARATOR,
            *of_its_spirit,
        ]

    def countering(self) -> list[MenuEntry]:
        """While a spell waits, anyone but its caster may try."""
        declarations = Declarations(self._campaign, self._referee)
        counter = declarations.counter_of(self._figure.id)
        if counter is None:
            return []
        return [MenuEntry(counter.words, partial(declarations.declare, counter), counter.made)]

    def prepare_counterspell(self) -> None:
        reaction = named(N_("Counterspell"))
        FIGHTS.move(self._campaign, self._arena.fight.id, deeds.prepare, self._figure.id, reaction)

    def _preparing(self) -> MenuEntry:
        why = _("no rank")
        if counterspell.is_trained(self._figure):
            why = names.objection(deeds.why_not_act(self._arena, self._figure.id))
        return MenuEntry(_warned(_("Prepare a counterspell"), why), self.prepare_counterspell)
