"""A record that an import brings, what stands in its place, and what may become of it."""

from enum import Enum
from typing import Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.engine.records import Record
from cyborg_gui.exchange.bundle import Place, name_of
from cyborg_gui.store.records import Info

Decision: TypeAlias = Literal["keep", "replace", "both"]


class Item(Struct, eq=False):
    record: Record
    place: Place
    copyable: bool = False
    """Whether both can be kept. Nothing of a mission can, as its parts refer to each other."""
    yours: Record | None = None
    """The campaign's own record that it would replace."""
    first: "Item | None" = None
    """An earlier item of this import that wants the same place in the campaign."""
    repeated: bool = False
    """Whether it is the very same as such an earlier item."""
    copy: Record | None = None
    """What “keep both” made of it in an earlier import."""
    decision: Decision | None = None
    is_accessory: bool = False
    """It only comes with a person or a fight of its file, such as their figures."""

    @property
    def is_listed(self) -> bool:
        return self.differs or not self.is_accessory

    @property
    def existing(self) -> Record | None:
        """What stands in its place, in the campaign or else earlier in the files."""
        if self.yours is None and self.first:
            return self.first.record
        return self.yours

    @property
    def identical(self) -> bool:
        return self.repeated or self.record == self.yours

    @property
    def differs(self) -> bool:
        return self.existing is not None and not self.identical

    @property
    def undecided(self) -> bool:
        return self.differs and self.decision is None

    @property
    def name(self) -> str:
        if isinstance(self.record, Info):
            return _("the campaign’s name, clock and rulings")
        return local(name_of(self.record))


class Fate(Enum):
    """What becomes of an item, as it is worded before the import and after it."""

    IMPORTED = N_("To import"), N_("Imported")
    REPLACED = N_("To replace"), N_("Replaced")
    IDENTICAL = (
        N_("To skip, already there and identical"),
        N_("Skipped, already there and identical"),
    )
    COPIED_BEFORE = (
        N_("To skip, its copy is already there"),
        N_("Skipped, its copy is already there"),
    )
    REPEATED = N_("To skip, given twice"), N_("Skipped, given twice")
    YOURS_KEPT = N_("To skip, yours is kept"), N_("Skipped, yours was kept")
    EARLIER_TAKEN = (
        N_("To skip, the earlier one is taken"),
        N_("Skipped, the earlier one was taken"),
    )
    LATER_TAKEN = N_("To skip, the later one is taken"), N_("Skipped, the later one was taken")

    def words(self, done: bool) -> str:
        before, after = self.value
        return _(after if done else before)
