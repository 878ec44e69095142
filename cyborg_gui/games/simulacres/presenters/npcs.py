"""An NPC's grade, and making one from a grade in a few clicks."""

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.fields import OneOf
from cyborg_gui.engine.shortlist import shortlist
from cyborg_gui.games.simulacres.fields.figures import QUICK, SCORE
from cyborg_gui.games.simulacres.play import party
from cyborg_gui.games.simulacres.rules.beings import Npc
from cyborg_gui.games.simulacres.rules.book import ENERGIES, Book
from cyborg_gui.games.simulacres.rules.full_sheet import with_full_sheet
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from cyborg_gui.ui.presenters.choices import named_options

FULL_SHEET = ""
_NO_GRADE = "own"


def _grade_of(book: Book, npc: Npc) -> str:
    """A quick NPC whose scores the GM changed is of no grade that is offered."""
    if npc.quick is None:
        return FULL_SHEET
    return next((id_ for id_, quick in book.grades.items() if quick == npc.quick), _NO_GRADE)


def _with_grade(book: Book, npc: Npc, grade: str) -> Npc:
    if grade == FULL_SHEET:
        return with_full_sheet(book, npc)
    return party.with_grade(book, npc, grade)


GRADE = OneOf[Book, Npc, str](
    "grade",
    N_("Kind"),
    names.GRADES | {FULL_SHEET: N_("full sheet")},
    get=_grade_of,
    put=_with_grade,
)
QUICK_SCORES = (*QUICK, *(SCORE[energy] for energy in ENERGIES))


class QuickNpc:
    """What the popover offers, what it starts with, and the NPC that its answers make."""

    FIRST_GRADE = "average"

    def __init__(self, campaign: Campaign, dice: Dice) -> None:
        self._campaign = campaign
        self._book = book = book_of(campaign)
        self.suggested_name = party.ROSTER.suggest_name(campaign, dice, ())
        self.grades = GRADE.options(book)
        del self.grades[FULL_SHEET]
        self.weapons = shortlist(book, named_options(book.weapons, _("No weapon")), book.weapons)

    def made(self, name: str, grade: str, weapon: str) -> Npc:
        name = name.strip() or self.suggested_name
        npc = party.quick_npc(self._book, new_id(), name, grade, weapon)
        return replace(npc, gender=party.ROSTER.gender_of(self._campaign, name))
