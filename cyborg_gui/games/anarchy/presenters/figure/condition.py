"""How hurt a figure is, and what the GM can do about it outside an attack."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, labelled, local, ngettext
from cyborg_gui.core.text import capitalised, dotted, signed
from cyborg_gui.engine.fields import Number
from cyborg_gui.engine.totals import Total
from cyborg_gui.games.anarchy.fields.figures import MONITOR
from cyborg_gui.games.anarchy.play.fights import Stabilise
from cyborg_gui.games.anarchy.rules import damage, limits, sheet
from cyborg_gui.games.anarchy.rules.book import Book, Monitor
from cyborg_gui.games.anarchy.rules.fighters import Condition, Fighter, Runner
from cyborg_gui.games.anarchy.wording import condition, names, overviews
from cyborg_gui.play.moves import make_move
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.conditions import NewCondition, condition_entries
from cyborg_gui.ui.presenters.menu import MenuEntry, PlainMenu

DICE = Number[Book, NewCondition]("modifier", N_("Dice added to every pool"), limits.MODIFIER)
_SIGHTS = {
    "low_light": N_("low-light sight"),
    "thermal": N_("thermal sight"),
    "ultrasound": N_("ultrasound sight"),
}
"""Worded to stand with no label."""


class MonitorState(Struct, frozen=True):
    """A condition monitor as its boxes are drawn: in groups, each of which costs a die."""

    taken: int = 0
    boxes: int = 1
    group: int = sheet.BOXES_A_DIE
    tips: tuple[str, ...] = ()
    """How its size and the wound penalty come about."""

    def penalty_at(self, box: int) -> str:
        """Written in the last box of each group."""
        dice, rest = divmod(box + 1, self.group)
        return "" if rest else signed(-dice)

    def after_click(self, box: int) -> "MonitorState":
        """A click fills it up to that box, or empties the last one that is filled."""
        return replace(self, taken=box if box + 1 == self.taken else box + 1)


def track(book: Book, fighter: Fighter, monitor: Monitor) -> MonitorState:
    size = sheet.boxes_total(book, fighter, monitor)
    tips = [labelled(_("Boxes"), names.explained(size))]
    if wounds := sheet.wound_terms(book, fighter):
        tips.append(labelled(_("Dice"), names.explained(Total.of(*wounds))))
    return MonitorState(MONITOR[monitor].read(book, fighter), size.value, tips=tuple(tips))


def built_in(book: Book, fighter: Fighter, in_full: bool) -> str:
    """What its entries make of its natural armour and its wounds.

    ``in_full``: with all that a runner's sheet has no input for, where it is not the usual.
    """
    natural = sheet.natural_total(book, fighter)
    ignored = sheet.bonus(fighter, "ignored_wounds")
    parts = []
    if natural.terms[1:] or (in_full and natural.value):
        parts.append(f"{_('natural armour')}\u00a0{natural.value}")
    if ignored > 0:
        parts.append(ngettext("ignores {n} wound die", "ignores {n} wound dice", ignored))
    if in_full and fighter.firewall:
        parts.append(f"{_('firewall')}\u00a0{fighter.firewall}")
    if in_full and fighter.sight != "normal":
        parts.append(_(_SIGHTS[fighter.sight]))
    return capitalised(dotted(*parts))


def natural_armour_terms(book: Book, fighter: Fighter) -> str:
    natural = sheet.natural_total(book, fighter)
    return names.explained(natural) if natural.terms[1:] else ""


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
