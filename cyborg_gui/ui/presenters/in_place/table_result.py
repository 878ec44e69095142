"""What a table gave, in the panel of the rolls in place, and keeping it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.core.language import N_, _, enumerated, local
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.text import Text
from cyborg_gui.play import table_keeping
from cyborg_gui.play.names import names_of
from cyborg_gui.play.random_tables import find_table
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
        return TableResult(
            fact.text,
            " ".join(troubles_of(fact)),
            Target("table", fact.table) if find_table(self._campaign, fact.table) else None,
            can_keep=bool(in_plain_words(fact.text).strip(" .")),
            kept=tuple(kind for kind in KEEP_LABELS if self.kept_as(kind)),
            foes=enumerated([f"{count} × {local(foe.name)}" for foe, count in foes]),
        )

    def roll_again(self) -> None:
        if fact := self._fact():
            self._rolls.roll_table(fact.table)

    def kept_as(self, kind: KeptAs) -> Target | None:
        """What this result has already become, unless that was undone or deleted."""
        kept = self._rolls.kept.get((self._words(), kind))
        return kept if kept and names_of(self._campaign, self._rolls.game).named(kept) else None

    def keep(self, kind: KeptAs) -> str:
        """Gives a warning, if there is one."""
        fact = self._fact()
        if fact is None:
            return ""
        game = self._rolls.game
        with self._campaign.transaction():  # The screens refresh once it is noted as kept.
            if kind == "fight":
                kept = table_keeping.keep_as_fight(self._campaign, game, fact.text)
            else:
                kept = table_keeping.keep_as_entry(self._campaign, fact.text, kind)
            self._rolls.note_kept((self._words(), kind), kept)
        if kind != "fight" or table_keeping.foes_in(self._campaign, game, fact.text):
            return ""
        name = names_of(self._campaign, game).name_of(kept)
        return _("The fight “{name}” has no foe yet: none of the bestiary is named.", name=name)

    def _words(self) -> str:
        fact = self._fact()
        return local(fact.text) if fact else ""
