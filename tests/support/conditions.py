"""Giving a figure of any game a condition, and a test in which it counts."""

from msgspec.structs import replace

from cyborg_gui.games.anarchy.play import actions as anarchy_actions
from cyborg_gui.games.anarchy.rules import fighters as anarchy
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.cyborg.play.actions import Check
from cyborg_gui.games.cyborg.rules import fighters as cyborg
from cyborg_gui.games.simulacres.play.actions import TakeTest
from cyborg_gui.games.simulacres.rules.beings import Ailment, with_health
from cyborg_gui.games.simulacres.rules.trials import Attempt


def conditions_of(game, figure):
    return figure.health.ailments if game == "simulacres" else figure.conditions


def with_condition(game, figure, name, modifier, secret):
    others = conditions_of(game, figure)
    if game == "simulacres":
        return with_health(figure, ailments=(*others, Ailment(name, modifier, secret)))
    kind = cyborg.Condition if game == "cyborg" else anarchy.Condition
    return replace(figure, conditions=(*others, kind(name, modifier, secret=secret)))


def any_test(game, id_):
    if game == "cyborg":
        return Check((id_,), "spot")
    if game == "simulacres":
        return TakeTest((id_,), Attempt())
    return anarchy_actions.TakeTest((id_,), Task("perception"))
