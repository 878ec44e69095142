"""What the editor needs of a campaign: its names, and a place for what is pasted."""

import re
from functools import lru_cache
from pathlib import Path

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.markdown.links import Link
from cyborg_gui.core.markdown.parse import LONGEST_TEXT
from cyborg_gui.core.markdown.pasting import Paste
from cyborg_gui.core.markdown.pictures import picture_markup
from cyborg_gui.core.markdown.relinking import Span
from cyborg_gui.core.markdown.source_styles import Vocabulary
from cyborg_gui.core.text import fold, sort_key
from cyborg_gui.play.checks import button_named, phrases_of
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.names import names_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.pictures import HANDOUT

_MOST_SUGGESTED = 50
_MOST_REMEMBERED = 2000
_SENTENCE_END = re.compile(r" (?<=[a-zà-ÿ]{4}[.!?] )")
"""Not the space of “Prof. Smith”."""


class WritingPresenter:
    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self.mission = ""
        """The id of the one whose scenes and clues a name means first."""
        self.vocabulary = Vocabulary(self._links_in, self._link_named, self._starting_with)
        self._spans_in = lru_cache(_MOST_REMEMBERED)(self._read_sentence)
        self._meaning_of = lru_cache(_MOST_REMEMBERED)(self._read_name)

    def forget_names(self) -> None:
        """After a change of the campaign, one may have come or gone."""
        self._spans_in.cache_clear()
        self._meaning_of.cache_clear()

    def _links_in(self, words: str) -> list[Span]:
        """A key has only its own sentence read again, and not the whole paragraph."""
        spans: list[Span] = []
        offset = 0
        for sentence in _SENTENCE_END.split(words):
            for start, end, link in self._spans_in(sentence, self.mission):
                spans.append((offset + start, offset + end, link))
            offset += len(sentence) + 1
        return spans

    def _link_named(self, name: str) -> Link | None:
        return self._meaning_of(name, self.mission)

    def _read_sentence(self, sentence: str, mission: str) -> list[Span]:
        return names_of(self._campaign, self._game).spans_in(sentence, mission)

    def _read_name(self, name: str, mission: str) -> Link | None:
        found = names_of(self._campaign, self._game).find(name, mission)
        return found or button_named(self._campaign, self._game, name)

    def _starting_with(self, typed: str) -> list[str]:
        """A name with a bracket or a bar cannot be written as a link."""
        names = names_of(self._campaign, self._game).starting_with(typed)[:_MOST_SUGGESTED]
        skills = map(local, phrases_of(self._campaign, self._game).names.values())
        beginning = fold(typed)
        offered = [skill for skill in skills if self._is_offered(skill, beginning)]
        found = [*names, *sorted(offered, key=sort_key)]
        found.sort(key=lambda name: not fold(name).startswith(beginning))
        return [name for name in dict.fromkeys(found) if not set(name) & set("[]|")]

    def _is_offered(self, skill: str, beginning: str) -> bool:
        """Some games test nothing by one word alone, and it would be a dead link."""
        has_word = f" {beginning}" in f" {fold(skill)}"
        return has_word and button_named(self._campaign, self._game, skill) is not None

    def picture(self, picture: Path | bytes) -> str:
        """Store it, and give the words that show it."""
        return picture_markup(self._campaign.pictures.add(picture, HANDOUT))

    def pasted(self, paste: Paste) -> tuple[str, str]:
        """Its Markdown, and what the GM should know of the pictures that did not come."""
        missing = paste.pictures_left_behind

        def keep(content: bytes) -> str:
            nonlocal missing
            try:
                return self._campaign.pictures.add(content, HANDOUT)
            except UserError:
                missing += 1
                return ""

        markdown = paste.markdown(keep)
        notice = ngettext(
            "{n} picture did not come with the text. Copy it alone, then paste it.",
            "{n} pictures did not come with the text. Copy and paste them one by one.",
            missing,
        )
        return markdown, notice if missing else ""


def size_of(text: str) -> int:
    return len(text.encode(errors="replace"))


def refusal_to_grow(text: str, removed: str, added: str) -> str:
    """Empty if the text may take it. One that is too long already may always get shorter."""
    growth = size_of(added) - size_of(removed)
    if growth <= 0 or size_of(text) + growth <= LONGEST_TEXT:
        return ""
    return _("Nothing was added: a text holds 1 MB at most. Put the rest in another text.")
