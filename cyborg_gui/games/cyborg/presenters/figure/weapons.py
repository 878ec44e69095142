"""A figure's weapons, with its fist and the butt of its gun, and their ammunition."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.text import dotted, percent, sort_key
from cyborg_gui.engine.fields import EntryForm
from cyborg_gui.games.cyborg.fields.entries import CHANCE, FOE_WEAPON_FORM, LOADED, WEAPON_FORM
from cyborg_gui.games.cyborg.play import bestiary, by_hand
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import Book, Weapon
from cyborg_gui.games.cyborg.rules.fighters import Fighter, Foe, armed_with, without_weapon
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.grid import Cell, CellValue, Column, NumberInput
from cyborg_gui.ui.presenters.lists import CarriedPresenter
from cyborg_gui.ui.presenters.menu import MenuEntry, PlainMenu, Submenu

_CHANCE_COLUMN = 1
_BUTTON = Column(width=34)


class WeaponsPresenter(CarriedPresenter[Fighter, Weapon]):
    """``in_play``: the figure has ammunition to keep track of, unlike an entry of the bestiary."""

    def __init__(self, campaign: Campaign, title: str, in_play: bool = True) -> None:
        super().__init__(title)
        self._campaign = campaign
        self._in_play = in_play
        self._attacks: Sequence[Weapon] = ()

    def carried(self, figure: Fighter) -> tuple[Weapon, ...]:
        return figure.weapons

    def carrying(self, figure: Fighter, things: tuple[Weapon, ...]) -> Fighter:
        return replace(figure, weapons=things)

    def show(self, figure: Fighter) -> None:
        super().show(figure)
        self._attacks = sheet.attacks(book_of(self._campaign), figure)

    @property
    def of_foe(self) -> bool:
        return isinstance(self.figure, Foe)

    def entry_form(self) -> EntryForm[Book, Weapon]:
        return EntryForm(Weapon, FOE_WEAPON_FORM if self.of_foe else WEAPON_FORM)

    def columns(self) -> Sequence[Column]:
        words = Column(width=158), Column(width=54), Column(width=0, stretch=True)
        ammunition = (Column(width=53), Column(width=38), _BUTTON) if self._in_play else ()
        return *words, *ammunition, _BUTTON, _BUTTON

    def row_count(self) -> int:
        return len(self._attacks)

    def cells(self, row: int) -> Sequence[Cell]:
        weapon = self._attacks[row]
        carried = row < len(self.things)
        rate = ngettext("{n} round", "{n} rounds", weapon.rate) if weapon.rate > 1 else ""
        traits = dotted(_("factor {f}", f=weapon.factor), names.weapon_traits(weapon), rate)
        cells = [
            Cell(names.weapon(weapon), bold=carried),
            self._chance(weapon, carried),
            Cell(f"  {traits}", tone="muted", small=True),
        ]
        if carried:
            cells += _ammunition(weapon) if self._in_play else []
            cells.append(Cell(name=_("Edit the weapon"), button="edit"))
            cells.append(Cell(name=_("Remove the weapon"), button="close"))
        return cells

    def _chance(self, weapon: Weapon, carried: bool) -> Cell:
        """A foe's percentages are given, and a cyborg's are derived."""
        chance = sheet.weapon_skill(book_of(self._campaign), self.figure, weapon)
        if self.of_foe and carried:
            given = NumberInput(chance.terms[0].value, *CHANCE.limits)
            return Cell(input=given, name=f"{names.weapon(weapon)}, {CHANCE.label}")
        return Cell(percent(chance.value), tip=names.explained(chance), bold=carried, align="right")

    def edit(self, row: int, column: int, value: CellValue) -> None:
        field = CHANCE if column == _CHANCE_COLUMN else LOADED
        self.update(field.write(book_of(self._campaign), self.things[row], int(value)))

    def press(self, row: int, column: int) -> None:
        weapon = self.things[row]
        match self.cells(row)[column].button:
            case "edit":
                self.open_editor(weapon)
            case "close":
                self.save(without_weapon(self.figure, weapon))
            case "reload" if weapon.spent:
                by_hand.reload(self._campaign, self.figure, weapon)

    def add_menu(self) -> PlainMenu:
        catalogue = book_of(self._campaign).weapons.values()
        ranged: list[MenuEntry] = []
        melee: list[MenuEntry] = []
        for weapon in sorted(catalogue, key=lambda weapon: sort_key(local(weapon.name))):
            entry = MenuEntry(dotted(local(weapon.name), weapon.factor), partial(self._arm, weapon))
            (melee if weapon.reach == "melee" else ranged).append(entry)
        return [
            Submenu(_("Ranged weapons"), ranged),
            Submenu(_("Melee weapons"), melee),
            MenuEntry(_("Something else…"), self._invent),
        ]

    def _arm(self, weapon: Weapon) -> None:
        self.save(armed_with(self.figure, weapon))

    def _invent(self) -> None:
        armed = armed_with(self.figure, bestiary.blank_weapon(natural=self.of_foe))
        self.save(armed)
        self.open_editor(armed.weapons[-1])


def _ammunition(weapon: Weapon) -> list[Cell]:
    if weapon.magazine is None:
        return [Cell()] * 3
    loaded = NumberInput(weapon.loaded or 0, 0, weapon.magazine)
    return [
        Cell(input=loaded, name=f"{names.weapon(weapon)}, {LOADED.label}"),
        Cell(f"/ {weapon.magazine}", tone="muted"),
        Cell(name=_("Reload"), button="reload", tone="plain" if weapon.spent else "faint"),
    ]
