"""Cues, the dice that a point buys, and the bonuses of amps, in words."""

from cyborg_gui.core.blocks import Table, prose
from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.games.anarchy.rules.roleplay import BoostBought, CuePlaced
from cyborg_gui.games.anarchy.wording import names


def quoted(words: str) -> str:
    """A cue that was typed between quotation marks gets no second pair."""
    return words if words.startswith(tuple('«“"')) else _("“{words}”", words=words)


@tell.register
def _cue_placed(fact: CuePlaced) -> Account:
    name = local(fact.who.name)
    cue = labelled(name, quoted(local(fact.cue)))
    if fact.gained:
        reward = _("That earns an Anarchy point, which makes {n}.", n=fact.points)
    else:
        reward = _("Well placed, but {n} Anarchy points is the most.", n=fact.points)
    return Account(f"{cue} {reward}", "good", _("{name} places a cue", name=name))


@tell.register
def _boost_bought(fact: BoostBought) -> Account:
    name = local(fact.who.name)
    if fact.boost is None:
        return Account(_("{name} gives up the dice that a point had bought.", name=name), "muted")
    dice = names.dice_change(fact.boost.dice)
    words = {"name": name, "dice": dice, "ground": local(fact.boost.ground)}
    if fact.boost.ground:
        sentence = _(
            "For an Anarchy point, {name} has {dice} on the next test ({ground}).", **words
        )
    else:
        sentence = _("For an Anarchy point, {name} has {dice} on the next test.", **words)
    return Account(sentence, "plain", labelled(name, dice))


def rulings() -> Table:
    lines = [
        _("A cue that is well placed may earn an Anarchy point."),
        _(
            "A point buys up to +3 dice on a test that a behaviour, a cue, a good quality or an "
            "amp fits. By our ruling, they go to the figure’s next test, within the cap of 5."
        ),
        _(
            "By our ruling, the bonus of an amp or a quality is outside the cap, the budgets and "
            "the maxima. It raises or lowers an attribute (down to 1) and all that comes of it, "
            "physical initiative, natural armour or a monitor; or it takes dice off the wound "
            "penalty."
        ),
    ]
    return prose(_("Cues, amps and qualities"), lines)
