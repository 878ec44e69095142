"""The fights that are waiting: prepared ones and paused ones."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.fight import AnyArena, BaseFight
from cyborg_gui.engine.lineup_in_words import FIGHT_STATUSES
from cyborg_gui.engine.people import BaseFoe, BaseOpponent
from cyborg_gui.forecast import wording
from cyborg_gui.forecast.difficulty import difficulties_of
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.forecast import difficulty_tone


class WaitingFight(Struct, frozen=True):
    id: str
    name: str
    summary: str
    foes: tuple[Card, ...]
    open_words: str
    play_words: str
    difficulty: str = ""
    difficulty_tone: str = "muted"
    difficulty_in_full: str = ""


class LobbyPresenter:
    def __init__(
        self,
        campaign: Campaign,
        game: AnyGame,
        foe_card: Callable[[BaseBook, BaseFoe], Card],
        screen: ScreenId,
    ) -> None:
        self._campaign = campaign
        self._rules = game.rules
        self._condition = game.wording.condition
        self._foe_card = foe_card
        self._screen = screen
        self._difficulties = difficulties_of(campaign, game)

    def waiting(self) -> list[WaitingFight]:
        """Those of the current mission come first, and among them those that were paused."""
        current = self._campaign.info.mission
        fights = [
            fight
            for fight in self._campaign.all(self._rules.fights.kind)
            if fight.status != "ended" and fight.screen == self._screen
        ]
        fights.sort(key=lambda fight: (fight.mission != current, fight.status == "prepared"))
        return [self._row(fight) for fight in fights]

    def delete(self, fight_id: str) -> None:
        self._rules.fights.delete(self._campaign, fight_id)

    def _row(self, fight: BaseFight) -> WaitingFight:
        mission = self._campaign.find(Mission, fight.mission)
        foes = fight.foe_count
        summary = dotted(
            _(FIGHT_STATUSES[fight.status]),
            local(mission.title) if mission else "",
            ngettext("{n} foe", "{n} foes", foes) if foes else _("no foe yet"),
        )
        prepared = fight.status == "prepared"
        arena = self._rules.fights.load(self._campaign, fight.id)
        row = WaitingFight(
            fight.id,
            local(fight.name),
            capitalised(summary),
            self._foes(arena),
            _("Edit") if prepared else _("Look"),
            _("Start") if prepared else _("Resume"),
        )
        if known := self._difficulties.of(arena):
            return replace(
                row,
                difficulty=wording.difficulty(known),
                difficulty_tone=difficulty_tone(known),
                difficulty_in_full=wording.difficulty_in_full(known),
            )
        return row

    def _foes(self, arena: AnyArena) -> tuple[Card, ...]:
        """One card for the copies of each foe, under the bestiary's name if they are several.

        Once the fight has begun, it says how they are, and only those in the same state share one.
        """
        by_source: dict[tuple[str, str], list[BaseOpponent]] = {}
        for copy in arena.foes().values():
            is_fresh = arena.fight.status == "prepared" and not copy.unique
            state = "" if is_fresh else self._condition(arena.book, copy)
            source = copy.id if copy.unique else copy.source or copy.id
            by_source.setdefault((source, state), []).append(copy)
        cards = []
        for (_source, state), copies in by_source.items():
            foe = copies[0]
            count = ""
            if len(copies) > 1:
                foe = self._rules.bestiary.unnumbered(self._campaign, foe)
                count = f"× {len(copies)}"
            card = self._foe_card(arena.book, foe)
            cards.append(replace(card, value=count, right=state or card.right))
        return tuple(cards)
