"""Preparing a fight: its name, who surprises whom, and its foes."""

from cyborg_gui.campaign.records import Mission
from cyborg_gui.core.language import _, local
from cyborg_gui.games.cyborg.play import fights
from cyborg_gui.games.cyborg.rules import turns
from cyborg_gui.games.cyborg.rules.fight import Battlefield, Fight
from cyborg_gui.games.cyborg.views.fight.add_foes import FoePicker
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import ChoiceField, LineField
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import Label, heading
from cyborg_gui.ui.kit.layout import Panel, row, titled
from cyborg_gui.ui.session import Session


class SetupPanel(Panel):
    def __init__(self, session: Session) -> None:
        self._campaign = campaign = session.campaign
        self._form = form = Form[Fight](
            lambda fight, field: fights.edit_fight(campaign, fight.id, field, getattr(fight, field))
        )
        self.name = form.attribute(LineField(), "name")
        self._mission = form.attribute(ChoiceField(), "mission")
        self.surprise = form.attribute(ChoiceField(), "surprise")
        self._surprise = titled(_("Surprise"), self.surprise)
        self._order = Label(tone="muted", wrap=True)
        self.picker = FoePicker(session)
        self.picker.search.returnPressed.connect(self.picker.add)
        super().__init__(
            row(
                (titled(_("Name"), self.name), 1),
                titled(_("Mission"), self._mission),
                self._surprise,
            ),
            heading(_("Add foes")),
            (self.picker, 1),
            row((self._order, 1), button(_("Add"), self.picker.add, "outline")),
        )

    def show_field(self, field: Battlefield) -> None:
        fight = field.fight
        self._mission.offer({m.id: local(m.title) for m in reversed(self._campaign.all(Mission))})
        self.surprise.offer(
            {"": _("No surprise")}
            | {s.id: _("By: {side}", side=names.side(s)) for s in fight.sides}
        )
        self._form.show(fight)
        self.picker.show_fight(fight)
        order = _(", then ").join(names.side(fight.side(side)) for side in turns.initiative(field))
        self._order.setText("" if fight.chase else _("Order: {sides}.", sides=order))
        self._surprise.setVisible(fight.chase is None)
