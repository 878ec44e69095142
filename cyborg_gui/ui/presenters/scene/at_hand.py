"""The people and places, clues and handouts of the scene on screen, and the mission's others."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, local, ngettext, pgettext
from cyborg_gui.core.markdown.model import plain_text
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import Text, dotted, first_few
from cyborg_gui.engine.lineup_in_words import together
from cyborg_gui.engine.records import Who
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.people import standing_in_words
from cyborg_gui.play.scene_contents import SceneContents
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import dossier, notebook, playing
from cyborg_gui.story.records import Mission, MissionPart, NotebookEntry, PartKind
from cyborg_gui.ui.presenters.menu import SEPARATOR, FormEntry, Menu, MenuEntry, MenuItem, PlainMenu
from cyborg_gui.ui.presenters.missions.arrangement import Arrangement
from cyborg_gui.ui.presenters.notebook.cards import KIND_ICONS, entry_card, opening_of
from cyborg_gui.ui.presenters.scene.credit import NO_CREDIT, Credit
from cyborg_gui.ui.presenters.text_rows import RowText, TextRow

_LONGEST_TIP = 600


class Shelf(Struct, frozen=True):
    """One section of the column."""

    here: list[TextRow]
    others: list[TextRow]
    is_sorted: bool
    """Whether the GM has put things of this kind in scenes. If not, the others are all there is."""


class AtHandPresenter:
    """Made anew at each refresh. With no scene, all that the mission has is here."""

    def __init__(
        self,
        campaign: Campaign,
        game: AnyGame,
        mission: Mission,
        scene: MissionPart | None,
        credit: Credit = NO_CREDIT,
    ) -> None:
        self._campaign = campaign
        self._game = game
        self._credit = credit
        self.mission = mission
        self.scene = scene
        self.arrangement = Arrangement(campaign, game, mission)
        self._all = SceneContents(
            notebook.entries_with(campaign, self.arrangement.entry_ids()),
            dossier.parts_of(mission, "clue"),
            dossier.parts_of(mission, "handout"),
            fights=[],
            leads=[],
        )
        self._here = self.arrangement.contents(scene) if scene else self._all
        self._met = notebook.met_in(campaign, mission.id)
        self._finders = playing.finders(campaign, mission)

    def entries(self) -> Shelf:
        return Shelf(
            [self._entry_row(entry, True) for entry in self._here.entries],
            [self._entry_row(e, False) for e in self._all.entries if e not in self._here.entries],
            any(scene.entries for scene in self.arrangement.scenes),
        )

    def clues(self) -> Shelf:
        """One that a test has just won is here, wherever it lies."""
        here = self._here.clues
        won = [c for c in self._all.clues if c.id in self._credit.clues and c not in here]
        return self._shelf([*here, *won], self._all.clues, self._clue_row)

    def handouts(self) -> Shelf:
        return self._shelf(self._here.handouts, self._all.handouts, self._handout_row)

    def winners_in_words(self) -> str:
        """Who would be credited with any clue that is ticked now, if anyone."""
        credit = self._credit
        is_put_forward = any(clue.id in credit.clues and not clue.done for clue in self._all.clues)
        has_a_clue = any(not clue.done for clue in self._here.clues or self._unsorted_clues())
        is_said = credit.winners and has_a_clue and not is_put_forward
        return _succeeded(credit.winners) if is_said else ""

    def _unsorted_clues(self) -> Sequence[MissionPart]:
        """If no scene has any, all the mission's are at hand."""
        return () if self.clues().is_sorted else self._all.clues

    def tick(self, id_: str, found: bool = True) -> None:
        clue = self._part(id_)
        if found:
            playing.find_clue(self._campaign, self.mission, clue, self._credit.winners)
        else:
            dossier.set_done(self._campaign, self.mission, clue, False)

    def meet(self, id_: str) -> None:
        notebook.meet(self._campaign, self._campaign.get(NotebookEntry, id_))

    def put(self, entry: NotebookEntry) -> None:
        self.arrangement.put_entry(self.scene, entry)

    def add(self, kind: PartKind, title: str) -> None:
        self.arrangement.add_to(self.scene, kind, title)

    def adding_menu(self, kind: PartKind) -> Menu[PartKind]:
        return self.arrangement.holding_menu(self.scene, kind)

    def entry_menu(self, id_: str) -> Menu[NotebookEntry]:
        """Its one form offers to bring a person into a fight."""
        entry = self._campaign.get(NotebookEntry, id_)
        is_met = self._is_met(entry)
        items: list[MenuItem[NotebookEntry]] = [
            MenuEntry(_("Met by the players"), partial(self.meet, id_), is_met, not is_met)
        ]
        if entry.kind == "person":
            items.append(FormEntry(_("Bring into a fight…"), entry))
        return [*items, SEPARATOR, *self._placing(id_)]

    def clue_menu(self, id_: str) -> PlainMenu:
        """Who found it, whether there was a test or not."""
        clue = self._part(id_)
        find = partial(playing.find_clue, self._campaign, self.mission, clue)
        finders = {who.id for who in self._finders.get(id_, ())} if clue.done else set()
        by_one = [
            MenuEntry(
                _("Found by {names}", names=local(character.name)),
                partial(find, [character.who]),
                character.id in finders,
            )
            for character in self._game.rules.roster.squad_of(self._campaign, self.mission.id)
        ]
        by_nobody = MenuEntry(_("Found, by nobody in particular"), find, clue.done and not finders)
        return [*by_one, by_nobody, SEPARATOR, *self._placing(id_)]

    def handout_menu(self, id_: str) -> PlainMenu:
        handout = self._part(id_)
        switch = partial(dossier.set_done, self._campaign, self.mission, handout, not handout.done)
        return [MenuEntry(_("Given"), switch, handout.done), SEPARATOR, *self._placing(id_)]

    def _placing(self, id_: str) -> list[MenuEntry]:
        if (scene := self.scene) is None:
            return []
        was_put = id_ in (*scene.holds, *scene.entries)
        words = _("Take out of this scene") if was_put else _("Put in this scene")
        return [MenuEntry(words, partial(self.arrangement.toggle, scene.id, id_))]

    def _part(self, id_: str) -> MissionPart:
        return next(part for part in self.mission.parts if part.id == id_)

    def _shelf(
        self,
        here: Sequence[MissionPart],
        parts: Sequence[MissionPart],
        row: Callable[[MissionPart], TextRow],
    ) -> Shelf:
        held = {id_ for scene in self.arrangement.scenes for id_ in scene.holds}
        return Shelf(
            [row(part) for part in here],
            [row(part) for part in parts if part not in here],
            any(part.id in held for part in parts),
        )

    def _is_met(self, entry: NotebookEntry) -> bool:
        """In this mission: its log says so, or they are known and have been in its fights."""
        if notebook.is_among(entry, self._met):
            return True
        if not (entry.met and entry.figure):
            return False
        fights = self._game.rules.fights.with_figure(self._campaign, entry.figure)
        return any(each.mission == self.mission.id and each.status != "prepared" for each in fights)

    def _entry_row(self, entry: NotebookEntry, is_here: bool) -> TextRow:
        """One whom the text only names is not met until the GM says so."""
        is_named = is_here and not (self.scene and entry.id in self.scene.entries)
        may_meet = is_named and entry.kind != "note" and not self._is_met(entry)
        card = entry_card(self._campaign, self._game, entry)
        standing = standing_in_words(self._campaign, self._game, entry)
        opening, tone = opening_of(entry)
        paragraphs = [RowText(card.title, bold=True)]
        if standing:
            paragraphs.append(RowText(standing, "warning", 12))
        if may_meet or not standing:  # The button shares the last line, which gives way to it.
            paragraphs.append(RowText(opening, tone, 12, one_line=True))
        return TextRow(
            entry.id,
            tuple(paragraphs),
            button=(_("Visit") if entry.kind == "place" else _("Meet")) if may_meet else "",
            opens=True,
            has_menu=True,
            icon=KIND_ICONS[entry.kind],
            picture=entry.picture,
            tip=dotted(standing, opening, card.right),
        )

    def _clue_row(self, clue: MissionPart) -> TextRow:
        title = RowText(local(clue.title), "muted" if clue.done else "plain", bold=not clue.done)
        row = TextRow(clue.id, (title,), clue.done, opens=True, has_menu=True, tip=_gist(clue))
        if clue.done:
            names = together(self._finders.get(clue.id, ()))
            detail = RowText(names and _("found by {names}", names=names), "muted", 12)
            to_read = RowText(plain_text(parse(clue.text)), "plain", 12)
            said = (each for each in (to_read, detail) if each.text)
            return replace(row, paragraphs=(title, *said))
        if clue.id in self._credit.clues:
            detail = RowText(_succeeded(self._credit.winners), "good", 12)
            row = replace(row, ticked=None, button=_("Found"), primary=True, outline="good")
        else:
            detail = self._elsewhere(clue)
        return replace(row, paragraphs=(title, detail)) if detail.text else row

    def _elsewhere(self, clue: MissionPart) -> RowText:
        scenes = self.arrangement.scenes_with(clue.id)
        titles = first_few([local(each.title) for each in scenes if each != self.scene], 3)
        if self.scene in scenes:
            return RowText(titles and _("also in {scenes}", scenes=titles), "warning", 12)
        return RowText(titles and _("in {scenes}", scenes=titles), "muted", 12)

    def _handout_row(self, handout: MissionPart) -> TextRow:
        title = RowText(local(handout.title), "muted" if handout.done else "plain")
        return TextRow(
            handout.id,
            (title,),
            button=_("Show again") if handout.done else pgettext("to the players", "Show"),
            opens=True,
            has_menu=True,
            tip=_gist(handout),
        )


def _succeeded(winners: Sequence[Who]) -> str:
    names = together(winners)
    return ngettext("{names} succeeded", "{names} succeeded", len(winners), names=names)


def _gist(part: MissionPart) -> str:
    """The opening of both its texts, for a tooltip."""
    texts: tuple[Text, Text] = (part.text, part.secrets)
    return "\n".join(filter(None, (plain_text(parse(text))[:_LONGEST_TIP] for text in texts)))
