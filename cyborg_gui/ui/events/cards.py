"""What wants an answer from the GM: the event that is due, and the reminders."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent

from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.model import plain_text
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.ui.events.commands import EventCommands
from cyborg_gui.ui.kit.buttons import button, button_for
from cyborg_gui.ui.kit.in_view import NEVER_COVERED
from cyborg_gui.ui.kit.labels import ElidedLabel, Label
from cyborg_gui.ui.kit.layout import Flow, Panel, Slot, column, holder, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.coming_up import Offer, Told
from cyborg_gui.ui.session import Session

GAP = 4


class OfferCard(Panel):
    def __init__(self, commands: EventCommands, is_wide: bool = False) -> None:
        self.when = Label(face=font(13, bold=True), wrap=True)
        self.then = Label(face=font(13), wrap=True)
        self._rolling = Label(_("Its die is awaited."), "warning", font(12))
        words = column(self.when, self.then, self._rolling, gap=0)
        buttons = (
            button_for(commands.apply, _("Apply"), "chosen"),
            button_for(commands.later, _("Later"), "chip"),
            button_for(commands.ignore, _("Ignore"), "chip"),
        )
        if is_wide:
            self._answers = holder(row(*buttons, gap=6))
            super().__init__(row((words, 1), self._answers, gap=6), role="banner", margin=8)
        else:
            self._answers = holder(Flow(*buttons, gap=4))
            super().__init__(words, self._answers, role="banner", gap=4, margin=6)
        self.setAccessibleName(_("An event is due"))
        self.setProperty(NEVER_COVERED, True)

    def show_offer(self, offer: Offer | None) -> None:
        self.setVisible(offer is not None)
        if offer:
            self.when.say(offer.when)
            self.then.say(offer.then)
            self._rolling.setVisible(offer.is_rolling)
            self._answers.setHidden(offer.is_rolling)


class _ToldCard(Panel):
    def __init__(self, session: Session, told: Told, dismiss: Callable[[str], None]) -> None:
        from cyborg_gui.ui.widgets.linked_text import LinkedText

        self._told = told
        self._texts = [LinkedText(session, 13) for _text in told.texts]
        when = ElidedLabel(told.when, "warning", font(12))
        self._done = button(_("Got it"), partial(dismiss, told.id), "chip")
        super().__init__(row((when, 1), self._done), *self._texts, role="card", gap=2, margin=7)
        self.setProperty(NEVER_COVERED, True)
        self._heights: dict[int, int] = {}

    def refresh(self) -> None:
        for view, text in zip(self._texts, self._told.texts, strict=True):
            view.show_text(text, self._told.mission)

    def height_at(self, width: int) -> int:
        """Its layout knows only once the texts have been given that width."""
        if width not in self._heights:
            frame = 2 * (px(7) + self.frameWidth())
            texts = sum(text.heightForWidth(width - frame) + px(2) for text in self._texts)
            self._heights[width] = frame + self._done.sizeHint().height() + texts
        return self._heights[width]


class ToldCards(Slot):
    def __init__(self, session: Session, dismiss: Callable[[str], None]) -> None:
        super().__init__()
        self._session = session
        self._dismiss = dismiss
        self.cards: list[_ToldCard] = []

    def show_told(self, told: Sequence[Told]) -> None:
        self.setVisible(bool(told))
        if self.is_stale(told):
            self.cards = [_ToldCard(self._session, each, self._dismiss) for each in told]
            self.fill(column(*self.cards, gap=GAP))
        for card in self.cards:
            card.refresh()

    def height_at(self, width: int, count: int | None = None) -> int:
        """Of the first ones or of all, each with the gap under it."""
        return sum(card.height_at(width) + px(GAP) for card in self.cards[:count])


class EventLine(Panel):
    """The offer or else the newest reminder, where there is no room for its card."""

    def __init__(self, commands: EventCommands) -> None:
        self._words = ElidedLabel("", "warning", font(13, bold=True))
        self._apply = button_for(commands.apply, _("Apply"), "chosen")
        self._later = button_for(commands.later, _("Later"), "chip")
        self._done = button_for(commands.dismiss, _("Got it"), "chip")
        parts = row((self._words, 1), self._apply, self._later, self._done, gap=4)
        super().__init__(parts, margin=0)
        self.setProperty(NEVER_COVERED, True)

    def show_first(self, offer: Offer | None, told: Sequence[Told]) -> None:
        if offer:
            self._words.setText(f"{offer.when} {offer.then}".strip())
        elif told:
            words = " ".join(plain_text(parse(local(text))) for text in told[0].texts)
            self._words.setText(" ".join(words.split()))
        self._apply.setVisible(offer is not None and not offer.is_rolling)
        self._done.setVisible(offer is None)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """A narrow line leaves “Later” to its key and to the unfolded list."""
        self._later.setHidden(self._apply.isHidden() or self.width() < px(300))
