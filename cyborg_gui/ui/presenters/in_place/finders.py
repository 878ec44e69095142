"""The clues that a party's test gave follow its corrections."""

from itertools import takewhile

from cyborg_gui.core.language import local, ngettext
from cyborg_gui.core.text import first_few
from cyborg_gui.engine.records import Who
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry, Search
from cyborg_gui.story import playing
from cyborg_gui.story.dossier import Reached, find_part
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.presenters.in_place.shown import Shown


class Finders:
    """A test gave the clues that were credited to its very winners before the next test."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._winners: dict[int, set[str]] = {}
        """By the step of a corrected test, who had passed it when anyone last had."""
        self._correcting = 0

    def before_correction(self, test: Shown) -> None:
        if test.roll:
            self._correcting = test.roll.step
            if winners := _winners_of(test):
                self._winners[test.roll.step] = {who.id for who in winners}

    def follow(self, test: Shown | None) -> None:
        """Nothing is done while the correction waits for a die."""
        if test and test.roll and test.roll.step == self._correcting:
            self._correcting = 0
            if winners := _winners_of(test):
                playing.change_finders(self._campaign, self._given_by(test.roll.step), winners)

    def warning(self, test: Shown) -> str:
        """If a correction left it with no winner, and its clues are still credited."""
        lines = self._given_by(test.roll.step) if test.roll and not _winners_of(test) else []
        titles = [local(line.fact.title) for line in lines if isinstance(line.fact, Reached)]
        if not titles:
            return ""
        return ngettext(
            "Nobody succeeds now, but this test gave a clue: {titles}. "
            "Untick it, or name its finder in its menu.",
            "Nobody succeeds now, but this test gave clues: {titles}. "
            "Untick them, or name their finders in their menus.",
            len(titles),
            titles=first_few(titles, 2),
        )

    def _given_by(self, step: int) -> list[Entry]:
        log = self._campaign.log
        own = log.latest(Search(step=step)) if step in self._winners else []
        mission = self._campaign.find(Mission, own[0].mission) if own else None
        if mission is None:
            return []
        kinds_of_test = {type(line.fact) for line in own}
        later = log.latest(Search(mission=mission.id, after=own[-1].place))
        until_next_test = takewhile(
            lambda line: line.step == step or type(line.fact) not in kinds_of_test, later
        )
        return [
            line
            for line in until_next_test
            if isinstance(line.fact, Reached)
            and {who.id for who in line.fact.by} == self._winners[step]
            and (clue := find_part(mission, line.fact.id))
            and clue.done
        ]


def _winners_of(test: Shown) -> tuple[Who, ...]:
    return tuple(each.who for each in test.verdicts if each.success)
