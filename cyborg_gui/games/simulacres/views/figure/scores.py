"""The sixteen scores, the talents and the profession: shown, or typed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.simulacres.fields.entries import BASE
from cyborg_gui.games.simulacres.fields.figures import HOBBIES, PROFESSION, SCORE, TALENTS, TRADE
from cyborg_gui.games.simulacres.presenters.figure import scores
from cyborg_gui.games.simulacres.presenters.figure.talent_menus import talent_ranks
from cyborg_gui.games.simulacres.rules.beings import B, Being, Hero
from cyborg_gui.games.simulacres.rules.book import Book
from cyborg_gui.games.simulacres.tables import book_of, printed_book
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.kit.fields import ChoiceField, LineField
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import column, grid, row, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.tile_list import show_tile
from cyborg_gui.ui.kit.tiles import StatTile
from cyborg_gui.ui.roster.list_panels import RankPanel
from cyborg_gui.ui.widgets.field_form import FieldForm


def score_rows(make: Callable[[str], QWidget]) -> QLayout:
    """Components and means, over domains and energies."""
    groups = []
    for title, keys in names.SCORE_GROUPS.items():
        widgets = grid([make(key) for key in keys], len(keys), 3)
        groups.append((column(caption(_(title)), widgets, gap=1), len(keys)))
    return column(row(*groups[:2], gap=10), row(*groups[2:], gap=10), gap=3)


class ScoreTiles(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._tiles = {key: StatTile(46) for key in SCORE}
        for tile in self._tiles.values():
            tile.setEnabled(False)
        self.setLayout(score_rows(lambda key: self._tiles[key]))

    def show_value(self, being: Being) -> None:
        for text in scores.score_tiles(being):
            show_tile(self._tiles[text.id], text)


def talent_list(campaign: Campaign, note: str = "") -> RankPanel[Being]:
    return RankPanel(talent_ranks(TALENTS, partial(book_of, campaign), note))


class TradeFields(QWidget):
    """A profession's name and its four talents."""

    edited = Signal(object)

    def __init__(self, campaign: Campaign, draft: bool = False) -> None:
        super().__init__()
        self._form = form = FieldForm[Book, Hero](
            partial(book_of, campaign),
            lambda hero, _key: self.edited.emit(hero),
        )
        self.name = form.declared(LineField(draft=draft, patient=not draft), PROFESSION)
        talents = grid([form.titled(field) for field in TRADE], len(TRADE), 6)
        self.setLayout(column(titled(PROFESSION.label, self.name), talents))

    def show_value(self, value: Hero) -> None:
        self._form.show(value)


def hobbies_field(form: Form[Hero], draft: bool = False) -> QWidget:
    book = printed_book()  # Hobbies are free text, so any book will do.
    typed = LineField(draft=draft, patient=True)
    form.bind(typed, partial(HOBBIES.read, book), partial(HOBBIES.write, book))
    return titled(HOBBIES.label, typed)


def ask_talent(anchor: QWidget, being: B, save: Callable[[B], object]) -> None:
    name = LineField(_("A tongue, a family of weapons…"), draft=True)
    base = ChoiceField(BASE.options(printed_book()))
    Popover(
        anchor,
        _("New talent"),
        row((titled(_("Name"), name), 1), titled(BASE.label, base)),
        verb=_("Add"),
        command=lambda: save(scores.with_new_talent(being, name.text(), base.value())),
    )
