"""The form in which an event is built with a few clicks, or left as plain words."""

from functools import partial
from itertools import pairwise
from weakref import WeakKeyDictionary

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, labelled, pgettext
from cyborg_gui.engine.events import Event, Then
from cyborg_gui.play.event_words import Holder
from cyborg_gui.ui.event_editor.sentence import SentenceView
from cyborg_gui.ui.kit.buttons import Command, Segments, button, icon_button
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.labels import Label, caption, heading
from cyborg_gui.ui.kit.layout import (
    STRETCH,
    Flow,
    Panel,
    Slot,
    column,
    holder,
    row,
    scrolling,
    settle_layouts,
)
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.event_editor.form import EventForm
from cyborg_gui.ui.presenters.event_editor.kinds import ThenKind, WhenKind, then_labels
from cyborg_gui.ui.presenters.event_editor.sentences import Line
from cyborg_gui.ui.session import Session

_WIDTH = 640
_LEFT: WeakKeyDictionary[Session, dict[str, EventForm]] = WeakKeyDictionary()
"""The forms that a click elsewhere closed, by the id of what holds their event."""


def open_event_editor(
    session: Session, anchor: QWidget, holder: Holder, event: Event | None = None, scene: str = ""
) -> None:
    """With no event, a new one of that fight or mission. A mission's is listed beside ``scene``."""
    form = EventForm(session.campaign, session.game, holder, event, scene)
    left = _LEFT.setdefault(session, {})
    earlier = left.pop(holder.id, None)
    if earlier and earlier.stored == event:
        form.resume(earlier)
    EventEditor(anchor, form, partial(left.__setitem__, holder.id, form))


class EventEditor(Popover):
    def __init__(self, anchor: QWidget, form: EventForm, keep: Command) -> None:
        self._form = form
        self._when_kinds = Segments(form.when_kinds(), "chip", wrap=True)
        self._when_kinds.show_value(form.when_kind)
        self._when_kinds.edited.connect(self._choose_when)
        self._when_slot = Slot()
        self._thens_slot = Slot()
        self._thens_area = scrolling(self._thens_slot)
        self._thens_area.setFixedHeight(px(40))
        self._then_kinds = {
            kind: self._then_button(kind, label) for kind, label in then_labels().items()
        }
        adding = holder(Flow(*self._then_kinds.values(), gap=4))
        body = holder(
            column(
                _part(_("When"), self._when_kinds, self._when_slot),
                _part(pgettext("event", "Then"), adding, self._thens_area),
                gap=14,
            )
        )
        body.setFixedWidth(px(_WIDTH))
        self._foot = self._make_foot()
        self._build_when()
        self._build_thens()
        self._refresh_words()
        super().__init__(
            anchor,
            "",
            body,
            verb=_("Apply") if form.stored else _("Add the event"),
            command=form.save,
            on_leave=keep,
            beside=self._foot,
        )
        self._refresh()
        self._when.take_focus()

    def _then_button(self, kind: ThenKind, label: str) -> QWidget:
        made = button(f"+ {label}", partial(self._add_then, kind), "chip")
        made.setAccessibleName(labelled(pgettext("event", "Then"), label))
        return made

    def _make_foot(self) -> list[QWidget]:
        form = self._form
        foot: list[QWidget] = []
        if form.stored:
            foot.append(button(_("Delete"), lambda: self.finish_with(form.delete), "quiet", "bin"))
        if scenes := form.scenes():
            scene = ChoiceField(scenes, _("Listed beside"))
            scene.setFixedWidth(px(210))
            scene.show_value(form.scene)
            scene.edited.connect(partial(setattr, form, "scene"))
            foot += [caption(_("Listed beside")), scene]
        return foot

    def _build_when(self) -> None:
        self._when = SentenceView(self._form.when.fill)
        self._when.filled.connect(self._refresh)
        self._when_slot.fill(Panel(self._when, role="card", margin=8))

    def _build_thens(self) -> None:
        self._thens: list[tuple[SentenceView, QWidget]] = []
        lines = []
        for line in self._form.thens:
            view = SentenceView(line.fill)
            view.filled.connect(self._refresh)
            remove = icon_button("close", _("Remove"), partial(self._remove_then, line))
            self._thens.append((view, remove))
            lines.append(row((view, 1), remove, gap=4))
        self._thens_slot.fill(Panel(*lines, role="card", gap=6, margin=8))

    def _refresh_words(self) -> None:
        form = self._form
        self._when.show_sentence(form.when.sentence(form.then_values))
        for line, (view, _remove) in zip(form.thens, self._thens, strict=True):
            view.show_sentence(line.sentence(form.then_values))
        offered = form.then_kinds()
        for kind, each in self._then_kinds.items():
            each.setHidden(kind not in offered)

    def _refresh(self) -> None:
        self._refresh_words()
        in_order = [
            *self._when_kinds.buttons.values(),
            *self._when.fields(),
            *(part for view, remove in self._thens for part in (*view.fields(), remove)),
            *self._then_kinds.values(),
            *(part for part in self._foot if not isinstance(part, Label)),
            self.apply_button,
        ]
        for first, second in pairwise(in_order):
            self.setTabOrder(first, second)
        settle_layouts()
        self._fit_thens()
        settle_layouts()
        self.fit()

    def _fit_thens(self) -> None:
        """They scroll once the form would be taller than the window."""
        area = self._thens_area
        thens = self._thens_slot
        wanted = max(thens.heightForWidth(px(_WIDTH)), thens.minimumSizeHint().height())
        rest = self.heightForWidth(self.width()) - area.minimumHeight()
        area.setFixedHeight(max(px(40), min(wanted, self._room.height() - rest - px(8))))

    def _choose_when(self, kind: WhenKind) -> None:
        self._form.choose_when(kind)
        self._build_when()
        self._refresh()
        self._when.take_focus()

    def _add_then(self, kind: ThenKind) -> None:
        self._form.add_then(kind)
        self._show_new_thens()

    def _remove_then(self, line: Line[Then]) -> None:
        self._form.remove_then(line)
        self._show_new_thens()

    def _show_new_thens(self) -> None:
        self._build_thens()
        self._refresh()
        self._thens[-1][0].take_focus()
        self._thens_area.ensureWidgetVisible(self._thens[-1][0])

    def apply(self) -> None:
        lacking = self._form.lacking()
        if lacking is None:
            super().apply()
        elif lacking is self._form.when:
            self._when.refuse()
        else:
            self._thens[0][0].refuse()


def _part(title: str, kinds: QWidget, sentences: QWidget) -> QWidget:
    """The buttons stand above what they add, so that they stay where they are."""
    label = heading(title, "accent")
    label.setFixedSize(px(52), px(24))
    head = row(column(label, STRETCH, gap=0), (kinds, 1), gap=6)
    return holder(column(head, sentences, gap=6))
