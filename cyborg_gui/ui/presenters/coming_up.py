"""The events beside a fight or a scene: the one that offers itself, reminders, and the rest."""

from collections.abc import Iterable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _
from cyborg_gui.core.text import Text, capitalised
from cyborg_gui.engine import events
from cyborg_gui.engine.event_rules import FIGHT_WHENS
from cyborg_gui.engine.events import Event
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.play.event_firing import ApplyEvent
from cyborg_gui.play.event_states import Situation, State
from cyborg_gui.play.event_words import EventWords, Holder
from cyborg_gui.play.events import (
    apply_event,
    delete_event,
    dismiss,
    ignore,
    put_off,
    running_arena,
)
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.dossier import find_part
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.presenters.menu import SEPARATOR, FormEntry, Menu, MenuEntry
from cyborg_gui.ui.presenters.text_rows import RowText, TextRow

_ORDER: tuple[State, ...] = ("offered", "put_off", "coming", "out_of_reach", "idle", "fired")


class Listed(Struct, frozen=True):
    """An event, with what holds it and where it stands."""

    holder: Holder
    event: Event
    state: State

    @property
    def id(self) -> str:
        return f"{self.holder.id}/{self.event.id}"


class Offer(Struct, frozen=True):
    """The event that is due, in two sentences."""

    id: str
    when: str
    then: str
    is_rolling: bool = False
    """It was applied, and waits for the die of a table."""


class Told(Struct, frozen=True):
    """What an event had to tell the GM, in Markdown, under the words of its *when*."""

    id: str
    when: str
    texts: tuple[Text, ...]
    mission: str


class ComingUp:
    """Call ``read_fight`` or ``read_scene`` at each refresh."""

    situation: Situation

    def __init__(self, campaign: Campaign, game: AnyGame, referee: Referee) -> None:
        self._campaign = campaign
        self._game = game
        self._referee = referee
        self._status = "running"
        self.listed: list[Listed] = []

    def read_fight(self, arena: AnyArena) -> None:
        """Its own events and, while it runs, those of its mission that bear on it."""
        fight = arena.fight
        self._status = fight.status
        self._look_at(fight.mission, None if fight.status == "ended" else arena)
        listed = self._each_of(fight, fight.events)
        mission = self.situation.mission
        if fight.status == "ended":
            waves = (each for each in listed if self.situation.brings_foes(each.event))
            self._keep(each for each in waves if not each.event.fired)
            return
        for other in self._game.rules.fights.of_mission(self._campaign, fight.mission):
            if other.id != fight.id:
                listed += self._each_of(other, (e for e in other.events if e.told_in == fight.id))
        if fight.status != "running":
            listed = [self._before_play(each) for each in listed]
        elif mission:
            listed += filter(self._bears_on_the_fight, self._each_of(mission, mission.events))
        self._keep(listed)

    def read_scene(self, mission: Mission, scene_id: str) -> None:
        """The mission's events for that scene or for all, and any other that is due."""
        self._status = "running"
        self._look_at(mission.id, running_arena(self._campaign, self._game, mission.id))
        listed = [
            each
            for each in self._each_of(mission, mission.events)
            if each.state in ("offered", "put_off", "fired")
            or each.event.scene == scene_id
            or find_part(mission, each.event.scene) is None
        ]
        self._keep(listed)

    def _look_at(self, mission_id: str, arena: AnyArena | None) -> None:
        self.situation = Situation(self._campaign, self._game.rules.fights, mission_id, arena)

    def _each_of(self, holder: Holder, held: Iterable[Event]) -> list[Listed]:
        return [Listed(holder, event, self.situation.state(event)) for event in held]

    def _keep(self, listed: Iterable[Listed]) -> None:
        wanted = (each for each in listed if not each.event.fired or self._is_news(each.event))
        self.listed = sorted(
            wanted, key=lambda each: (_ORDER.index(each.state), not self._is_next_round(each))
        )

    def _is_next_round(self, listed: Listed) -> bool:
        arena = self.situation.arena
        if arena is None or self._status != "running" or listed.state != "coming":
            return False
        return listed.event.when == events.RoundBegins(arena.fight.round + 1)

    def _is_news(self, event: Event) -> bool:
        """What was told in a fight goes with it."""
        if not (event.is_unread and event.told_in):
            return event.is_unread
        fight = self._campaign.find(self._game.rules.fights.kind, event.told_in)
        return fight is not None and fight.status != "ended"

    def _before_play(self, listed: Listed) -> Listed:
        """Nothing is due, and nothing is known of what will be in the fight by then."""
        if listed.event.fired:
            return listed
        is_lost = bool(self.situation.lost_in(listed.event))
        return replace(listed, state="out_of_reach" if is_lost else "coming")

    def _bears_on_the_fight(self, listed: Listed) -> bool:
        if listed.state in ("offered", "put_off", "fired"):
            return True
        is_here = listed.event.scene in ("", self.situation.scene_id)
        return is_here and listed.state == "coming" and isinstance(listed.event.when, FIGHT_WHENS)

    # What is shown.

    def title(self) -> str:
        return _("Never arrived") if self._status == "ended" else _("Coming up")

    @property
    def may_add(self) -> bool:
        return self._status != "ended"

    def offered(self) -> list[Listed]:
        if self._status != "running":
            return []
        return [each for each in self.listed if each.state == "offered"]

    def due(self) -> list[Listed]:
        """Those that offer themselves, then those that were put off."""
        if self._status != "running":
            return []
        return [each for each in self.listed if each.state in ("offered", "put_off")]

    def to_answer(self) -> Listed | None:
        """What the keys act on. Nothing, while an event waits for its die."""
        if any(map(self._is_rolling, self.listed)):
            return None
        return next(iter(self.due()), None)

    def offers_a_wave(self) -> bool:
        return any(self.situation.brings_foes(each.event) for each in self.offered())

    def _on_the_card(self) -> Listed | None:
        return next(filter(self._is_rolling, self.listed), None) or next(iter(self.offered()), None)

    def _is_rolling(self, listed: Listed) -> bool:
        action = self._referee.waiting_action()
        if not isinstance(action, ApplyEvent):
            return False
        return listed.id == f"{action.holder or action.mission}/{action.event}"

    def offer(self) -> Offer | None:
        """One at a time. Any other that is due heads the list meanwhile."""
        first = self._on_the_card()
        if first is None:
            return None
        words = self._words(first)
        event = self.situation.in_effect(first.event)
        when = words.when(event.when)
        then = words.thens(event)
        if self.situation.is_a_last_wave(first.event) and not self.situation.is_due(event):
            when = _("No foe is left standing, but more were to come.")
            then = words.event(event)
        return Offer(first.id, _sentence(when), _sentence(then), self._is_rolling(first))

    def told(self) -> list[Told]:
        """The newest first."""
        mission = self.situation.mission.id if self.situation.mission else ""
        fired = [each for each in self.listed if each.state == "fired"]
        return [
            Told(each.id, self._words(each).when(each.event.when), each.event.told, mission)
            for each in sorted(fired, key=lambda each: -each.event.told_rank)
        ]

    def rows_before_reminders(self) -> int:
        """How many rows are due or come next round, if no reminder was told in this round."""
        arena = self.situation.arena
        if arena is None:
            return 0
        now = arena.fight.id, arena.fight.round
        told = (each.event for each in self.listed if each.state == "fired")
        if any((event.told_in, event.told_round) == now for event in told):
            return 0
        pressing = [*self.due(), *filter(self._is_next_round, self.listed)]
        on_the_card = self._on_the_card()
        return sum(each is not on_the_card for each in pressing)

    def rows(self, brief: bool = False) -> list[TextRow]:
        """``brief`` cuts the long ones short."""
        on_the_card = self._on_the_card()
        return [
            self._row(each, brief)
            for each in self.listed
            if each.state != "fired" and each is not on_the_card
        ]

    def _row(self, listed: Listed, brief: bool) -> TextRow:
        is_due = listed in self.due()
        event = self.situation.in_effect(listed.event) if is_due else listed.event
        words = self._words(listed).event(event) or _("Untitled")
        words = _within(words, 80) if brief else words
        remark = self._remark(listed)
        paragraphs = [RowText(words, "muted" if remark else "plain", 12)]
        button = _("Now") if self._may_apply(listed) else ""
        if is_due:
            paragraphs = [RowText(f"{_('Due')} · {words}", "warning", 12)]
            button = _("Apply")
        if self._status != "ended" and self.situation.lost_in(listed.event):
            paragraphs.append(RowText(_("Something that it names was deleted."), "warning", 11))
        elif remark:
            paragraphs.append(RowText(remark, "muted", 11))
        return TextRow(
            listed.id, tuple(paragraphs), button=button, opens=True, has_menu=True, is_line=True
        )

    def _remark(self, listed: Listed) -> str:
        if self._status == "ended" or listed.state not in ("idle", "out_of_reach"):
            return ""
        if listed.state == "out_of_reach":
            return _("It can no longer come by itself.")
        return _("It would change nothing now.") if self.situation.arena else ""

    def _may_apply(self, listed: Listed) -> bool:
        return self._status in ("running", "ended") and listed.state != "idle"

    def _words(self, listed: Listed) -> EventWords:
        return EventWords(self._campaign, self._game, listed.holder)

    # What the GM does.

    def find(self, id_: str) -> Listed:
        return next(each for each in self.listed if each.id == id_)

    def menu(self, id_: str) -> Menu[Listed]:
        """Its form is the event to edit."""
        listed = self.find(id_)
        delete = partial(delete_event, self._campaign, listed.holder, listed.event.id)
        return [
            FormEntry(_("Edit…"), listed),
            MenuEntry(_("Ignore the event"), partial(self.ignore, id_)),
            SEPARATOR,
            MenuEntry(_("Delete"), delete),
        ]

    def apply(self, id_: str) -> str:
        """Gives the id of the fight that it prepares, if it prepares one."""
        listed = self.find(id_)
        return apply_event(self._campaign, self._game, self._referee, listed.holder, listed.event)

    def put_off(self, id_: str) -> None:
        listed = self.find(id_)
        moment = self.situation.moment_of(listed.event)
        put_off(self._campaign, listed.holder, listed.event, moment)

    def ignore(self, id_: str) -> None:
        listed = self.find(id_)
        ignore(self._campaign, listed.holder, listed.event)

    def dismiss(self, id_: str) -> None:
        listed = self.find(id_)
        dismiss(self._campaign, listed.holder, listed.event)

    def has_fired(self, listed: Listed) -> bool:
        holder = self._campaign.find(type(listed.holder), listed.holder.id)
        held = holder.events if holder else ()
        return any(event.fired for event in held if event.id == listed.event.id)


def handouts_of(event: Event) -> list[str]:
    return [then.handout for then in event.then if isinstance(then, events.HandoutShown)]


def _sentence(words: str) -> str:
    words = capitalised(_within(words, 160))
    return words if not words or words.endswith((".", "!", "?", "…")) else f"{words}."


def _within(words: str, length: int) -> str:
    """A long reminder is read whole once it is applied."""
    return words if len(words) <= length else words[:length].rsplit(" ", 1)[0] + "…"
