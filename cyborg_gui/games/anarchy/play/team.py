"""Random runners, the wizard's draft, and the NPCs."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import _
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.anarchy.play.random_runners import most_needed, seasoned, varied
from cyborg_gui.games.anarchy.rules import advancement, archetypes, creation, sheet
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, Book
from cyborg_gui.games.anarchy.rules.fighters import F, Npc, Runner
from cyborg_gui.games.anarchy.tables import (
    book_of,
    printed_book,
    shipped_archetypes,
    starter_cast,
    suggestions,
)
from cyborg_gui.play.bestiary import Bestiary
from cyborg_gui.play.character_draft import CharacterDraft, SavedDraft
from cyborg_gui.play.roster import Roster, gendered
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id


def random_runner(
    campaign: Campaign,
    dice: Dice,
    id_: str,
    name: str,
    runs: int = 0,
    squad: Sequence[Runner] = (),
) -> Runner:
    """In a role that neither the team nor its ``squad`` has, while there is one."""
    book = book_of(campaign)
    archetype = varied(dice, most_needed(dice, [*campaign.all(Runner), *squad]))
    runner = Runner(id=id_, name=name, metatype=dice.choice(list(book.metatypes)))
    return seasoned(book, dice, archetypes.built(book, runner, archetype), archetype, runs)


def ready_made(book: Book, runner: Runner, archetype_id: str) -> Runner:
    """As the archetype is written, in its usual metatype."""
    archetype = shipped_archetypes()[archetype_id]
    return archetypes.built(book, replace(runner, metatype=archetype.metatype), archetype)


def self_contained(book: Book, fighter: F) -> F:
    """With its own copy of each of the GM's skills that it has."""
    known = printed_book().skills.keys() | {skill.id for skill in fighter.own_skills}
    new = tuple(
        book.skills[key] for key in fighter.skills if key in book.skills and key not in known
    )
    return replace(fighter, own_skills=fighter.own_skills + new) if new else fighter


class _Team(Roster[Runner]):
    def newcomer(
        self, campaign: Campaign, dice: Dice, name: str, missions: int, squad: Sequence[Runner]
    ) -> Runner:
        return random_runner(campaign, dice, new_id(), name, missions, squad)


ROSTER = _Team(Runner, lambda _campaign: gendered(suggestions()), random_runner)
BESTIARY = Bestiary(
    Npc, starter_cast, lambda id_, name: creation.quick_npc(id_, name, skills=["close_combat"])
)


class RunnerDraft(CharacterDraft[Runner]):
    ROSTER = ROSTER
    KEY = "anarchy.recruit"
    SAVED = SavedDraft[Runner]

    @classmethod
    def blank(cls, campaign: Campaign, name: str) -> Runner:
        return Runner(id=new_id(), name=name)

    @classmethod
    def blank_sheet(cls, campaign: Campaign) -> Runner:
        return Runner(id=new_id(), name="", from_paper=True)

    def become(self, character: Runner) -> None:
        """Attributes copied from paper are final: a metatype or an amp chosen later leaves them."""
        before = self.character
        if self.from_paper and character.points == before.points:
            book = book_of(self.campaign)
            for key in ATTRIBUTES:
                typed = sheet.attribute(book, before, key)
                if sheet.attribute(book, character, key) != typed:
                    character = sheet.with_final_attribute(book, character, key, typed)
        super().become(character)

    def past_in_words(self) -> str:
        karma = self.missions * book_of(self.campaign).scale.run
        return _("That brings {n} karma, to spend from the sheet.", n=karma) if karma else ""

    def finished(self) -> Runner:
        book = book_of(self.campaign)
        skills = {key: rank for key, rank in self.character.skills.items() if rank}
        runner = replace(self.character, skills=skills)
        if self.missions:
            runner, _fact = advancement.award(book, runner, self.missions * book.scale.run)
            runner = runner.with_earlier_runs(self.missions)
        return self_contained(book, runner)
