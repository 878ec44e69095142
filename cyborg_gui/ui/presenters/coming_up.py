"""The events beside a fight or a scene: the one that offers itself, reminders, and the rest."""

from collections.abc import Iterable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, ngettext
from cyborg_gui.core.text import Text, capitalised
from cyborg_gui.engine import events
from cyborg_gui.engine.event_rules import FIGHT_WHENS
from cyborg_gui.engine.events import Event
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.play.event_states import Situation, State
from cyborg_gui.play.event_words import EventWords, Holder
from cyborg_gui.play.events import apply_event, delete_event, dismiss, put_off, running_arena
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
            listed = [each for each in listed if self._is_left_over(each)]
        elif fight.status != "running":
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
        for fight in self._game.rules.fights.of_mission(self._campaign, mission.id):
            if fight.status == "ended":  # What it left to read must not be left behind with it.
                listed += self._each_of(fight, (each for each in fight.events if each.fired))
        self._keep(listed)

    def _look_at(self, mission_id: str, arena: AnyArena | None) -> None:
        self.situation = Situation(self._campaign, self._game.rules.fights, mission_id, arena)

    def _each_of(self, holder: Holder, held: Iterable[Event]) -> list[Listed]:
        return [Listed(holder, event, self.situation.state(event)) for event in held]

    def _keep(self, listed: Iterable[Listed]) -> None:
        wanted = (each for each in listed if not each.event.fired or each.event.is_unread)
        self.listed = sorted(wanted, key=lambda each: _ORDER.index(each.state))

    def _is_left_over(self, listed: Listed) -> bool:
        return listed.event.fired or self.situation.brings_foes(listed.event)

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

    def due_in_words(self) -> str:
        """Empty unless one that is due may be out of sight, under another or under a reminder."""
        count = len(self.offered())
        if not count or count + len(self.told()) == 1:
            return ""
        return ngettext("{n} due", "{n} due", count)

    def offers_a_wave(self) -> bool:
        return any(self.situation.brings_foes(each.event) for each in self.offered())

    def offer(self) -> Offer | None:
        """One at a time. Any other that is due heads the list meanwhile."""
        if not (offered := self.offered()):
            return None
        first = offered[0]
        words = self._words(first)
        when = _sentence(words.when(first.event.when))
        if self.situation.is_a_last_wave(first.event) and not self.situation.is_due(first.event):
            still = _("No foe is left standing, but more were to come.")
            return Offer(first.id, still, _sentence(words.event(first.event)))
        return Offer(first.id, when, _sentence(words.thens(first.event)))

    def told(self) -> list[Told]:
        mission = self.situation.mission.id if self.situation.mission else ""
        return [
            Told(each.id, self._words(each).when(each.event.when), each.event.told, mission)
            for each in self.listed
            if each.state == "fired"
        ]

    def rows(self) -> list[TextRow]:
        on_the_card = self.offered()[:1]
        return [
            self._row(each)
            for each in self.listed
            if each.state != "fired" and each not in on_the_card
        ]

    def _row(self, listed: Listed) -> TextRow:
        words = self._words(listed).event(listed.event) or _("Untitled")
        is_due = self._status == "running" and listed.state in ("offered", "put_off")
        remark = self._remark(listed)
        paragraphs = [RowText(_within(words, 100), "muted" if remark else "plain", 12)]
        button = _("Now") if self._may_apply(listed) else ""
        if is_due:
            paragraphs = [RowText(f"{_('Due')} · {paragraphs[0].text}", "warning", 12)]
            button = _("Apply")
        elif remark:
            paragraphs.append(RowText(remark, "muted", 11))
        return TextRow(
            listed.id, tuple(paragraphs), button=button, opens=True, has_menu=True, is_line=True
        )

    def _remark(self, listed: Listed) -> str:
        if self._status == "ended" or listed.state not in ("idle", "out_of_reach"):
            return ""
        if self.situation.lost_in(listed.event):
            return _("Something that it names was deleted.")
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
        return [FormEntry(_("Edit…"), listed), SEPARATOR, MenuEntry(_("Delete"), delete)]

    def apply(self, id_: str) -> str:
        """Gives the id of the fight that it prepares, if it prepares one."""
        listed = self.find(id_)
        return apply_event(self._campaign, self._game, self._referee, listed.holder, listed.event)

    def put_off(self, id_: str) -> None:
        listed = self.find(id_)
        moment = self.situation.moment_of(listed.event)
        put_off(self._campaign, listed.holder, listed.event, moment)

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
