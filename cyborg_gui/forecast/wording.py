"""A forecast in words, for the window and the command line."""

from collections.abc import Iterable

from msgspec.structs import astuple

from cyborg_gui.core.language import N_, _, decimal, labelled, local, ngettext
from cyborg_gui.core.text import dotted, share
from cyborg_gui.engine import event_rules, played_events
from cyborg_gui.engine.events import Event
from cyborg_gui.engine.fight import AnyArena, BaseFight
from cyborg_gui.engine.people import Person
from cyborg_gui.engine.tactics import AnyTactics, Fire
from cyborg_gui.forecast.balance import Balance
from cyborg_gui.forecast.difficulty import Difficulty
from cyborg_gui.forecast.simulation import Results
from cyborg_gui.play.event_words import EventWords
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Mission

LEVELS = {"easy": N_("Easy"), "tense": N_("Tense"), "hard": N_("Hard"), "deadly": N_("Deadly")}
FIRES = {True: N_("focused fire"), False: N_("spread fire")}


def why_none(arena: AnyArena, tactics: AnyTactics) -> str:
    """Empty if there is something to forecast."""
    if arena.fight.status == "ended":
        return _("This fight is over.")
    return {
        "lost": _("Nobody in the party can fight, so there is nothing to forecast."),
        "won": _("No foe can fight: add some to get a forecast."),
    }.get(tactics.verdict(tactics.start) or "", "")


def margin(tally: Results) -> str:
    return ngettext(
        "± {points} points, over {n} fight",
        "± {points} points, over {n} fights",
        tally.fights,
        points=decimal(100 * tally.margin()),
    )


def length(game: AnyGame, tally: Results) -> str:
    """How long the fight lasts."""
    stalemates = tally.mean("stalemate")
    return dotted(
        _("{n} {rounds} on average", n=decimal(tally.mean("rounds")), rounds=_(game.words.turns)),
        _("stalemate {share}", share=share(stalemates)) if stalemates else "",
    )


def assumptions(game: AnyGame) -> str:
    return " ".join(
        (
            _(
                "Each figure attacks with the weapon of best expected damage. Focused fire starts "
                "with the worst hurt. Nobody heals or finishes off the fallen, and nobody flees "
                "unless an event says so."
            ),
            _(game.words.tactics),
            _(
                "An event is applied as soon as it is due, and a fight is not won while foes are "
                "sure to come. Events that wait for a clock, a time, a scene, a clue or your own "
                "word are left out."
            ),
        )
    )


def _left_out(campaign: Campaign, fight: BaseFight) -> list[Event]:
    """The fight's own, then those of its mission that may yet bring someone into it."""
    mission = campaign.find(Mission, fight.mission)
    arrivals = [
        event
        for event in (mission.events if mission else ())
        if not event.fired and any(isinstance(then, event_rules.ARRIVALS) for then in event.then)
    ]
    return played_events.left_out(fight) + arrivals


def wave_awaited(arena: AnyArena) -> str:
    """That the forecast plays on until a wave, where a GM might end the fight. Often empty."""
    last = played_events.last_wave(arena)
    return _("No victory before the wave of round {n}", n=last) if last else ""


def events_counted(campaign: Campaign, fight: BaseFight) -> str:
    """Such as “2 events played, 1 event left out”. Empty for a fight that has none."""
    played = len(played_events.played(fight))
    left_out = len(_left_out(campaign, fight))
    parts = []
    if played:
        parts.append(ngettext("{n} event played", "{n} events played", played))
    if left_out:
        parts.append(ngettext("{n} event left out", "{n} events left out", left_out))
    return ", ".join(parts)


def events_left_out(campaign: Campaign, game: AnyGame, fight: BaseFight) -> str:
    """By what they wait for. Empty if there is none."""
    words = EventWords(campaign, game, fight)
    whens = [words.when(each.when) or words.event(each) for each in _left_out(campaign, fight)]
    return labelled(_("Not played"), dotted(*whens)) if whens else ""


def events_in_words(campaign: Campaign, game: AnyGame, arena: AnyArena) -> list[str]:
    """A line for each event that is played, and for each that is left out."""
    words = EventWords(campaign, game, arena.fight)
    played = map(words.event, played_events.played(arena.fight))
    left_out = map(words.event, _left_out(campaign, arena.fight))
    return [
        *(dotted(_("Event played"), line) for line in played),
        *(dotted(_("Event left out"), line) for line in left_out),
    ]


def listed_shares(titles: Iterable[str], shares: Iterable[float]) -> str:
    pairs = zip(titles, shares, strict=True)
    return ", ".join(f"{title.lower()} {share(value)}" for title, value in pairs)


def risk_line(figure: Person, tally: Results) -> str:
    risks = listed_shares(risk_titles(), astuple(tally.risk(figure.id)))
    return labelled(local(figure.name), risks)


def fires(game: AnyGame, fire: Fire) -> str:
    camps = (_(game.words.party), fire.party), (_("Foes"), fire.foes)
    return dotted(*(labelled(camp, _(FIRES[focused])) for camp, focused in camps))


def as_text(game: AnyGame, tactics: AnyTactics, tally: Results) -> str:
    """The whole forecast, for the command line."""
    lines = [
        labelled(_("The party wins"), f"{share(tally.mean('won'))} {margin(tally)}"),
        length(game, tally),
    ]
    if wave := wave_awaited(tactics.start):
        lines.append(wave)
    lines += [risk_line(tactics.start.figures[id_], tally) for id_ in tactics.party]
    return "\n".join([*lines, fires(game, tactics.fire)])


def risk_titles() -> tuple[str, str, str, str]:
    """In the order of the fields of a ``Risk``."""
    return _("Death"), _("Left dying"), _("Lasting injury"), _("Health left")


def chance_found(balance: Balance) -> str:
    if balance.is_near:
        return _("the party wins about {share}", share=share(balance.chance))
    return _("the nearest there is: the party wins about {share}", share=share(balance.chance))


def difficulty(known: Difficulty) -> str:
    """Such as “Easy: 96 % to win”, or “Tense (96 %) · death 11 %”."""
    chance = share(known.chance)
    if known.is_out_of_date:
        return _("Out of date: it was {share}", share=chance)
    level = _(LEVELS[known.level])
    if known.may_kill:
        risk = _("death {share}", share=share(known.death))
    elif known.may_leave_dying:
        risk = _("dying {share}", share=share(known.dying))
    else:
        return labelled(level, _("{share} to win", share=chance))
    return dotted(f"{level} ({chance})", risk)


def difficulty_in_full(known: Difficulty) -> str:
    return _(
        "The party wins {won} of the time. Someone dies in {death} of the fights, and someone is "
        "left dying in {dying}.",
        won=share(known.chance),
        death=share(known.death),
        dying=share(known.dying),
    )
