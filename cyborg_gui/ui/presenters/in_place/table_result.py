"""What a table gave, in the panel of the rolls in place, and keeping it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.text import Text
from cyborg_gui.play import table_keeping
from cyborg_gui.play.names import names_of
from cyborg_gui.play.random_tables import find_table
from cyborg_gui.story.records import Mission
from cyborg_gui.story.table_results import TableRolled, in_plain_words, troubles_of
from cyborg_gui.ui.presenters.in_place.rolls import RollsInPlace

KeptAs: TypeAlias = Literal["note", "person", "fight"]
KEEP_LABELS: dict[KeptAs, str] = {"note": N_("Note"), "person": N_("Person"), "fight": N_("Fight")}


class TableResult(Struct, frozen=True):
    text: Text
    troubles: str
    table: Target | None
    """``None`` once it is deleted."""
    can_keep: bool
    kept: tuple[KeptAs, ...]
    foes: str
    """Those that a fight would have."""
    can_join: bool
    """Whether they can enter the running fight."""
    has_joined: bool


class TableResultPresenter:
    def __init__(self, rolls: RollsInPlace) -> None:
        self._rolls = rolls
        self._campaign = rolls.campaign

    def _fact(self) -> TableRolled | None:
        shown = self._rolls.shown()
        facts = shown.facts if shown and shown.roll else ()
        return next((fact for fact in facts if isinstance(fact, TableRolled)), None)

    def result(self) -> TableResult | None:
        """``None`` until the last die has fallen."""
        fact = self._fact()
        if fact is None:
            return None
        foes = table_keeping.foes_in(self._campaign, self._rolls.game, fact.text)
        arena = table_keeping.fight_to_join(self._campaign, self._rolls.game) if foes else None
        figures = arena.places if arena else ()
        return TableResult(
            fact.text,
            " ".join(troubles_of(fact)),
            Target("table", fact.table) if find_table(self._campaign, fact.table) else None,
            can_keep=bool(in_plain_words(fact.text).strip(" .")),
            kept=tuple(kind for kind in KEEP_LABELS if self.kept_as(kind)),
            foes=table_keeping.in_words(foes),
            can_join=arena is not None,
            has_joined=any((local(fact.text), id_) in self._rolls.kept for id_ in figures),
        )

    def roll_again(self) -> None:
        if fact := self._fact():
            self._rolls.roll_table(fact.table)

    def kept_as(self, kind: KeptAs) -> Target | None:
        """What this result has already become, unless that was undone or deleted."""
        kept = self._rolls.kept.get((self._words(), kind))
        return kept if kept and names_of(self._campaign, self._rolls.game).named(kept) else None

    def keep(self, kind: KeptAs) -> str:
        """Gives what the GM should be told of it, if anything."""
        fact = self._fact()
        if fact is None:
            return ""
        campaign = self._campaign
        game = self._rolls.game
        missions = campaign.count(Mission)
        with campaign.transaction():  # The screens refresh once it is noted as kept.
            if kind == "fight":
                kept = table_keeping.keep_as_fight(campaign, game, fact.text)
            elif kind == "person":
                kept = table_keeping.keep_as_person(campaign, game, fact)
            else:
                kept = table_keeping.keep_as_note(campaign, fact.text)
            self._rolls.note_kept((self._words(), kind), kept)
        if kind != "fight":
            return ""
        return self._about_the_fight(kept, is_in_a_new_mission=campaign.count(Mission) > missions)

    def _about_the_fight(self, kept: Target, is_in_a_new_mission: bool) -> str:
        campaign = self._campaign
        fight = campaign.get(self._rolls.game.rules.fights.kind, kept.id)
        sentences = []
        if is_in_a_new_mission:
            sentences += [N_("No mission is under way: “{mission}” was created for this fight.")]
        elif fight.mission != campaign.info.mission:
            sentences += [N_("No mission is under way: this fight is in “{mission}”.")]
        if not fight.foe_count:
            sentences += [N_("The fight “{name}” has no foe yet: none of the bestiary is named.")]
        mission = local(campaign.get(Mission, fight.mission).title)
        return " ".join(_(each, mission=mission, name=local(fight.name)) for each in sentences)

    def join_the_fight(self) -> None:
        """It is noted under the id of each figure, so that undo offers it again."""
        campaign = self._campaign
        if fact := self._fact():
            fight = Target("fight", campaign.info.fight)
            with campaign.transaction():
                for id_ in table_keeping.join_the_fight(campaign, self._rolls.game, fact.text):
                    self._rolls.note_kept((local(fact.text), id_), fight)

    def _words(self) -> str:
        fact = self._fact()
        return local(fact.text) if fact else ""
