"""What was understood in the GM's files, and what to do where the campaign already has it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, labelled, local
from cyborg_gui.core.markdown.model import TextBlock
from cyborg_gui.core.progress import ticking
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.people import BaseCharacter
from cyborg_gui.engine.records import Record
from cyborg_gui.exchange.bundle import Bundle, name_of, section_of
from cyborg_gui.exchange.items import Decision, Item
from cyborg_gui.exchange.namesakes import remark_on
from cyborg_gui.exchange.notes.dead_links import ComingNames
from cyborg_gui.exchange.pieces import PieceKind
from cyborg_gui.exchange.plan import Plan
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import Info
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.records import Mission, NotebookEntry
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.import_details import Detail, details_of
from cyborg_gui.ui.presenters.import_pieces import (
    Found,
    Kinds,
    Writing,
    entries_brought,
    summary_of,
    with_pieces,
    writing_of,
)

_CHOICES: dict[Decision, str] = {
    "keep": N_("Keep mine"),
    "replace": N_("Replace mine"),
    "both": N_("Keep both"),
}
_CHOICES_BETWEEN_TWINS: dict[Decision, str] = _CHOICES | {
    "keep": N_("Skip this one"),
    "replace": N_("Take this one instead"),
}
_CHOICES_FOR_ALL: dict[Decision, str] = {
    "keep": N_("Keep all mine"),
    "replace": N_("Replace them all"),
    "both": N_("Keep both, for all"),
}


class Selection(Struct, frozen=True):
    """What was understood of the selected record."""

    name: str
    description: str
    details: list[Detail]


class Conflict(Struct, frozen=True):
    name: str
    cause: str
    comparison: str
    sides: tuple[str, str]
    """What to call the record that is in the way, and the one that comes in."""
    choices: dict[Decision, str]
    choices_for_all: dict[Decision, str]


class ImportReview:
    """Nothing changes until ``apply``."""

    def __init__(
        self,
        campaign: Campaign,
        game: AnyGame,
        bundles: Sequence[Bundle],
        left_out: Sequence[str] = (),
    ) -> None:
        self._left_out = left_out
        self._campaign = campaign
        self._game = game
        self.selected = ""
        self._is_applying = False
        self._names: ComingNames | None = None
        self._plan: Plan
        self._adopt(Plan(campaign, game, bundles))

    @property
    def sources(self) -> str:
        return ", ".join(bundle.source for bundle in self._plan.bundles)

    @property
    def is_decided(self) -> bool:
        return not self._plan.undecided()

    @property
    def is_stale(self) -> bool:
        """Whether anything but the import itself has changed the campaign under the plan."""
        return not self._is_applying and self._planned_at != self._last_step()

    def follow_campaign(self) -> None:
        """If the plan is stale, the files are compared with the campaign again."""
        if self.is_stale:
            self._adopt(Plan(self._campaign, self._game, self._plan.as_read))

    def cards(self) -> list[Card]:
        return [
            replace(card, badges=(_badge(self._items[card.id]),))
            if card.id in self._items
            else card
            for card in self._cards
        ]

    def summary(self) -> list[str]:
        lines = self._plan.summary()
        if undecided := self._plan.undecided():
            lines.insert(0, _("{n} still to decide.", n=len(undecided)))
        return lines

    def selection(self) -> Selection | None:
        item = self._items.get(self.selected)
        found = self._pieces.get(self.selected)
        if item is None:
            return Selection(found.piece.title, found.description, []) if found else None
        book = self._game.rules.material.book_of(self._campaign)
        other = item.existing if item.differs else None
        details = details_of(self._game, book, item.record, other)
        description = dotted(str(item.place), self._game.wording.describe(item.record))
        if found:
            description = found.description
        return Selection(item.name, description, details)

    def writing(self) -> Writing | None:
        """The texts of the selected scene, clue, entry or mission."""
        item = self._items.get(self.selected)
        if item:
            return writing_of(item.record, item.existing if item.differs else None)
        found = self._pieces.get(self.selected)
        return found.writing() if found else None

    def linked(self, text: str) -> tuple[TextBlock, ...]:
        """Its links are as alive as they will be after the import."""
        self._names = self._names or ComingNames(self._campaign, self._game, self._plan.bundles)
        return self._names.linked(text)

    def kinds(self) -> Kinds | None:
        """What the selected piece of a file may be taken for."""
        found = self._pieces.get(self.selected)
        return found.kinds() if found else None

    def set_kind(self, kind: PieceKind, for_its_group: bool = False) -> None:
        """The files are compared with the campaign again. What was decided holds."""
        chosen = self._pieces[self.selected]
        for piece in chosen.its_group() if for_its_group else [chosen.piece]:
            piece.kind = kind
            piece.is_chosen = True
        decisions = {(i.record.id, i.place): i.decision for i in self._plan.items}
        plan = Plan(self._campaign, self._game, self._plan.as_read)
        for item in plan.items:
            item.decision = decisions.get((item.record.id, item.place))
        self._adopt(plan)
        same = (id_ for id_, each in self._pieces.items() if each.piece is chosen.piece)
        self.selected = next(same, "")

    def picture(self, id_: str) -> bytes | None:
        coming = (each.pictures[id_] for each in self._plan.bundles if id_ in each.pictures)
        return next(coming, None) or self._campaign.pictures.get(id_)

    def conflict(self) -> Conflict | None:
        """That of the selected item, if it has one."""
        item = self._items.get(self.selected)
        if not (item and item.existing and item.differs):
            return None
        sides = _("Yours"), _("In the file")
        if item.first and not item.yours:
            sides = str(item.first.place), str(item.place)
        descriptions = map(self._game.wording.describe, (item.existing, item.record))
        compared = zip(sides, descriptions, strict=True)
        comparison = "\n".join(labelled(side, text) for side, text in compared if text)
        choices = {
            decision: _(text)
            for decision, text in _choices(item).items()
            if item.copyable or decision != "both"
        }
        for_all = {decision: _(text) for decision, text in _CHOICES_FOR_ALL.items()}
        return Conflict(item.name, self._cause(item), comparison, sides, choices, for_all)

    def _cause(self, item: Item) -> str:
        twins = [group for group in self._plan.namesakes if item in group]
        cause = remark_on(twins[0]) if twins else _("Already there, but different.")
        if item.copy is None:
            return cause
        copied = _(
            "Its copy “{name}” is there too, and will not be made again.",
            name=local(name_of(item.copy)),
        )
        return f"{cause} {copied}"

    def decide(self, decision: Decision, for_all: bool = False) -> None:
        """Then select the next that waits. Of what cannot be there twice, the GM's own is kept."""
        for item in self._items.values() if for_all else [self._items[self.selected]]:
            item.decision = "keep" if decision == "both" and not item.copyable else decision
        waiting = (id_ for id_, item in self._items.items() if item.undecided)
        self.selected = next(waiting, self.selected)

    def apply(self) -> str:
        """Gives what was done."""
        self._is_applying = True
        try:
            self._plan.apply()
        finally:
            self._is_applying = False
        self._planned_at = self._last_step()
        return "\n".join(self._plan.summary())

    def destination(self) -> Destination | None:
        """Once applied, where its mission, notes or tables are. None for sheets or a campaign."""
        records = [item.yours or item.record for item in self._plan.items]
        if any(isinstance(record, Info | BaseCharacter) for record in records):
            return None
        screens: dict[type[Record], ScreenId] = {
            Mission: ScreenId.MISSIONS,
            NotebookEntry: ScreenId.NOTEBOOK,
            RandomTable: ScreenId.RANDOM_TABLES,
        }
        for kind, screen in screens.items():
            for record in records:
                if isinstance(record, kind) and self._campaign.find(kind, record.id):
                    return Destination(screen, record.id)
        return None

    def _adopt(self, plan: Plan) -> None:
        """What needs a decision comes first, and what is already there last."""
        listed = (item for item in plan.items if item.is_listed)
        ordered = sorted(listed, key=lambda item: (not item.differs, item.identical))
        lines = {str(place): line for place, line in enumerate(with_pieces(ordered, plan.bundles))}
        remarks = [*self._left_out, *plan.remarks()]
        self._brought = entries_brought(plan.bundles)
        self._names = None
        self._cards = [self._card(id_, *line) for id_, line in ticking(lines.items())]
        self._items: dict[str, Item] = {id_: i for id_, (i, _found) in lines.items() if i}
        self._pieces: dict[str, Found] = {id_: f for id_, (_item, f) in lines.items() if f}
        self._plan = plan
        self._planned_at = self._last_step()
        self.remarks = remarks

    def _last_step(self) -> int:
        step = self._campaign.history.to_undo()
        return step.id if step else 0

    def _card(self, id_: str, item: Item | None, found: Found | None) -> Card:
        if item is None:
            assert found is not None
            return found.card(id_)
        record = item.record
        section = "" if isinstance(record, Info) else _(section_of(self._game, record).label)
        summary = summary_of(record, self._brought.get(record.id, ())) or dotted(
            section, self._game.wording.describe(record)
        )
        return Card(
            id_,
            item.name,
            summary,
            tone="muted" if item.identical else "plain",
        )


def _choices(item: Item) -> dict[Decision, str]:
    return _CHOICES if item.yours else _CHOICES_BETWEEN_TWINS


def _badge(item: Item) -> tuple[str, str]:
    if item.record == item.yours:
        return _("already there"), "muted"
    if item.repeated:
        return _("given twice"), "muted"
    if not item.differs:
        return _("new"), "good"
    if item.decision:
        return _(_choices(item)[item.decision]), "accent"
    return _("to decide"), "warning"
