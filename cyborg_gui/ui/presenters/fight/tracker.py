"""One fight in view: its cards, its selection, and how it goes on to the next turn."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Generic, Never, ParamSpec, TypeVar

from msgspec.structs import replace

from cyborg_gui.core.language import _
from cyborg_gui.engine.fight import AnyArena, BaseFight
from cyborg_gui.engine.so_far import health_told
from cyborg_gui.play.action import Reader
from cyborg_gui.play.last_roll import last_roll
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry, Search
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.fight.cards import CardPresenter, SideCards
from cyborg_gui.ui.presenters.fight.selection import Selection
from cyborg_gui.ui.presenters.menu import SEPARATOR, MenuEntry, MenuItem, PlainMenu

if TYPE_CHECKING:
    from cyborg_gui.ui.presenters.fight.summary import Summary

A = TypeVar("A", bound=AnyArena, covariant=True)
P = ParamSpec("P")
_LOG_LINES = 30
_TOPICS_OF_AN_ACTION = ("fight", "chase", "test", "care", "correction")


def _log_of(campaign: Campaign, fight: BaseFight) -> Search:
    """The log of its mission; or the whole log, if that mission was deleted."""
    return Search(mission=fight.mission if campaign.find(Mission, fight.mission) else "")


def last_action(campaign: Campaign, fight: BaseFight) -> list[Entry]:
    """The events that were applied after a roll leave it in view, to be corrected."""
    search = replace(_log_of(campaign, fight), scene=fight.id, topics=_TOPICS_OF_AN_ACTION)
    roll = last_roll(campaign.history)
    if roll and roll.on_top and (told := campaign.log.last_action(replace(search, step=roll.step))):
        return told
    return campaign.log.last_action(search)


class TrackerPresenter(Generic[A]):
    """A game's subclass gives its cards, its selection and its turns."""

    arena: A
    selection: Selection[A]

    def __init__(self, campaign: Campaign, referee: Referee) -> None:
        self.campaign = campaign
        self.referee = referee
        self.on_selected: Callable[[], None] = lambda: None
        """Called when an entry of a menu moved the selection, which is no change of campaign."""
        self._fight_id = ""
        self._party = SideCards()
        self._others = SideCards()

    def load(self, reader: Reader, fight_id: str) -> A:
        raise NotImplementedError

    def first_selection(self) -> Selection[A]:
        """For a fight that has just come into view."""
        raise NotImplementedError

    def card_presenter(
        self, arena: Any, actors: Sequence[str], targets: Sequence[str]
    ) -> CardPresenter[A]:
        raise NotImplementedError

    def click(self, id_: str, adding: bool) -> None:
        self.selection.click(id_, adding)

    def adding_item(self, id_: str) -> MenuItem[Never]:
        """The line of a figure's menu that makes it one target among several."""
        selection = self.selection
        add = self.selecting(selection.aim_at, id_, adding=True)
        return MenuEntry(_("Add to the targets"), add, id_ in selection.targets)

    def summary(self) -> "Summary":
        """Of the fight, once it is over."""
        raise NotImplementedError

    def go_on(self) -> None:
        """To the next phase, narration or pass."""
        raise NotImplementedError

    def go_on_words(self) -> str:
        return _("End phase")

    def go_on_tip(self) -> str:
        """What would be lost by going on now."""
        return ""

    def all_done(self) -> bool:
        """Whether nothing is left but to go on."""
        raise NotImplementedError

    def is_over(self) -> bool:
        return len(self.arena.sides_standing()) < 2

    def started(self) -> None:
        """The GM has just started or resumed the fight."""

    def surprise(self) -> str | None:
        """The side that lies in ambush, if any; ``None`` where the rules know no surprise."""
        return None

    def setup_advice(self) -> str:
        return ""

    @property
    def running(self) -> bool:
        return self.arena.fight.status == "running"

    @property
    def preparing(self) -> bool:
        return self.arena.fight.status == "prepared"

    @property
    def ended(self) -> bool:
        return self.arena.fight.status == "ended"

    def show(self, fight_id: str) -> None:
        """Read the fight again, and move the selection with it."""
        self.arena = self.load(self.campaign, fight_id)
        if fight_id == self._fight_id:
            self.selection.follow(self.arena)
        else:
            self.selection = self.first_selection()
            self._fight_id = fight_id
            self._party.fold_all()
            self._others.fold_all()
        if waiting := self.referee.waiting_action():
            self.selection.resume(waiting)

    def marked(self) -> tuple[Sequence[str], Sequence[str]]:
        """Who acts and who is aimed at. Nobody does in a fight that is not running."""
        if not self.running:
            return (), ()
        waiting = self.referee.waiting_action()
        if waiting and not self.selection.owns(waiting):
            return waiting.cast.actors, waiting.cast.targets
        selection = self.selection
        return selection.actors, () if selection.has_nobody_to_fight else selection.targets

    def cards(self) -> tuple[list[Card], list[Card]]:
        """Of the party's side, and of all the others."""
        arena = self.arena
        rewound = self.referee.rewound()
        if rewound and rewound.find(type(arena.fight), arena.fight.id):
            arena = self.load(rewound, arena.fight.id)
        presenter = self.card_presenter(arena, *self.marked())
        sides = arena.fight.sides
        party = self._party.cards(presenter, sides[:1])
        others = self._others.cards(presenter, sides[1:])
        if told := health_told(self.referee.so_far().accounts()):
            party = [presenter.previewing(card, told) for card in party]
            others = [presenter.previewing(card, told) for card in others]
        return party, others

    def toggle_fold(self, line_id: str) -> None:
        """Show the cards of a side's fallen, or fold them away again."""
        self._party.toggle_fold(line_id)
        self._others.toggle_fold(line_id)

    def log(self) -> list[Entry]:
        return self.campaign.log.latest(_log_of(self.campaign, self.arena.fight), _LOG_LINES)

    def aiming_menu(self, id_: str) -> PlainMenu:
        selection = self.selection
        if not (self.running and selection.actors):
            return []
        return [
            MenuEntry(_("Act with this one"), self.selecting(selection.select, (id_,))),
            MenuEntry(_("Aim at this one"), self.selecting(selection.aim_at, id_)),
            self.adding_item(id_),
            SEPARATOR,
        ]

    def group_of(self, id_: str) -> list[str]:
        """To whom a figure's menu applies: itself first, then those selected with it."""
        group = next((ids for ids in self.groups() if id_ in ids), ())
        return [id_, *(other for other in group if other != id_)]

    def groups(self) -> Sequence[Sequence[str]]:
        return [self.selection.actors]

    def selecting(
        self, change: Callable[P, object], *args: P.args, **kwargs: P.kwargs
    ) -> Callable[[], None]:
        """A command that changes the attack that is set up, then tells the view."""

        def run() -> None:
            actors = self.selection.actors
            change(*args, **kwargs)
            self._carry_to_the_roll(self.selection.actors != actors)
            self.on_selected()

        return run

    def _carry_to_the_roll(self, has_new_actors: bool) -> None:
        """What is shown is what happens: a waiting attack follows its form.

        Selecting another to act puts it on hold, and selecting its actor again brings it back.
        """
        selection = self.selection
        referee = self.referee
        waiting = referee.waiting_action()
        if waiting and selection.owns(waiting):
            if selection.continues(waiting):
                if (changed := selection.amended(waiting)) != waiting:
                    referee.amend(changed)
            else:
                referee.park(forget=not referee.has_thrown)
        elif waiting and has_new_actors:
            referee.park()
        parked = referee.parked_action()
        if parked and selection.owns(parked) and selection.continues(parked):
            referee.resume()
