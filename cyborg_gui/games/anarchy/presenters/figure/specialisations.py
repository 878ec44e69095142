"""A figure's specialisations, and the weapons that each covers."""

from collections.abc import Callable

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.games.anarchy.rules import sheet
from cyborg_gui.games.anarchy.rules.book import Book, Weapon
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Specialisation, with_specialised
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.ui.presenters.choices import named_options
from cyborg_gui.ui.presenters.wizard import Remark


class SpecialisationForm:
    """It asks for a skill, a name and the weapons covered. A subclass gives or sells it."""

    def __init__(self, book: Book, fighter: Fighter) -> None:
        self.book = book
        self.fighter = fighter
        self.verb = _("Add")

    def skills(self) -> dict[str, str]:
        raise NotImplementedError

    def take(self, skill: str, typed: str, fits: tuple[str, ...]) -> None:
        raise NotImplementedError

    def price(self, skill: str) -> Remark | None:
        return None

    def weapons(self, skill: str) -> dict[str, str]:
        """Those of this skill that no specialisation covers yet."""
        uncovered = (each for each in self._weapons_of(skill) if not each.specialised)
        return {each.id: local(each.name) for each in uncovered}

    def is_proposed(self, skill: str) -> bool:
        """A weapon starts ticked if it is the only one that could be meant."""
        return len(self.weapons(skill)) == 1

    def _weapons_of(self, skill: str) -> list[Weapon]:
        return [each for each in self.fighter.weapons if sheet.skill_of(self.book, each) == skill]


class SpecialisationsPresenter(SpecialisationForm):
    def __init__(self, book: Book, fighter: Fighter, save: Callable[[Fighter], object]) -> None:
        super().__init__(book, fighter)
        self._save = save
        self._known = sheet.skills_of(book, fighter)

    def titles(self) -> list[str]:
        return [
            dotted(
                local(self._known[each.skill].name) if each.skill in self._known else "",
                local(each.name) or "+2",
            )
            for each in self.fighter.specialisations
        ]

    def skills(self) -> dict[str, str]:
        """Those that it has come first."""
        owned = names.owned(self.book, self.fighter)
        return {key: local(self._known[key].name) for key in owned} | named_options(self._known)

    def take(self, skill: str, typed: str, fits: tuple[str, ...]) -> None:
        held = (*self.fighter.specialisations, Specialisation(skill, typed.strip()))
        self._save(with_specialised(replace(self.fighter, specialisations=held), fits))

    def remove(self, place: int) -> None:
        """A skill's last specialisation takes its dice off the weapons too."""
        held = list(self.fighter.specialisations)
        skill = held.pop(place).skill
        fighter = replace(self.fighter, specialisations=tuple(held))
        if all(each.skill != skill for each in held):
            weapons = [each.id for each in self._weapons_of(skill)]
            fighter = with_specialised(fighter, weapons, False)
        self._save(fighter)
