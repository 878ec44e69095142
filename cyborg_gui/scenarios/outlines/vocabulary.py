"""What each field of a phrase stands for, in one outline."""

import re
from collections.abc import Callable

from cyborg_gui.core.language import language, local
from cyborg_gui.core.markdown.inline_source import escaped
from cyborg_gui.core.nouns import definite, in_a_sentence
from cyborg_gui.core.text import Text, capitalised
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.person_lists import Phrase
from cyborg_gui.scenarios.outlines.bands import member_of
from cyborg_gui.scenarios.outlines.phrasing import Word, filled
from cyborg_gui.scenarios.outlines.records import CLUES, PLACES, Outline, Part, Role
from cyborg_gui.scenarios.outlines.tables import tables_for
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.dossier import find_part
from cyborg_gui.story.records import Mission, NotebookEntry

_UNFIT_FOR_BRACKETS = re.compile(r"[\[\]|#^/\\]")


def entry_of(campaign: Campaign, role: Role) -> NotebookEntry | None:
    """Its own, or the one that it was merged into."""
    heirs = (entry for entry in campaign.all(NotebookEntry) if role.entry in entry.merged)
    return campaign.find(NotebookEntry, role.entry) or next(heirs, None)


def link_to(name: Text) -> str:
    words = local(name)
    return escaped(words) if _UNFIT_FOR_BRACKETS.search(words) else f"[[{words}]]"


class Vocabulary:
    """It gives words in the current language. Names are those that the GM now uses."""

    def __init__(self, campaign: Campaign, game: AnyGame, outline: Outline) -> None:
        self._campaign = campaign
        self._outline = outline
        self.tables = tables_for(campaign, game)
        rules = game.rules
        self._checks = rules.checks
        self._book = rules.material.book_of(campaign)
        self._party = rules.roster.squad_of(campaign, outline.id)
        self._abilities = rules.checks.names(self._book, self._party)
        entries = {part: entry_of(campaign, role) for part, role in outline.roles.items()}
        self._names = {part: (entries[part] or role).name for part, role in outline.roles.items()}

    def say(self, phrase: Phrase, **more: str) -> str:
        """As Markdown."""
        return filled(phrase, lambda key: Word(more[key]) if key in more else self._word(key))

    def plainly(self, phrase: Phrase) -> str:
        """For a title, in which no name is escaped."""
        return filled(phrase, lambda key: self._word(key, str))

    def line(self, key: str, **more: str) -> str:
        return self.say(self.tables.lines[key], **more)

    def name_of(self, key: str) -> str:
        """Of a clue or of the clock, as the tables give it."""
        outline = self._outline
        if key == "where":
            return capitalised(self.plainly(outline.roles["lair"].place.trace))
        named = {"what": outline.what, "who": outline.who, "clock": outline.clock}
        return self.plainly(named[key].name)

    def _word(self, key: str, escape: Callable[[str], str] = escaped) -> Word:
        outline = self._outline
        for part, role in outline.roles.items():
            if part == key:
                return Word(escape(self._in_a_sentence(part)), role.gender)
        if key in CLUES:
            return Word(self._link(key))
        if key == "clock":
            return Word(self.line("quoted", subject=self._link(key)))
        if key == "title":
            return Word(escape(local(self._title())))
        if key == "district":
            return Word(outline.roles["site"].district)
        if key == "enemy_in_full":
            name = self._word("enemy").text
            is_known = outline.roles["enemy"].known
            return Word(name if is_known else f"{name}, {self.say(outline.faction.trade)}")
        phrases = {
            "law": outline.world.law,
            "cart": outline.world.cart,
            "band": outline.faction.band,
            "member": member_of(outline.faction),
            "patron_trade": outline.patron.name,
            "trace": outline.roles["lair"].place.trace,
        }
        return Word(self.say(phrases[key]) if key in phrases else self._test(key))

    def _title(self) -> Text:
        """The GM's, if the GM has typed one."""
        written = self._outline.written
        mission = self._campaign.find(Mission, self._outline.id)
        is_typed = mission and written and mission.title != written.mission.title
        return mission.title if mission and is_typed else self._outline.title

    def _in_a_sentence(self, part: Part) -> str:
        name = local(self._names[part])
        if part in PLACES and language() == "fr":
            noun = name.partition(" ")[0]
            is_feminine = noun in self.tables.feminine_places.split()
            if is_feminine or noun in self.tables.masculine_places.split():
                return definite(name, is_feminine)
        return in_a_sentence(name)

    def _link(self, key: str) -> str:
        """To what the GM has deleted, there is none."""
        name = self.name_of(key)
        id_ = self._outline.ids[key]
        written = self._outline.written
        mission = self._campaign.find(Mission, self._outline.id)
        if written is None or mission is None:
            return link_to(name)
        if key == "clock":
            is_gone = written.clock.id == id_ and not self._campaign.find(Clock, id_)
        else:
            is_gone = bool(find_part(written.mission, id_)) and not find_part(mission, id_)
        return name if is_gone else link_to(name)

    def _test(self, key: str) -> str:
        """The button of “talk” or “hard talk”: the best ability that someone of the party has."""
        difficulty, _space, kind = key.rpartition(" ")
        tests = self.tables.tests
        *skilled, for_all = (ability.split("+") for ability in tests.abilities[kind])
        keys = next(filter(self._is_trained, skilled), for_all)
        name = " + ".join(local(self._abilities[each]) for each in keys)
        if difficulty:
            return f"{name} {tests.harder_for_all if keys is for_all else tests.harder}"
        return name if len(keys) > 1 else f"[[{name}]]"

    def _is_trained(self, keys: list[str]) -> bool:
        return all(key in self._abilities for key in keys) and any(
            self._checks.is_trained(self._book, character, keys) for character in self._party
        )
