"""Preparing a fight: its name, its mission and its foes."""

from typing import Any

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.lineup_in_words import side_name
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.fight.add_foes import FoePicker
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import ChoiceField, LineField
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import Label, heading
from cyborg_gui.ui.kit.layout import Panel, row, titled
from cyborg_gui.ui.session import Session


class SetupPanel(Panel):
    def __init__(self, session: Session) -> None:
        self._campaign, fights = session.campaign, session.game.rules.fights
        self.form = form = Form[Any](
            lambda fight, key: fights.edit(self._campaign, fight.id, key, getattr(fight, key))
        )
        self.name = form.attribute(LineField(), "name")
        self._mission = form.attribute(ChoiceField(), "mission")
        self.advice = Label(tone="muted", wrap=True)
        self.picker = FoePicker(session)
        self.picker.search.returnPressed.connect(self.picker.add)
        self.top = row((titled(_("Name"), self.name), 1), titled(_("Mission"), self._mission))
        super().__init__(
            self.top,
            heading(_("Add foes")),
            (self.picker, 1),
            row((self.advice, 1), button(_("Add"), self.picker.add, "outline")),
        )
        self.setFocusProxy(self.picker.search)

    def show_field(self, arena: Any) -> None:
        self._mission.offer({m.id: local(m.title) for m in reversed(self._campaign.all(Mission))})
        self.form.show(arena.fight)
        self.picker.show_fight(arena.fight)


class AmbushSetup(SetupPanel):
    """For a game in which one side may surprise the others: its fight has a ``surprise``."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.surprise = self.form.attribute(ChoiceField(), "surprise")
        self.ambush = titled(_("Surprise"), self.surprise)
        self.top.addWidget(self.ambush)

    def show_field(self, arena: Any) -> None:
        sides = {side.id: _("By: {side}", side=side_name(side)) for side in arena.fight.sides}
        self.surprise.offer({"": _("No surprise")} | sides)
        super().show_field(arena)
