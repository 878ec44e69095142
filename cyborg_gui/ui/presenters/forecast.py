"""The forecast of the fight in view, and the search for foes that make it easy, hard or deadly."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local, ngettext
from cyborg_gui.core.text import percent, share
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.forecast import wording
from cyborg_gui.forecast.balance import AIMS, Balance
from cyborg_gui.forecast.difficulty import Difficulty, state_of
from cyborg_gui.forecast.numbers import Numbers
from cyborg_gui.forecast.simulation import Results
from cyborg_gui.forecast.thresholds import thresholds_of
from cyborg_gui.forecast.workers import Forecast
from cyborg_gui.play.event_words import EventWords
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.grid import Cell, Column, GridPresenter
from cyborg_gui.ui.presenters.odds import OddsLine

_FIRE_DRAFT = "forecast_fire"


def chosen_fire(campaign: Campaign) -> Fire:
    return campaign.drafts.get(_FIRE_DRAFT, Fire) or Fire()


def band_lines(shares: Sequence[float]) -> list[str]:
    """The chart of the party's health at the end, in words."""
    step = 100 // len(shares)
    return [
        labelled(f"{band * step}–{percent((band + 1) * step)}", share(part))
        for band, part in enumerate(shares)
        if part
    ]


def risk_tone(chance: float) -> str:
    if chance >= 0.25:
        return "bad"
    return "warning" if chance >= 0.05 else "muted"


def difficulty_tone(known: Difficulty) -> str:
    """A fight that is won at the risk of a life is never green."""
    if known.is_out_of_date:
        return "muted"
    if known.level == "deadly" or risk_tone(known.death) == "bad":
        return "bad"
    return "good" if known.level == "easy" else "warning"


class RisksGrid(GridPresenter):
    """What each character risks, over the fights played so far."""

    def __init__(self) -> None:
        self.party: list[tuple[str, str]] = []
        """Ids and names."""
        self.tally = Results()
        self.has_maiming = True

    def columns(self) -> Sequence[Column]:
        death, dying, injury, health = wording.risk_titles()
        longest_name = max((len(name) for _id, name in self.party), default=0)
        risks = [death, dying, injury] if self.has_maiming else [death, dying]
        return [
            Column(width=14 + 8 * min(longest_name, 16)),
            *(Column(risk, max(46, 14 + 6 * len(risk)), align="centre") for risk in risks),
            Column(health, 104, stretch=True, align="centre"),
        ]

    def row_count(self) -> int:
        return len(self.party)

    def cells(self, row: int) -> Sequence[Cell]:
        id_, name = self.party[row]
        risk = self.tally.risk(id_)
        health = Cell(name=share(risk.health), gauge=risk.health)
        risks = [risk.death, risk.dying, *([risk.injury] if self.has_maiming else [])]
        return [Cell(name, bold=True), *map(self._risk, risks), health]

    def _risk(self, chance: float) -> Cell:
        tone = risk_tone(chance)
        return Cell(share(chance) if self.tally.fights else "…", tone=tone, align="centre")


class ForecastPresenter:
    """The fights are played in other processes. The view asks now and then how far they are."""

    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self.fire = chosen_fire(campaign)
        self.arena: AnyArena | None = None
        self.forecast: Forecast | None = None
        self.excuse = ""
        """Why there is no forecast, if there is none."""
        self.events_counted = ""
        self.wave_awaited = ""
        self.left_out = ""
        self.risks = RisksGrid()

    def assumptions(self) -> str:
        return wording.assumptions(self._game)

    def events(self) -> list[str]:
        """Those of the fight that are played, and those that are left out."""
        return wording.events_in_words(self._campaign, self._game, self.arena) if self.arena else []

    def fire_options(self, side: str) -> dict[bool, str]:
        return {focused: labelled(side, _(words)) for focused, words in wording.FIRES.items()}

    def set_fire(self, party: bool, foes: bool) -> None:
        self.fire = replace(self.fire, party=party, foes=foes)
        self._campaign.drafts.keep(_FIRE_DRAFT, self.fire)

    def follow(self, arena: AnyArena) -> bool:
        """Whether it differs from the last one, so that the forecast must start again."""
        known = self.arena
        self.arena = arena
        if known is None:
            return True
        return state_of(known) != state_of(arena)

    def start(self, arena: AnyArena) -> None:
        tactics = self._game.rules.tactics(arena, self.fire)
        self.excuse = wording.why_none(arena, tactics)
        self.events_counted = wording.events_counted(self._campaign, arena.fight)
        self.wave_awaited = wording.wave_awaited(arena)
        self.left_out = wording.events_left_out(self._campaign, self._game, arena.fight)
        self.forecast = None if self.excuse else Forecast(tactics)
        self.risks.party = [(id_, local(arena.figures[id_].name)) for id_ in tactics.party]
        self.risks.tally = Results()
        self.risks.has_maiming = tactics.HAS_MAIMING

    def advance(self) -> bool:
        """Take in the fights played since the last call, and say whether that was all of them."""
        assert self.forecast
        over = self.forecast.is_over()
        self.risks.tally = self.forecast.tally
        return over

    @property
    def tally(self) -> Results:
        return self.risks.tally

    def odds(self) -> OddsLine:
        if not self.tally.fights:
            return OddsLine("…", _("The party wins"))
        return OddsLine(
            share(self.tally.mean("won")), _("The party wins"), wording.margin(self.tally)
        )

    def length(self) -> str:
        return wording.length(self._game, self.tally) if self.tally.fights else ""


class Proposal(Struct, frozen=True):
    text: str
    foes: str = ""
    """Those to field, once they are found."""
    tone: str = "muted"
    final: bool = False
    changes_the_fight: bool = False
    events: tuple[str, ...] = ()
    """Those that it would change, as they would then be."""
    warning: str = ""
    """That it changes a count of the fallen, which its foes do not show."""


def level_tips() -> dict[str, str]:
    return {level: _("the party wins about {share}", share=share(AIMS[level])) for level in AIMS}


class BalancePresenter:
    """How many of a prepared fight's foes to field."""

    def __init__(self, campaign: Campaign, game: AnyGame, arena: AnyArena, fire: Fire) -> None:
        self._fire = fire
        self._arena = arena
        self._events = arena.fight.events
        self._words = EventWords(campaign, game, arena.fight)
        self._numbers = Numbers(campaign, game, arena)
        self.has_foes = bool(self._numbers.present)
        self.has_events = bool(self._events)

    def search(self, level: str) -> Balance:
        """It starts at once. The caller cancels it when it is no longer wanted."""
        self._balance = self._numbers.search(level, self._fire)
        return self._balance

    def advance(self) -> Proposal:
        final = self._balance.advance()
        total = self._balance.found
        if not final:
            return Proposal(ngettext("Trying {n} foe…", "Trying {n} foes…", total))
        differs = total != self._numbers.present
        events = self._numbers.tried(total).fight.events
        return Proposal(
            wording.chance_found(self._balance),
            self.foes_in_words(total) if differs else _("As it is"),
            "plain" if self._balance.is_near else "warning",
            final=True,
            changes_the_fight=differs,
            events=tuple(self._words.event(each) for each in events if each not in self._events),
            warning=self.warning_about(total),
        )

    def warning_about(self, total: int) -> str:
        """Empty unless so many foes change a count of the fallen."""
        before = thresholds_of(self._arena)
        after = thresholds_of(self._numbers.tried(total))
        changed = [key for key in before if before[key] != after[key]]
        if len(changed) == 1:
            return ngettext(
                "An event changes: {n} falls, instead of {former}.",
                "An event changes: {n} fall, instead of {former}.",
                after[changed[0]],
                former=before[changed[0]],
            )
        if changed:
            return _("{n} events change how many must fall.", n=len(changed))
        return ""

    def foes_in_words(self, total: int) -> str:
        """Such as “5 × Guard, then 3 × Guard (round 4)”."""
        first = ", ".join(f"{n} × {local(name)}" for name, n in self._numbers.listed(total))
        later = []
        for wave in self._numbers.waves(total):
            when = self._words.when(wave.when)
            when = f" ({when[0].lower()}{when[1:]})" if when else ""
            later.append(f"{wave.size} × {local(wave.name)}{when}")
        if first and later:
            return _("{first}, then {later}", first=first, later=", ".join(later))
        return first or ", ".join(later) or _("No other foe")

    def apply(self) -> None:
        self._numbers.apply(self._balance.found)
