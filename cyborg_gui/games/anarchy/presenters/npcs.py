"""Making an NPC in a few clicks, from one grade and the skills that it is good at."""

from collections.abc import Iterable

from msgspec.structs import replace

from cyborg_gui.core.language import _
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.anarchy.play.team import ROSTER, self_contained
from cyborg_gui.games.anarchy.rules import creation, sheet
from cyborg_gui.games.anarchy.rules.fighters import Npc
from cyborg_gui.games.anarchy.rules.pools import DIFFICULTIES
from cyborg_gui.games.anarchy.tables import book_of, equipped
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from cyborg_gui.ui.presenters.choices import named_options


class QuickNpc:
    """What the popover offers, what it starts with, and the NPC that its answers make."""

    FIRST_GRADE = 6
    FIRST_METATYPE = "human"
    FIRST_SKILL = "close_combat"

    def __init__(self, campaign: Campaign, dice: Dice) -> None:
        self.book = book = book_of(campaign)
        self.suggested_name = ROSTER.suggest_name(campaign, dice, ())
        self.grades = {pool: f"{pool}D" for pool in DIFFICULTIES}
        self.weapons = named_options(book.weapons, _("No weapon"))
        self.skills = named_options(book.skills)

    def skill_for(self, weapon: str) -> str:
        """Whoever is given a weapon knows how to use it."""
        return sheet.skill_of(self.book, self.book.weapons[weapon]) if weapon else ""

    def made(
        self, name: str, grade: int, metatype: str, weapon: str, armour: int, skills: Iterable[str]
    ) -> Npc:
        name = name.strip() or self.suggested_name
        npc = replace(creation.quick_npc(new_id(), name, grade, skills, metatype), armour=armour)
        return self_contained(self.book, equipped(self.book, npc, [weapon] if weapon else []))
