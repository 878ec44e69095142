"""The forecast of a whole mission in words, for the window and the command line."""

from collections.abc import Sequence

from cyborg_gui.core.language import N_, _, decimal, labelled, local, ngettext
from cyborg_gui.core.text import dotted, share
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.forecast import wording
from cyborg_gui.forecast.itinerary import Care, Itinerary, stage_results, worst_stage
from cyborg_gui.forecast.simulation import Results
from cyborg_gui.play.game import AnyGame

CARES: dict[Care, str] = {
    "none": N_("Straight on, tending only the dying"),
    "first_aid": N_("First aid and reloading"),
    "night": N_("A night’s rest"),
    "week": N_("A week’s rest"),
}


def why_not_forecast(game: AnyGame, arena: AnyArena) -> str:
    """Of one of a mission's encounters. Empty if it can be."""
    if arena.fight.screen != "fight":
        return _("A chase is not forecast.")
    tactics = game.rules.tactics(arena, Fire())
    return wording.why_none(arena, tactics)


def margin(tally: Results) -> str:
    return ngettext(
        "± {points} points, over {n} mission",
        "± {points} points, over {n} missions",
        tally.fights,
        points=decimal(100 * tally.margin()),
    )


def stage_titles() -> tuple[str, str, str]:
    """In the order of the fields of ``StageResults``."""
    return _("Gets this far"), _("Loses there"), _("Health on entering")


def where_it_goes_wrong(itinerary: Itinerary, tally: Results) -> str:
    rank = worst_stage(tally, len(itinerary.stages))
    if rank is None:
        return _("The party won every fight, each time.")
    return _(
        "It goes wrong most often at “{name}”, where {share} of the missions end.",
        name=local(itinerary.stages[rank].tactics.fight.name),
        share=share(stage_results(tally, rank).lost),
    )


def fate_of_the_dying() -> str:
    return _(
        "Whatever the rest, the dying get first aid from whoever still stands, even after the last "
        "fight. Those whom it does not save count as dead."
    )


def assumptions(game: AnyGame) -> str:
    """What it adds to those of one fight."""
    carried = _(
        "Wounds and whatever was spent go on from fight to fight, for the people of the notebook "
        "too. The mission stops at the first fight that is not won. First aid takes ten minutes; "
        "a rest begins with it, and has it again each morning."
    )
    return f"{carried} {_(game.words.respite)}"


def as_text(itinerary: Itinerary, tally: Results, events: Sequence[str]) -> str:
    """The whole forecast, for the command line, with each fight's ``events`` counted."""
    lines = [
        labelled(_("The party gets through"), f"{share(tally.mean('won'))} {margin(tally)}"),
        where_it_goes_wrong(itinerary, tally),
        "",
    ]
    for rank, (tactics, care) in enumerate(itinerary.stages):
        if rank:
            lines.append(f"   {_(CARES[care])}")
        shares = wording.listed_shares(stage_titles(), stage_results(tally, rank))
        name = labelled(f"{rank + 1}. {local(tactics.fight.name)}", shares)
        lines.append(dotted(name, events[rank], wording.wave_awaited(tactics.start)))
    lines.append("")
    lines += [wording.risk_line(figure, tally) for figure in itinerary.characters.values()]
    return "\n".join([*lines, fate_of_the_dying()])
