"""Reading the log back, a page at a time. The database filters: a log can be years long."""

from msgspec import Struct

from cyborg_gui.core.language import _
from cyborg_gui.play.game import AnyGame
from cyborg_gui.reports.log_search import search_log
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry, Search

_FIRST_PAGE = 150
_SECRETS = "secrets"


class LogFilter(Struct, frozen=True):
    """What the GM typed and picked above the log."""

    words: str = ""
    person: str = ""
    topic: str = ""
    all_missions: bool = False


class LogPage(Struct, frozen=True):
    entries: list[Entry]
    has_earlier: bool
    advice: str
    """Why there is no entry, if there is none."""


class LogSearchPresenter:
    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self.mission: str | None = None
        """An empty id is what happened outside any mission."""
        self._length = _FIRST_PAGE

    def topics(self) -> dict[str, str]:
        return {
            "": _("Every kind"),
            **{topic: _(label) for topic, label in self._game.words.topics.items()},
            "note": _("Notes"),
            "dice": _("Dice tray"),
            "table": _("Random tables"),
            "mission": _("Missions"),
            _SECRETS: _("Secrets"),
        }

    def people(self) -> dict[str, str]:
        characters = self._game.characters(self._campaign)
        return {"": _("Everyone"), **{each.id: each.name for each in characters}}

    def start_from_the_end(self) -> None:
        self._length = _FIRST_PAGE

    def reach_earlier(self) -> None:
        self._length *= 3

    def page(self, wanted: LogFilter) -> LogPage:
        search = Search(
            mission=None if wanted.all_missions else self.mission,
            words=wanted.words,
            person=wanted.person,
            topics=() if wanted.topic in ("", _SECRETS) else (wanted.topic,),
            secret_only=wanted.topic == _SECRETS,
        )
        entries = search_log(self._campaign, self._game, search, self._length + 1)
        if entries:
            advice = ""
        elif wanted.words or wanted.person or wanted.topic:
            advice = _("Nothing matches.")
        else:
            advice = _("Fights, tests and corrections will write themselves here.")
        return LogPage(entries[-self._length :], len(entries) > self._length, advice)
