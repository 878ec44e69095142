"""The sixteen scores and the talents: shown, or typed."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.simulacres.rules import creation, limits, sheet
from cyborg_gui.games.simulacres.rules.beings import Being, Hero
from cyborg_gui.games.simulacres.rules.book import LEVELS, SCORES, Profession, Talent
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from cyborg_gui.ui.kit.fields import ChoiceField, LineField, NumberField
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import column, grid, row, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.tiles import StatTile
from cyborg_gui.ui.presenters.choices import named_options
from cyborg_gui.ui.roster.lists import RankList


def score_rows(make: Callable[[str], QWidget]) -> QLayout:
    """Components and means, over domains and energies."""
    groups = [
        (
            column(caption(_(title)), grid([make(key) for key in keys], len(keys), 3), gap=1),
            len(keys),
        )
        for title, keys in names.SCORE_GROUPS.items()
    ]
    return column(row(*groups[:2], gap=10), row(*groups[2:], gap=10), gap=3)


class ScoreTiles(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._tiles = {key: StatTile(46) for key in SCORES}
        for tile in self._tiles.values():
            tile.setEnabled(False)
        self.setLayout(score_rows(self._tiles.__getitem__))

    def show_value(self, being: Being) -> None:
        for key, tile in self._tiles.items():
            tile.show_figure(names.score(key), str(sheet.score(being, key)))


def score_field(form: Form[Any], key: str) -> QWidget:
    return titled(names.score(key), form.item(NumberField(*limits.SCORE), "stats", key))


def talent_list(campaign: Campaign, note: str = "") -> RankList:
    def level_field(name: str) -> ChoiceField[int]:
        return ChoiceField({level: names.level(level) for level in LEVELS}, name)

    return RankList(
        _("Talents"),
        "bought",
        lambda being: sheet.talents_of(book_of(campaign), being),
        level_field,
        0,
        note,
    )


class TradeFields(QWidget):
    """A profession's name and its four talents."""

    edited = Signal(object)

    def __init__(self, campaign: Campaign, draft: bool = False) -> None:
        super().__init__()
        self._campaign = campaign
        self._form = form = Form[Hero](
            lambda hero, _key: self.edited.emit(
                creation.with_trade(hero, Profession("", hero.profession, hero.trade))
            )
        )
        self.name = form.attribute(LineField(draft=draft, patient=not draft), "profession")
        self._talents = trade_fields(form, "trade", {})
        fields = [titled(title, field) for title, field in self._talents.items()]
        self.setLayout(column(titled(_("Profession"), self.name), grid(fields, creation.TRADE, 6)))

    def show_value(self, value: Hero) -> None:
        offered = named_options(sheet.talents_of(book_of(self._campaign), value), "–")
        for field in self._talents.values():
            field.offer(offered)
        self._form.show(value)


def trade_fields(form: Form[Any], key: str, talents: Mapping[str, Talent]) -> dict[str, Any]:
    def read(index: int, record: Any) -> str:
        return str((*getattr(record, key), *[""] * creation.TRADE)[index])

    def write(index: int, record: Any, chosen: str) -> Any:
        return replace(
            record,
            **{
                key: tuple(chosen if n == index else read(n, record) for n in range(creation.TRADE))
            },
        )

    titles = _("Talent at +1"), *(_("Talent {n}, at 0", n=n) for n in range(2, creation.TRADE + 1))
    return {
        title: form.bind(
            ChoiceField(named_options(talents, "–")), partial(read, n), partial(write, n)
        )
        for n, title in enumerate(titles)
    }


def hobbies_field(form: Form[Any], draft: bool = False) -> QWidget:
    def write(hero: Hero, typed: str) -> Hero:
        known = {local(hobby): hobby for hobby in hero.hobbies}
        return replace(
            hero,
            hobbies=tuple(
                known.get(name, name) for name in map(str.strip, typed.split(",")) if name
            ),
        )

    field = form.bind(
        LineField(draft=draft, patient=True),
        lambda hero: ", ".join(map(local, hero.hobbies)),
        write,
    )
    return titled(_("Hobbies, with commas between: 2 PA each"), field)


def ask_talent(anchor: QWidget, being: Being, save: Callable[[Any], object]) -> None:
    """One of this figure's own, such as a tongue or a family of weapons."""
    name, base = LineField(_("A tongue, a family of weapons…"), draft=True), base_field()

    def add() -> None:
        talent = Talent(new_id(), name.text().strip() or _("New talent"), base.value())
        save(replace(being, own_talents=(*being.own_talents, talent)))

    Popover(
        anchor,
        _("New talent"),
        row((titled(_("Name"), name), 1), titled(capitalised(_("base")), base)),
        verb=_("Add"),
        command=add,
    )


def base_field() -> ChoiceField[int | None]:
    return ChoiceField({level: names.level(level) for level in (None, *LEVELS[:3])})
