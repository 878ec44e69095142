"""The lists from which people are invented: ``people.toml``, for all games and for each.

In them, ``[he|she]`` holds a man's form and a woman's.
"""

import re
from functools import cache

import msgspec
from msgspec import Struct

from cyborg_gui.core.language import local
from cyborg_gui.core.nouns import gender_of_title
from cyborg_gui.core.resources import read_table
from cyborg_gui.core.text import Gender, every_form, fold
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import NotebookEntry

GENDERS: tuple[Gender, ...] = ("masculine", "feminine")
_BOTH_FORMS = re.compile(r"\[([^|\]]*)\|([^\]]*)\]")
_OPENING = 120
"""How many characters of an entry's text are searched for a trade."""


class Phrase(Struct, frozen=True, array_like=True):
    """Written ``[English, French]``. A trade may add the id of a foe that has its figures."""

    en: str
    fr: str
    foe: str = ""

    def said_of(self, gender: Gender) -> dict[str, str]:
        form = r"\1" if gender == "masculine" else r"\2"
        return {"en": _BOTH_FORMS.sub(form, self.en), "fr": _BOTH_FORMS.sub(form, self.fr)}


class Names(Struct, frozen=True):
    """Of one people, so that a given name and a surname go together. Commas part them."""

    men: str
    women: str
    surnames: str

    def given(self, gender: Gender) -> list[str]:
        return (self.men if gender == "masculine" else self.women).split(", ")

    def all_for(self, gender: Gender) -> list[tuple[str, str]]:
        return [(first, last) for first in self.given(gender) for last in self.surnames.split(", ")]


class Setting(Struct, frozen=True):
    ordinary: str
    """The id of the foe whose figures suit anybody."""
    names: list[Names]
    trades: list[Phrase]
    traits: list[Phrase]
    motives: list[Phrase]


def lists_for(campaign: Campaign, game: AnyGame) -> Setting:
    return _setting(game.id, game.rules.setting(campaign))


@cache
def _setting(game_id: str, setting: str) -> Setting:
    """With the traits and the motives that suit any world."""
    written = read_table(game_id, "people.toml")[setting]
    for key, shared in read_table("people.toml").items():
        written[key] = written.get(key, []) + shared
    return msgspec.convert(written, Setting)


def likely_gender(campaign: Campaign, game: AnyGame, entry: NotebookEntry) -> Gender:
    """By the title or the given name that the entry's name begins with."""
    first = local(entry.name).partition(" ")[0]
    for names in lists_for(campaign, game).names:
        for gender in GENDERS:
            if first in names.given(gender):
                return gender
    return gender_of_title(first) or game.rules.roster.gender_of(campaign, first)


def likely_foe(campaign: Campaign, game: AnyGame, entry: NotebookEntry) -> str:
    """The id of the foe that suits the first trade named by the entry's name or first words."""
    lists = lists_for(campaign, game)
    texts = [*every_form(entry.name), *every_form(entry.text)]
    words = fold(" ".join(text[:_OPENING] for text in texts))
    foes = {
        fold(form): trade.foe or lists.ordinary
        for trade in lists.trades
        for gender in GENDERS
        for form in trade.said_of(gender).values()
    }
    longest_first = sorted(foes, key=len, reverse=True)
    found = re.search(rf"\b({'|'.join(map(re.escape, longest_first))})\b", words)
    return foes[found[1]] if found else lists.ordinary
