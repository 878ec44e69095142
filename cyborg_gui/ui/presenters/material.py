"""The screen of the GM's material: one catalogue at a time, and one of its entries."""

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import sort_key
from cyborg_gui.engine.book import CatalogueEntry
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.cards import Card


class MaterialPresenter:
    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self._material = game.rules.material
        self.kinds = {shelf.kind: _(shelf.label) for shelf in self._material.shelves.values()}
        """Each catalogue with its label."""
        self.kind = next(iter(self.kinds))
        self.selected = ""

    def open(self, stored_kind: str, id_: str = "") -> None:
        self.kind = next(kind for kind in self.kinds if stored_kind == kind.KIND)
        self.selected = id_

    def cards(self) -> list[Card]:
        """The GM's own entries, then the book's, each by name."""
        printed = self._material.built_in(self.kind)
        entries = sorted(
            self._material.entries(self._campaign, self.kind).values(),
            key=lambda entry: (entry.id in printed, sort_key(local(entry.name))),
        )
        book = self._material.book_of(self._campaign)
        return [self._card(entry, printed.get(entry.id), book.offers(entry)) for entry in entries]

    def _card(self, entry: CatalogueEntry, printed: CatalogueEntry | None, offered: bool) -> Card:
        badges: tuple[tuple[str, str], ...] = ()
        if printed is None:
            badges = ((_("yours"), "accent"),)
        elif printed != entry:
            badges = ((_("edited"), "accent"),)
        if not offered:
            badges += ((_("other setting"), "muted"),)
        return Card(entry.id, local(entry.name), self._game.wording.describe(entry), badges=badges)

    @property
    def entry(self) -> CatalogueEntry | None:
        return self._material.entries(self._campaign, self.kind).get(self.selected)

    @property
    def can_add(self) -> bool:
        return self._material.shelves[self.kind].blank is not None

    def add(self) -> None:
        self.selected = self._material.add(self._campaign, self.kind).id

    def save(self, entry: CatalogueEntry, field: str) -> None:
        self._material.edit(self._campaign, entry, field)

    def removal_label(self, entry: CatalogueEntry) -> str:
        """Empty for an entry that is as the book prints it, which cannot be removed."""
        printed = self._material.as_printed(entry)
        if printed is None:
            return _("Delete")
        return "" if printed == entry else _("Back to the book’s")

    def remove(self) -> None:
        if entry := self.entry:
            self._material.remove(self._campaign, entry)
