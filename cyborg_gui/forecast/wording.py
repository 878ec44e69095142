"""A forecast in words, for the window and the command line."""

from msgspec.structs import astuple

from cyborg_gui.core.language import N_, _, decimal, labelled, local, ngettext
from cyborg_gui.core.text import dotted, share
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.tactics import AnyTactics
from cyborg_gui.forecast.balance import Balance
from cyborg_gui.forecast.difficulty import Difficulty
from cyborg_gui.forecast.simulation import Results
from cyborg_gui.play.game import AnyGame

LEVELS = {"easy": N_("Easy"), "hard": N_("Hard"), "deadly": N_("Deadly")}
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
                "with the worst hurt. Nobody flees, heals or finishes off the fallen."
            ),
            _(game.words.tactics),
        )
    )


def as_text(game: AnyGame, tactics: AnyTactics, tally: Results) -> str:
    """The whole forecast, for the command line."""
    lines = [
        labelled(_("The party wins"), f"{share(tally.mean('won'))} {margin(tally)}"),
        length(game, tally),
    ]
    for id_ in tactics.party:
        risk = tally.risk(id_)
        shares = zip(risk_titles(), astuple(risk), strict=True)
        listed = ", ".join(f"{title.lower()} {share(value)}" for title, value in shares)
        lines.append(labelled(local(tactics.start.figures[id_].name), listed))
    fires = (_(game.words.party), tactics.fire.party), (_("Foes"), tactics.fire.foes)
    return "\n".join([*lines, dotted(*(labelled(side, _(FIRES[f])) for side, f in fires))])


def risk_titles() -> tuple[str, str, str, str]:
    """In the order of the fields of a ``Risk``."""
    return _("Death"), _("Left dying"), _("Lasting injury"), _("Health left")


def chance_found(balance: Balance) -> str:
    if balance.is_near:
        return _("the party wins about {share}", share=share(balance.chance))
    return _("the nearest there is: the party wins about {share}", share=share(balance.chance))


def difficulty(known: Difficulty) -> str:
    """Such as “Easy: 96 % to win”."""
    if known.is_out_of_date:
        return _("Out of date: it was {share}", share=share(known.chance))
    return labelled(_(LEVELS[known.level]), _("{share} to win", share=share(known.chance)))
