"""A question of the rules in words: who answers it, what is rolled, and what is at stake."""

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.text import dotted, first_few, share
from cyborg_gui.engine.asking import Answer, Choice, Question, Roll
from cyborg_gui.engine.dice import dice_in_words, dice_name, how_to_count, what_to_type
from cyborg_gui.engine.game_time import MINUTE
from cyborg_gui.engine.kept_answers import Asked, Kept
from cyborg_gui.engine.objections import Cast
from cyborg_gui.engine.records import Who
from cyborg_gui.engine.time_in_words import span_in_words
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.tray import TRAY
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.table_results import RESULT_DIE, TABLE_DIE

_OF_NO_GAME = (TRAY, TABLE_DIE, RESULT_DIE)
"""The purposes of the rolls that no game's rules ask for."""


class QuestionWords:
    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game

    def what(self, question: Question) -> str:
        if question.purpose in _OF_NO_GAME:
            return local(question.subject)
        return self._game.wording.name_question(question)

    def dice(self, asked: Asked) -> str:
        """Such as “D100 ≤ 55”. A plus sign marks the extra dice of a roll that grew."""
        if isinstance(asked.question, Choice):
            return ""
        return ("+" if asked.thrown else "") + what_to_type(asked.question)

    def in_a_line(self, asked: Asked) -> str:
        question = asked.question
        name = local(question.who.name) if question.who else ""
        return dotted(name, self.what(question), self.dice(asked))

    def cast(self, cast: Cast) -> str:
        """Such as “Véga › Guard 2”."""

        def named(ids: tuple[str, ...]) -> str:
            figures = (self._game.rules.fights.find_figure(self._campaign, id_) for id_ in ids)
            return first_few([local(figure.name) for figure in figures if figure], 3)

        return " › ".join(filter(None, (named(cast.actors), named(cast.targets))))

    def whose(self, question: Question, typed: bool) -> str:
        """``typed``: it is thrown at the table, and not by the program."""
        who = question.who
        name = local(who.name) if who else ""
        if isinstance(question, Choice):
            return _("A choice, for {name}", name=name) if who else _("A choice for the GM")
        if not typed:
            return _("For {name}", name=name) if who else ""
        if who is None:
            return _("The GM rolls")
        if question.secret or not who.player:
            return _("The GM rolls, for {name}", name=name)
        if player := self.player_of(who):
            return _("{player} rolls, for {name}", player=player, name=name)
        return _("{name} rolls", name=name)

    def when(self, question: Question) -> str:
        """Of a roll that falls due while game time passes, in whole minutes."""
        if isinstance(question, Choice) or question.moment is None:
            return ""
        gone, left = question.moment
        if gone + left < MINUTE:
            return ""
        gone += -gone % MINUTE
        left -= left % MINUTE
        if not left:
            return _("after {gone}", gone=span_in_words(gone))
        return _(
            "after {gone}, with {left} still to go",
            gone=span_in_words(gone),
            left=span_in_words(left),
        )

    def player_of(self, who: Who) -> str:
        character = self._campaign.find(self._game.rules.roster.kind, who.id)
        return local(character.player) if character else ""

    def stakes(self, roll: Roll) -> str:
        """The chance, and what a failure costs."""
        if roll.purpose in _OF_NO_GAME:
            return ""
        stakes = self._game.wording.stakes(roll)
        chance = "" if stakes.chance is None else _("{chance} chance", chance=share(stakes.chance))
        failure = stakes.failure and _("on a failure, {cost}", cost=stakes.failure)
        return dotted(chance, stakes.remark, failure)

    def how_to_answer(self, asked: Asked) -> str:
        """Where that is not plain, or the roll has changed since it was answered."""
        roll = asked.question
        if isinstance(roll, Choice):
            return _("Click an option, or reach it with Tab.")
        if asked.answer is not None:
            return _("It was {answer}. Escape keeps it.", answer=self.answer(roll, asked.answer))
        if asked.outdated:
            return _("The roll has changed. It was {old}.", old=self._earlier(asked.outdated))
        if asked.thrown:
            return ngettext(
                "The roll has grown: throw {n} more die only.",
                "The roll has grown: throw {n} more dice only.",
                roll.count,
            )
        if roll.hit_on:
            return how_to_count(roll)
        if roll.summed:
            return _("Type the total of the dice, or press Enter to have them rolled.")
        return _("Type the die, or press Enter to have it rolled.")

    def options(self, question: Question) -> dict[str, str]:
        if not isinstance(question, Choice):
            return {}
        return {option: self.answer(question, option) for option in question.options}

    def answer(self, question: Question, answer: Answer) -> str:
        if isinstance(question, Choice):
            return self._game.wording.name_option(self._campaign, question, str(answer))
        return dice_in_words(tuple(map(int, answer)), question)

    def _earlier(self, kept: Kept) -> str:
        assert isinstance(kept.question, Roll)
        return f"{self.answer(kept.question, kept.answer)} ({dice_name(kept.question)})"
