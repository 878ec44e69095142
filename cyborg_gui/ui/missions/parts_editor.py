"""Preparing a mission's scenes, people and places, clues and handouts."""

from functools import partial

from cyborg_gui.core.language import _
from cyborg_gui.store.pictures import HANDOUT
from cyborg_gui.story.records import Mission, MissionPart, PartKind
from cyborg_gui.ui.kit.buttons import button, icon_button, repeatable
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.fields import CheckField, LineField, TextField
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, holder, row, titled
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.missions.encounter_list import EncounterList
from cyborg_gui.ui.presenters.missions.parts import PartsPresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.portrait import Portrait


class PartsEditor(Panel):
    def __init__(self, session: Session) -> None:
        self._presenter = presenter = PartsPresenter(session.campaign)
        self.list = CardList(CardsModel(), _("Prepared for this mission"), height=36)
        self.list.chosen.connect(self._choose)
        self._additions = Slot()
        self._advice = Label(tone="muted", wrap=True)
        self.title = LineField(_("Title"), role="name")
        self.title.setFont(font(21, title=True))
        self.title.edited.connect(partial(presenter.write, "title"))
        self.done = CheckField("")
        self.done.edited.connect(presenter.set_done)
        self._picture = Portrait(session, 110, HANDOUT)
        self._picture.edited.connect(partial(presenter.write, "picture"))
        self._text = TextField()
        self._text.edited.connect(partial(presenter.write, "text"))
        self._secrets = TextField()
        self._secrets.edited.connect(partial(presenter.write, "secrets"))
        self.encounters = EncounterList(session)
        tools = [
            repeatable(icon_button("up", _("Move up"), partial(presenter.move, -1))),
            repeatable(icon_button("down", _("Move down"), partial(presenter.move, 1))),
            icon_button("bin", _("Delete"), presenter.delete),
        ]
        self._details = holder(
            column(
                self.title,
                row(self.done, STRETCH, *tools, gap=0),
                (titled(_("What the players may know"), self._text), 3),
                (titled(_("For the GM alone"), self._secrets), 2),
                self._picture,
                self.encounters,
            )
        )
        side = holder(column(self._additions, (self.list, 1)))
        super().__init__(row((side, 2), (column(self._advice, (self._details, 1)), 3), gap=12))
        self.setTabOrder(self.title, self._text)

    def show_parts(self, mission: Mission, kinds: tuple[PartKind, ...]) -> None:
        self._presenter.mission = mission
        self._presenter.kinds = kinds
        if self._additions.is_stale(kinds):
            buttons = (
                button(text, partial(self._add, kind), picture="plus")
                for kind, text in self._presenter.additions().items()
            )
            self._additions.fill(column(*buttons, gap=4))
        self._refresh()

    def select(self, id_: str) -> None:
        self._presenter.selected = id_

    def _refresh(self) -> None:
        presenter = self._presenter
        presenter.selected = self.list.show_cards(presenter.cards(), presenter.selected)
        self._details.setVisible(bool(presenter.selected))
        self._advice.say(presenter.advice())
        if presenter.selected:
            self._show_part(presenter.part)

    def _show_part(self, part: MissionPart) -> None:
        self.title.show_value(part.title)
        self._text.show_value(part.text)
        self._secrets.show_value(part.secrets)
        self.done.show_value(part.done)
        self.done.setText(self._presenter.done_label())
        self.done.setVisible(bool(self.done.text()))
        self._picture.show_value(part.picture)
        self._picture.setVisible(part.kind == "handout")
        self.encounters.setVisible(part.kind == "scene")
        self.encounters.show_of(self._presenter.mission, part)

    def _choose(self, id_: str) -> None:
        self._presenter.selected = id_
        self._refresh()

    def _add(self, kind: PartKind) -> None:
        self._presenter.add(kind)
        self._refresh()
        self.title.setFocus()
        self.title.selectAll()
