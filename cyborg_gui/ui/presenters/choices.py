"""What the GM picks from in a drop-down list: entries of a catalogue, or people."""

from collections.abc import Mapping

from cyborg_gui.core.language import local
from cyborg_gui.core.text import sort_key
from cyborg_gui.engine.fields import Named
from cyborg_gui.play.game import A, B, C, F, Rules, X
from cyborg_gui.store.campaign import Campaign


def named_options(catalogue: Mapping[str, Named], nothing: str = "") -> dict[str, str]:
    """Each id with its name, in the order of the names. ``nothing`` words a first, empty choice."""
    names = {id_: local(each.name) for id_, each in catalogue.items()}
    options = {"": nothing} if nothing else {}
    return options | dict(sorted(names.items(), key=lambda pair: sort_key(pair[1])))


def figures_at_hand(campaign: Campaign, rules: Rules[B, X, C, F, A]) -> dict[str, X | C | F]:
    """The characters in service, the figures of the running fight, then the bestiary."""
    found: list[X | C | F] = [each for each in rules.roster.everyone(campaign) if each.in_service]
    if campaign.info.fight:
        arena = rules.fights.load(campaign, campaign.info.fight)
        found += [rules.fights.figure(campaign, id_) for id_ in arena.figures]
    found += rules.bestiary.everyone(campaign)
    return {figure.id: figure for figure in found}
