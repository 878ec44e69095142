"""Menus that set a figure's zones, states and armour by hand."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.games.simulacres.rules import body, trials
from cyborg_gui.games.simulacres.rules.beings import B, Health, wearing, with_health, with_wound
from cyborg_gui.games.simulacres.rules.book import LIMBS, Book, Zone
from cyborg_gui.games.simulacres.wording import names, overviews
from cyborg_gui.ui.presenters.conditions import condition_entries
from cyborg_gui.ui.presenters.menu import SEPARATOR, MenuEntry, PlainMenu, Submenu, other_settings


def zone_menu(being: B, zone: Zone, save: Callable[[B], object]) -> PlainMenu:
    wound = being.wound(zone)
    entries = []

    def offer(text: str, changed: B, ticked: bool | None = None) -> None:
        entries.append(MenuEntry(capitalised(text), partial(save, changed), ticked))

    dressed = wound.care == "dressed"
    offer(_("dressed"), with_wound(being, zone, care="" if dressed else "dressed"), dressed)
    if wound.care == "failed":
        offer(_("Allow another attempt"), with_wound(being, zone, care=""))
    if zone != "pool":
        offer(_("scar"), with_wound(being, zone, scarred=not wound.scarred), wound.scarred)
    if wound.shrunk:
        offer(_("Give back its maximum"), with_wound(being, zone, shrunk=0))
    if zone in LIMBS:
        toggled = with_wound(being, zone, lost="" if wound.lost else "aching", clock=0)
        offer(_("zone lost"), toggled, bool(wound.lost))
    if wound.lost == "aching":
        offer(_("Clear its malaise box"), with_wound(being, zone, lost="accepted"))
    return entries


def state_menu(book: Book, being: B, save: Callable[[B], object]) -> PlainMenu:
    """Each zone, then what concerns the whole figure."""
    health = being.health
    entries = []

    def offer(text: str, changed: B, ticked: bool | None = None) -> None:
        entries.append(MenuEntry(capitalised(text), partial(save, changed), ticked))

    stunned = with_health(being, stunned=not health.stunned)
    offer(names.states(["stunned"], being.gender), stunned, health.stunned)
    dead = body.is_dead(book, being)
    offer(names.states(["dead"], being.gender), body.with_death(being, not dead), dead)
    if being.held:
        offer(_("The action has changed: drop the energy held"), trials.action_changed(being))
    offer(_("Heal everything"), replace(being, health=Health()))
    zones = [
        Submenu(capitalised(names.zone(zone)), zone_menu(being, zone, save))
        for zone in body.all_zones(book, being)
    ]
    return [*zones, SEPARATOR, *entries]


def ailment_entries(being: B, save: Callable[[B], object]) -> list[MenuEntry]:
    return condition_entries(
        being.health.ailments, lambda kept: save(with_health(being, ailments=kept))
    )


def armour_menu(book: Book, being: B, save: Callable[[B], object]) -> PlainMenu:
    """A piece covers its own zones, and leaves the others as they were."""
    offered: list[MenuEntry] = []
    others: list[MenuEntry] = []
    for armour in book.armours.values():
        text = dotted(local(armour.name), overviews.describe(armour))
        entry = MenuEntry(text, partial(save, wearing(being, armour)))
        (offered if book.offers(armour) else others).append(entry)
    bare = MenuEntry(_("No armour"), partial(save, replace(being, armour={})))
    return [*offered, bare, *other_settings(others)]
