"""Menus that set a figure's zones and states by hand."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.simulacres.rules import body, trials
from cyborg_gui.games.simulacres.rules.beings import Being, Health, with_health, with_wound
from cyborg_gui.games.simulacres.rules.book import LIMBS, Book, Zone
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.ui.kit.buttons import entry, submenu

Save: TypeAlias = Callable[[Being], object]


def fill_zone(menu: QMenu, being: Being, zone: Zone, save: Save) -> None:
    wound = being.wound(zone)

    def offer(text: str, checked: bool | None, **changes: Any) -> None:
        entry(menu, text, partial(save, with_wound(being, zone, **changes)), checked)

    dressed = wound.care == "dressed"
    offer(capitalised(_("dressed")), dressed, care="" if dressed else "dressed")
    if wound.care == "failed":
        offer(_("Allow another attempt"), None, care="")
    if zone != "pool":
        offer(capitalised(_("scar")), wound.scarred, scarred=not wound.scarred)
    if wound.shrunk:
        offer(_("Give back its maximum"), None, shrunk=0)
    if zone in LIMBS:
        offer(
            capitalised(_("zone lost")),
            bool(wound.lost),
            lost="" if wound.lost else "aching",
            clock=0,
        )
    if wound.lost == "aching":
        offer(_("Clear its malaise box"), None, lost="accepted")


def fill_states(menu: QMenu, book: Book, being: Being, save: Save) -> None:
    health, dead = being.health, body.is_dead(book, being)
    for zone in body.all_zones(book, being):
        fill_zone(submenu(menu, capitalised(names.zone(zone))), being, zone, save)
    menu.addSeparator()
    entry(
        menu,
        capitalised(names.states(["stunned"])),
        partial(save, with_health(being, stunned=not health.stunned)),
        health.stunned,
    )
    entry(
        menu,
        capitalised(names.states(["dead"])),
        partial(save, body.with_death(being, not dead)),
        dead,
    )
    for index, ailment in enumerate(health.ailments):
        others = health.ailments[:index] + health.ailments[index + 1 :]
        entry(
            menu,
            _("Lift “{name}”", name=local(ailment.name)),
            partial(save, with_health(being, ailments=others)),
        )
    if being.held:
        entry(
            menu,
            _("The action has changed: drop the energy held"),
            partial(save, trials.action_changed(being)),
        )
    entry(menu, _("Heal everything"), partial(save, replace(being, health=Health())))
