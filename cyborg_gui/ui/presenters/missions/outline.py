"""A drafted mission as cards, each of which can be kept or rerolled."""

from contextlib import suppress

from msgspec import Struct

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, enumerated
from cyborg_gui.engine.dice import Dice
from cyborg_gui.play.game import AnyGame
from cyborg_gui.scenarios.outlines import drafting
from cyborg_gui.scenarios.outlines.edits import edited_parts
from cyborg_gui.scenarios.outlines.records import Outline, Part, open_outline
from cyborg_gui.scenarios.outlines.summary import Summary, label_of, loose_ends_in_words, summaries
from cyborg_gui.store.campaign import Campaign

_LAST_SEEN = "outline.mission"


class PartCard(Struct, frozen=True):
    summary: Summary
    label: str
    remark: str
    is_kept: bool


class OutlinePresenter:
    def __init__(self, campaign: Campaign, game: AnyGame, dice: Dice) -> None:
        self._campaign = campaign
        self._game = game
        self._dice = dice
        self.mission_id = campaign.drafts.get(_LAST_SEEN, str) or ""

    def open(self, mission_id: str) -> None:
        self.mission_id = mission_id
        with suppress(UserError):  # Looking around a read-only campaign is no error.
            self._campaign.drafts.keep(_LAST_SEEN, mission_id, typing=False)

    @property
    def outline(self) -> Outline | None:
        """``None`` once the mission is deleted, or has begun."""
        return open_outline(self._campaign, self.mission_id)

    def cards(self, outline: Outline) -> dict[Part, PartCard]:
        remarks = {part: _("met before") for part, role in outline.roles.items() if role.known}
        edited = edited_parts(self._campaign, self._game, outline)
        remarks |= dict.fromkeys(edited, _("edited"))
        return {
            each.part: PartCard(
                each,
                label_of(outline, each.part),
                remarks.get(each.part, ""),
                each.part in outline.kept,
            )
            for each in summaries(self._campaign, self._game, outline)
        }

    def loose_ends(self, outline: Outline) -> str:
        return loose_ends_in_words(self._campaign, self._game, outline)

    def reroll(self, part: Part) -> str:
        """Gives what the GM should be told, if anything."""
        left = drafting.reroll(self._campaign, self._game, self._dice, self.mission_id, part)
        outline = self._campaign.get(Outline, self.mission_id)
        names = enumerated([label_of(outline, each) for each in outline.parts if each in left])
        return names and _("What you had edited is still there: {parts}.", parts=names)

    def reroll_the_rest(self) -> None:
        drafting.reroll_the_rest(self._campaign, self._game, self._dice, self.mission_id)

    def switch_kept(self, part: Part) -> None:
        if outline := self.outline:
            drafting.set_kept(self._campaign, outline.id, part, part not in outline.kept)

    def discard(self) -> None:
        drafting.discard(self._campaign, self._game, self.mission_id)
