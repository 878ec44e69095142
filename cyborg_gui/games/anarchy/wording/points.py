"""Anarchy points, told."""

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.games.anarchy.rules.points import PointMoved


@tell.register
def _point_moved(fact: PointMoved) -> Account:
    if fact.who is None:
        headline = (
            _("The GM takes an Anarchy point")
            if fact.given
            else _("The GM spends an Anarchy point")
        )
    elif fact.given:
        headline = _("{name} earns an Anarchy point", name=local(fact.who.name))
    else:
        headline = _("{name} spends an Anarchy point", name=local(fact.who.name))
    holding = _("and now has {n}", n=fact.left) if fact.left else _("and has none left")
    sentence = f"{headline}, {holding}."
    if fact.who and not fact.given:
        sentence += " " + _("The GM now has {n}.", n=fact.pot)
    return Account(sentence, "accent", headline)
