"""An event being built: one when, some thens, and the scene beside which it is listed."""

from msgspec.structs import replace

from cyborg_gui.core.language import _
from cyborg_gui.engine.events import Event, InWords, Reminder, Then, When
from cyborg_gui.play.event_words import Holder
from cyborg_gui.play.events import add_event, delete_event, edit_event
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.presenters.clocks import named
from cyborg_gui.ui.presenters.event_editor import kinds
from cyborg_gui.ui.presenters.event_editor.choices import Choices
from cyborg_gui.ui.presenters.event_editor.kinds import ThenKind, WhenKind
from cyborg_gui.ui.presenters.event_editor.sentences import Line


class EventForm:
    """Nothing is saved before ``save``. With no ``event``, it begins as plain words."""

    def __init__(
        self, campaign: Campaign, game: AnyGame, holder: Holder, event: Event | None, scene: str
    ) -> None:
        self._campaign = campaign
        self._holder = holder
        self._choices = choices = Choices(campaign, game, holder)
        self.stored = event
        event = event or Event("")
        self.scene = event.scene if self.stored else scene
        self.when: Line[When] = Line(choices, event.when, is_stored=True)
        self.thens: list[Line[Then]] = [
            Line(choices, then) for then in event.then or [Reminder("")]
        ]
        self._whens = {kinds.kind_of(event.when): self.when}
        """Each as it was left, for a GM who comes back to it."""

    def resume(self, left: "EventForm") -> None:
        """Take up what was filled in a form that was closed by a click elsewhere."""
        self.when = left.when.among(self._choices)
        self.thens = [line.among(self._choices) for line in left.thens]
        self._whens = {self.when_kind: self.when}

    @property
    def when_kind(self) -> str:
        return kinds.kind_of(self.when.value)

    @property
    def then_values(self) -> list[Then]:
        return [line.value for line in self.thens]

    def when_kinds(self) -> dict[WhenKind, str]:
        offered = {*kinds.first_whens(self._choices), self.when_kind}
        labels = {kind: _(label) for kind, label in kinds.WHEN_LABELS.items() if kind in offered}
        if "round" in labels:
            labels["round"] = _(self._choices.game.words.round, n="").strip()
        return labels

    def then_kinds(self) -> list[ThenKind]:
        return list(kinds.first_thens(self._choices, self.when.value, self.then_values))

    def scenes(self) -> dict[str, str]:
        """Beside which it may be listed. Empty if there is nothing to choose."""
        scenes = self._choices.parts("scene") if isinstance(self._holder, Mission) else {}
        return {"": _("every scene"), **scenes} if scenes else {}

    def choose_when(self, kind: WhenKind) -> None:
        if kind not in self._whens:
            self._whens[kind] = Line(self._choices, kinds.first_whens(self._choices)[kind])
        self.when = self._whens[kind]

    def add_then(self, kind: ThenKind) -> None:
        """It takes the place of a reminder that says nothing."""
        self.thens = [line for line in self.thens if not line.is_empty]
        then = kinds.first_thens(self._choices, self.when.value, self.then_values)[kind]
        self.thens.append(Line(self._choices, then))

    def remove_then(self, line: Line[Then]) -> None:
        self.thens.remove(line)
        if not self.thens:
            self.add_then("reminder")

    def lacking(self) -> Line[When] | Line[Then] | None:
        """The line to fill in before it can be saved."""
        has_a_then = not all(line.is_empty for line in self.thens)
        if self.when.finished() is None or (self.when.is_empty and not has_a_then):
            return self.when
        return None if has_a_then or isinstance(self.when.value, InWords) else self.thens[0]

    def save(self) -> None:
        when = self.when.finished()
        assert when is not None
        thens = tuple(filter(None, (line.finished() for line in self.thens if not line.is_empty)))
        if isinstance(when, InWords) and not thens:  # Its words say it all: they are the reminder.
            thens = (Reminder(when.text),)
            when = InWords()
        lines: list[Line[When] | Line[Then]] = [self.when, *self.thens]
        clocks = [named(line.new_clock) for line in lines if line.makes_a_clock]
        scene = self.scene if self.scene in self.scenes() else ""
        event = replace(self.stored or Event(new_id()), when=when, then=thens, scene=scene)
        save = edit_event if self.stored else add_event
        save(self._campaign, self._holder, event, along=clocks)

    def delete(self) -> None:
        assert self.stored
        delete_event(self._campaign, self._holder, self.stored.id)
