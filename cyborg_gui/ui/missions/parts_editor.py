"""Preparing a mission's scenes, people and places, clues and handouts."""

from collections.abc import Callable
from functools import partial

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.store.pictures import HANDOUT
from cyborg_gui.story import dossier
from cyborg_gui.story.records import Mission, MissionPart, PartKind
from cyborg_gui.ui.kit.buttons import button, icon_button
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.fields import CheckField, LineField, TextField
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, holder, row, titled
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.missions.encounter_list import EncounterList
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.portrait import Portrait

TABS: dict[tuple[PartKind, ...], str] = {
    ("scene",): N_("Scenes"),
    ("person", "place"): N_("People and places"),
    ("clue",): N_("Clues"),
    ("handout",): N_("Handouts"),
}
_ADVICE = {
    "scene": N_("List the scenes in the order you expect, each with its encounters."),
    "person": N_("Note whom the characters may meet, and where they may go."),
    "clue": N_("List what there is to find, and tick it off in play."),
    "handout": N_("A text or a picture, to show to the players."),
}


class PartsEditor(Panel):
    _mission: Mission

    def __init__(self, session: Session) -> None:
        self._campaign, self._selected = session.campaign, ""
        self._form = form = Form[MissionPart](self._save)
        self.list = CardList(CardsModel(), _("Prepared for this mission"), height=36)
        self.list.chosen.connect(self._choose)
        self._adders, self._advice = Slot(), Label(tone="muted", wrap=True)
        self.title = form.attribute(LineField(_("Title"), role="name"), "title")
        self.title.setFont(font(21, title=True))
        self.done = form.attribute(CheckField(""), "done")
        self._picture = form.attribute(Portrait(session, 110, HANDOUT), "picture")
        self.encounters = EncounterList(session)
        text = form.attribute(TextField(), "text")
        tools = [
            icon_button("up", _("Move up"), lambda: self._do(dossier.move_part, -1)),
            icon_button("down", _("Move down"), lambda: self._do(dossier.move_part, 1)),
            icon_button("bin", _("Delete"), lambda: self._do(dossier.delete_part)),
        ]
        self._details = holder(
            column(
                self.title,
                row(self.done, STRETCH, *tools, gap=0),
                (titled(_("What the players may know"), text), 3),
                (titled(_("For the GM alone"), form.attribute(TextField(), "secrets")), 2),
                self._picture,
                self.encounters,
            )
        )
        side = holder(column(self._adders, (self.list, 1)))
        super().__init__(row((side, 2), (column(self._advice, (self._details, 1)), 3), gap=12))
        self.setTabOrder(self.title, text)

    def show_parts(self, mission: Mission, kinds: tuple[PartKind, ...]) -> None:
        self._mission, self._kinds = mission, kinds
        if self._adders.is_stale(kinds):
            adders = (
                button(_(dossier.NEW_TITLES[kind]), partial(self._add, kind), picture="plus")
                for kind in kinds
            )
            self._adders.fill(column(*adders, gap=4))
        parts = [part for kind in kinds for part in dossier.parts_of(mission, kind)]
        cards = [
            Card(part.id, f"{n}. " * (part.kind == "scene") + local(part.title), done=part.done)
            for n, part in enumerate(parts, 1)
        ]
        self._selected = self.list.show_cards(cards, self._selected)
        self._details.setVisible(bool(parts))
        self._advice.say("" if parts else _(_ADVICE[kinds[0]]))
        for part in (part for part in parts if part.id == self._selected):
            self._form.show(part)
            self.done.setText(_("Found") if part.kind == "clue" else _("Given"))
            self.done.setVisible(part.kind in ("clue", "handout"))
            self._picture.setVisible(part.kind == "handout")
            self.encounters.setVisible(part.kind == "scene")
            self.encounters.show_of(mission, part)

    def _save(self, part: MissionPart, field: str) -> None:
        if field == "done":
            dossier.set_done(self._campaign, self._mission, part, part.done)
        else:
            dossier.edit_part(self._campaign, self._mission, part, field)

    def _do(self, command: Callable[..., None], *more: int) -> None:
        command(self._campaign, self._mission, self._form.value, *more)

    def _choose(self, id_: str) -> None:
        self._selected = id_
        self.show_parts(self._mission, self._kinds)

    def _add(self, kind: PartKind) -> None:
        self._choose(dossier.add_part(self._campaign, self._mission, kind).id)
        self.title.setFocus()
        self.title.selectAll()
