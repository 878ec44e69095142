"""The menu of one character in the party's test: who takes it, and what they declare."""

from functools import partial

from cyborg_gui.core.language import _
from cyborg_gui.play.party_check import PartyCheck
from cyborg_gui.ui.presenters.in_place.rolls import RollsInPlace
from cyborg_gui.ui.presenters.menu import SEPARATOR, MenuEntry, PlainMenu, tidied


def character_menu(rolls: RollsInPlace, id_: str) -> PlainMenu:
    shown = rolls.shown()
    if not (shown and isinstance(shown.action, PartyCheck)):
        return []
    test = shown.action
    return tidied([*_who_tests(rolls, test, id_), SEPARATOR, *_declarations(rolls, test, id_)])


def _who_tests(rolls: RollsInPlace, test: PartyCheck, id_: str) -> list[MenuEntry]:
    """Someone is always left to take it."""

    def leaving_out(words: str, left_out: tuple[str, ...]) -> MenuEntry:
        takers = (each for each in test.who if each not in left_out)
        has_taker = any(test.test_of(rolls.campaign, each) for each in takers)
        is_a_change = set(left_out) != set(test.left_out)
        run = partial(rolls.set_left_out, left_out)
        return MenuEntry(words, run, enabled=has_taker and is_a_change)

    if id_ in test.left_out:
        rest = tuple(each for each in test.left_out if each != id_)
        first = leaving_out(_("Bring back in"), rest)
    else:
        first = leaving_out(_("Leave out"), (*test.left_out, id_))
    others = tuple(each for each in test.who if each != id_)
    return [first, leaving_out(_("Test nobody else"), others), leaving_out(_("Test everyone"), ())]


def _declarations(rolls: RollsInPlace, test: PartyCheck, id_: str) -> list[MenuEntry]:
    """One at most is ticked, and choosing it again takes it back."""
    if id_ in test.left_out or test.test_of(rolls.campaign, id_) is None:
        return []
    entries = []
    for key, words in test.declarations(rolls.campaign, id_).items():
        is_chosen = key == test.declared.get(id_)
        declared = test.declared | {id_: "" if is_chosen else key}
        entries.append(MenuEntry(words, partial(rolls.set_declared, declared), is_chosen))
    return entries
