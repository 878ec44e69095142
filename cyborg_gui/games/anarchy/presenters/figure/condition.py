"""How hurt a figure is, and what the GM can do about it outside an attack."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import N_, labelled, local
from cyborg_gui.core.text import dotted, signed
from cyborg_gui.engine.fields import Number
from cyborg_gui.games.anarchy.fields.figures import MONITOR
from cyborg_gui.games.anarchy.play.fights import Stabilise
from cyborg_gui.games.anarchy.rules import damage, limits, sheet
from cyborg_gui.games.anarchy.rules.book import Book, Monitor
from cyborg_gui.games.anarchy.rules.fighters import Condition, Fighter, Runner
from cyborg_gui.games.anarchy.wording import condition, overviews
from cyborg_gui.play.moves import make_move
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.conditions import NewCondition, condition_entries
from cyborg_gui.ui.presenters.menu import MenuEntry, PlainMenu

DICE = Number[Book, NewCondition]("modifier", N_("Dice added to every pool"), limits.MODIFIER)


class MonitorState(Struct, frozen=True):
    """A condition monitor as its boxes are drawn: in groups, each of which costs a die."""

    taken: int = 0
    boxes: int = 1
    group: int = sheet.BOXES_A_DIE

    def penalty_at(self, box: int) -> str:
        """Written in the last box of each group."""
        dice, rest = divmod(box + 1, self.group)
        return "" if rest else signed(-dice)

    def after_click(self, box: int) -> "MonitorState":
        """A click fills it up to that box, or empties the last one that is filled."""
        return replace(self, taken=box if box + 1 == self.taken else box + 1)


def track(book: Book, fighter: Fighter, monitor: Monitor) -> MonitorState:
    return MonitorState(MONITOR[monitor].read(book, fighter), sheet.boxes(book, fighter, monitor))


class State(Struct, frozen=True):
    text: str
    tone: str
    bleeding: bool
    """It is dying, and nobody has stabilised it."""


def state_of(book: Book, fighter: Fighter) -> State:
    """In the tone of the gravest thing that is wrong."""
    badges = condition.badges(book, fighter)
    return State(
        dotted(*(text for text, _tone in badges)),
        badges[0][1] if badges else "muted",
        damage.is_bleeding(book, fighter),
    )


def as_runner(fighter: Fighter) -> Runner | None:
    """Only a runner has Anarchy points."""
    return fighter if isinstance(fighter, Runner) else None


def armour_menu(book: Book, fighter: Fighter, save: Callable[[Fighter], object]) -> PlainMenu:
    """A new armour has no wear."""
    return [
        MenuEntry(
            labelled(local(armour.name), overviews.describe(armour)),
            partial(save, replace(fighter, armour=armour.rating, wear=0)),
        )
        for armour in book.armours.values()
    ]


def with_condition(fighter: Fighter, new: NewCondition) -> Fighter:
    added = Condition(new.name, new.modifier, new.secret)
    return replace(fighter, conditions=(*fighter.conditions, added))


def lifting_entries(fighter: Fighter, save: Callable[[Fighter], object]) -> list[MenuEntry]:
    return condition_entries(
        fighter.conditions, lambda kept: save(replace(fighter, conditions=kept))
    )


def stabilise(campaign: Campaign, fighter: Fighter) -> None:
    make_move(campaign, Stabilise(fighter.id))
