"""What a correction would change, in words, with the decisions that are left to the GM."""

from collections.abc import Iterator, Mapping
from functools import partial

from msgspec import Struct

from cyborg_gui.core.language import _, labelled, local, ngettext
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.fields import NOTHING, Number, OneOf, Reference, ShortText
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.engine.people import Person
from cyborg_gui.engine.records import Record, people_in
from cyborg_gui.play.action import Reader, decoded
from cyborg_gui.play.corrections.correction import Correction
from cyborg_gui.play.corrections.replaying import Conflict, Skipped
from cyborg_gui.play.corrections.timeline import PastStep
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.menu import MenuEntry
from cyborg_gui.ui.presenters.questions import QuestionWords

_READABLE = (Number, OneOf, Reference, ShortText)


class Consequence(Struct, frozen=True):
    text: str
    tone: str = "plain"
    detail: str = ""
    options: tuple[MenuEntry, ...] = ()


class Consequences:
    """The gravest first: dice that are wanted, conflicts, who stands or falls, then the rest."""

    def __init__(
        self, campaign: Campaign, game: AnyGame, correction: Correction, fight_id: str
    ) -> None:
        self._campaign = campaign
        self._game = game
        self._correction = correction
        self._fight_id = fight_id
        self._book = game.rules.material.book_of(campaign)

    def lines(self) -> list[Consequence]:
        correction = self._correction
        replay = correction.replay
        skipped = [self._skipped(each) for each in correction.newly_skipped()]
        if wanted := replay.wanted:
            # What follows depends on that die, so nothing is said of it yet.
            what = QuestionWords(self._campaign, self._game).what(wanted.asked.question)
            who = wanted.asked.question.who
            text = labelled(_("A die is wanted"), dotted(local(who.name) if who else "", what))
            is_later = wanted.step.id != correction.step.id
            detail = local(wanted.step.title) if is_later else ""
            return [Consequence(text, "accent", detail), *skipped]
        conflicts = [each for each in replay.conflicts if each.step.id > correction.step.id]
        restored = [
            Consequence(labelled(_("Played again"), local(step.title)), "good")
            for step in correction.restored()
        ]
        changes = sorted(self._changes(), key=lambda line: line.tone == "plain")
        grave = [line for line in changes if line.tone != "plain"]
        return [
            *map(self._conflict, conflicts),
            *grave,
            *(line for step in correction.later_steps() for line in self._on_the_fallen(step)),
            *skipped,
            *restored,
            *changes[len(grave) :],
        ]

    def _changes(self) -> Iterator[Consequence]:
        state = self._correction.replay.state
        fights = self._game.rules.fights
        stood = self._standing(self._campaign, self._fight_id)
        stands = self._standing(state, self._fight_id)
        for (_kind, id_), record in state.differences():
            if isinstance(record, BaseFight):
                yield from self._of_fight(record)
            was = fights.find_figure(self._campaign, id_)
            now = fights.find_figure(state, id_)
            if was and now:
                yield from self._of_figure(was, now, id_ in stood, id_ in stands)
            elif was:
                yield Consequence(_("{name} is no longer there", name=local(was.name)), "warning")

    def _of_figure(
        self, was: Person, now: Person, stood: bool, stands: bool
    ) -> Iterator[Consequence]:
        name = local(now.name)
        before = self._in_words(was)
        after = self._in_words(now)
        detail = _from_to(before, after) if before != after else ""
        if detail and (later := self._later_changes(now.id)):
            counted = ngettext("counting {n} later action", "counting {n} later actions", later)
            detail += f" ({counted})"
        if stood and not stands:
            yield Consequence(_("{name} falls", name=name), "bad", detail)
        elif stands and not stood:
            yield Consequence(_("{name} is back in the fight", name=name), "good", detail)
        elif detail:
            yield Consequence(name, detail=detail)
        had, has = (self._game.wording.supplies(self._book, each) for each in (was, now))
        for supply, change in _differences(had, has):
            yield Consequence(dotted(name, supply), detail=change)

    def _later_changes(self, id_: str) -> int:
        """How many later actions change how the figure is, beyond what the one in view tells."""
        replay = self._correction.replay
        count = 0
        for step in self._correction.later_steps():
            was = self._game.rules.fights.find_figure(replay.before[step.id], id_)
            saved = [each for each in replay.outcomes[step.id][-1].records if each.id == id_]
            if was and saved and self._in_words(was) != self._in_words(saved[-1]):
                count += 1
        return count

    def _on_the_fallen(self, step: PastStep) -> Iterator[Consequence]:
        """For each target of a later action that the correction has put out by then."""
        replay = self._correction.replay
        action = decoded(replay.as_played[step.id].action)
        if not (step.is_a_roll and action and action.cast.fight):
            return
        cast = action.cast
        fights = self._game.rules.fights
        arena = fights.load(replay.before[step.id], cast.fight)
        # Where the fight holds the targets and the action names none, its facts do.
        facts = replay.outcomes[step.id][-1].facts
        named = cast.targets or dict.fromkeys(who.id for fact in facts for who in people_in(fact))
        for id_ in named:
            if id_ in cast.actors or id_ not in arena.places or arena.can_act(id_):
                continue
            as_it_was = self._correction.uncorrected.before.get(step.id)
            if as_it_was and id_ in self._standing(as_it_was, cast.fight):
                name = local(arena.figures[id_].name)
                detail = _("{name} is now down by then. It is played all the same.", name=name)
                text = labelled(_("Its target is out"), local(step.title))
                yield Consequence(text, "warning", detail)

    def _of_fight(self, fight: BaseFight) -> Iterator[Consequence]:
        stored = self._campaign.find(type(fight), fight.id)
        if stored is None:
            return
        if stored.status == "ended" and fight.status != "ended":
            yield Consequence(_("The fight goes on"), "warning")
        elif stored.round != fight.round:
            rounds = (_(self._game.words.round, n=each.round) for each in (stored, fight))
            yield Consequence(_from_to(*rounds), "warning")
        before, after = (
            self._game.wording.fight_readings(self._game.rules.fights.load(reader, fight.id))
            for reader in (self._campaign, self._correction.replay.state)
        )
        for name, change in _differences(before, after):
            yield Consequence(name, detail=change)

    def _standing(self, reader: Reader, fight_id: str) -> list[str]:
        fights = self._game.rules.fights
        if reader.find(fights.kind, fight_id) is None:
            return []
        arena = fights.load(reader, fight_id)
        return [id_ for id_ in arena.places if arena.can_act(id_)]

    def _skipped(self, skipped: Skipped) -> Consequence:
        words = _("Played in part") if skipped.in_part else _("Skipped")
        text = labelled(words, local(skipped.step.title))
        objection = skipped.objection
        overrule = MenuEntry(_("Keep it anyway"), partial(self._correction.overrule, skipped))
        options = () if objection.is_final else (overrule,)
        return Consequence(text, "warning", objection.in_words(), options)

    def _conflict(self, conflict: Conflict) -> Consequence:
        what, by_hand, replayed = self._disputed(conflict)
        hand_wins = conflict.value not in self._correction.overridden
        choose = partial(self._correction.choose, conflict.value)
        options = (
            MenuEntry(labelled(_("By hand"), by_hand), partial(choose, True), hand_wins),
            MenuEntry(labelled(_("By the dice"), replayed), partial(choose, False), not hand_wins),
        )
        name = local(getattr(conflict.by_hand, "name", ""))
        return Consequence(dotted(name, what), "warning", _("Which value holds?"), options)

    def _disputed(self, conflict: Conflict) -> tuple[str, str, str]:
        """The name of the field, then its value by hand and as replayed."""
        by_hand = conflict.by_hand
        declared = self._game.fields()
        fields = [*declared.of(type(by_hand))]
        if isinstance(by_hand, Person):
            line = declared.catch_up(self._book, by_hand)
            fields += [*filter(None, line.fields), *line.extras]
        versions = conflict.before, by_hand, conflict.replayed
        for field in sorted(fields, key=lambda each: each.path != conflict.value.path):
            if isinstance(field, _READABLE) and all(map(field.applies_to, versions)):
                old, typed, new = (field.in_words(self._book, each) for each in versions)
                if len({old, typed, new}) == len(versions):
                    return field.label, typed or NOTHING, new or NOTHING
        title = local(conflict.step.title)
        return title, self._in_words(by_hand), self._in_words(conflict.replayed)

    def _in_words(self, record: Record) -> str:
        if isinstance(record, Person):
            return self._game.wording.condition(self._book, record) or NOTHING
        return NOTHING


def _differences(before: Mapping[str, str], after: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    for name, words in after.items():
        if words != before.get(name):
            yield name, _from_to(before.get(name, NOTHING), words)


def _from_to(before: str, after: str) -> str:
    return f"{before}  ›  {after}"
