"""What is kept of a cyborg in the making, and playing the rules of creation with it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.engine.asking import Answer, Question
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.kept_answers import Asked, replay, without_questions
from cyborg_gui.games.cyborg.play import roster
from cyborg_gui.games.cyborg.rules import creation, debrief
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.play.character_draft import SavedDraft

Stage: TypeAlias = Literal["stats", "health", "skills", "career"]
"""The dice of one step of the wizard."""

STEP_OF: dict[Stage, int] = {"stats": 1, "health": 2, "skills": 3, "career": 5}


def stage_of(question: Question) -> Stage:
    if question.who:  # Creation asks for nobody: the cyborg does not exist yet.
        return "career"
    if question.purpose == "stats":
        return "stats"
    return "health" if question.purpose == "health" else "skills"


class SavedCyborg(SavedDraft[Cyborg], frozen=True, rename={"character": "cyborg"}):
    character: Cyborg
    """What was typed. Unless it comes from paper, the dice then decide its scores."""
    answers: dict[str, Answer] = {}
    percentages: dict[str, int] = {}
    """The skills as they were typed from paper. They hold, whatever is typed after them."""


class PlayedDraft(Struct, frozen=True):
    """What the rules make of a draft."""

    cyborg: Cyborg
    draws: tuple[creation.Draw, ...]
    past: list[tuple[Cyborg, debrief.Debriefed]]
    asked: tuple[Asked, ...]
    answers: dict[str, Answer]
    """Those to keep: the draft's, and what has just been rolled."""


def play_draft(book: Book, saved: SavedCyborg, dice: Dice, rolled_up_to: int) -> PlayedDraft:
    """Roll what is missing from the steps up to ``rolled_up_to``, and from no later one.

    There a stand-in, which is never kept nor shown, lets the rules be played to their end.
    """
    answers = without_questions(saved.answers)

    def is_due(question: Question) -> bool:
        return STEP_OF[stage_of(question)] <= rolled_up_to

    def supply(question: Question) -> Answer:
        if is_due(question):
            return roster.sensible_answer(book, dice, question)
        always_the_same = Dice(f"{saved.character.id}/{question.purpose}/{question.slot}")
        return roster.sensible_answer(book, always_the_same, question)

    cyborg = saved.character
    draws: tuple[creation.Draw, ...] = ()
    asked: tuple[Asked, ...] = ()
    if not saved.from_paper:
        rolled = replay(creation.roll_cyborg(book, cyborg), answers, supply)
        assert rolled.result is not None
        asked = rolled.answered
        cyborg, draws = rolled.result
        cyborg = creation.with_credit(cyborg, saved.character.credit)
    served = replay(debrief.past_missions(book, cyborg, saved.missions), answers, supply)
    asked += served.answered
    due = {each.key: answers[each.key].answer for each in asked if is_due(each.question)}
    return PlayedDraft(cyborg, draws, served.result or [], asked, saved.answers | due)
