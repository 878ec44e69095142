"""In place of the game's panel, while a fight is being prepared."""

from functools import partial

from cyborg_gui.core.language import _
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.ui.fight.add_foes import FoePicker
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import ChoiceField, LineField
from cyborg_gui.ui.kit.labels import Label, heading
from cyborg_gui.ui.kit.layout import Panel, row, titled
from cyborg_gui.ui.presenters.fight.tracker import TrackerPresenter
from cyborg_gui.ui.session import Session


class SetupPanel(Panel):
    def __init__(self, session: Session) -> None:
        self.picker = FoePicker(session)
        self.picker.search.returnPressed.connect(self.picker.add)
        self._presenter = self.picker.presenter
        self.name = LineField().required()
        self.name.edited.connect(partial(self._presenter.edit, "name"))
        self._mission = ChoiceField()
        self._mission.edited.connect(partial(self._presenter.edit, "mission"))
        self._surprise = ChoiceField(name=_("Surprise"))
        self._surprise.edited.connect(partial(self._presenter.edit, "surprise"))
        self._advice = Label(tone="muted", wrap=True)
        super().__init__(
            row(
                (titled(_("Name"), self.name), 1),
                titled(_("Mission"), self._mission),
            ),
            self._surprise,
            heading(_("Add foes")),
            (self.picker, 1),
            row((self._advice, 1), button(_("Add"), self.picker.add, "outline")),
        )
        self.setFocusProxy(self.picker.search)

    def show_fight(self, tracker: TrackerPresenter[AnyArena]) -> None:
        fight = tracker.arena.fight
        self.picker.show_fight(fight)
        self.name.show_value(fight.name)
        self._mission.offer(self._presenter.missions())
        self._mission.show_value(fight.mission)
        surprise = tracker.surprise()
        self._surprise.setVisible(surprise is not None)
        self._surprise.offer(self._presenter.surprises())
        self._surprise.show_value(surprise or "")
        self._advice.setText(tracker.setup_advice())
