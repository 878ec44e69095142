"""The Tests screen: the forms of a test, a duel, a friendly contest or a resistance."""

from functools import partial

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.simulacres.presenters.tests.screen import TrialsPresenter
from cyborg_gui.games.simulacres.views.tests.attempt_form import AttemptForm
from cyborg_gui.ui.kit.buttons import Segments
from cyborg_gui.ui.kit.fields import CheckField
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Abreast, Panel, column, holder, row
from cyborg_gui.ui.kit.tile_list import TileList
from cyborg_gui.ui.kit.tiles import OptionTile
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.tests.screen import TestsFrame

_KEYS = {"test": "Ctrl+T", "duel": "Ctrl+D", "contest": "Ctrl+L", "resist": "Ctrl+R"}


class TestsScreen(TestsFrame):
    presenter: TrialsPresenter

    def __init__(self, session: Session) -> None:
        presenter = TrialsPresenter(session.campaign, session.referee)
        super().__init__(session, presenter)
        self.mode = Segments(presenter.modes())
        self.mode.edited.connect(presenter.set_mode)
        for mode, words in presenter.modes().items():
            self.command(words, partial(presenter.set_mode, mode), _KEYS[mode])
        self.first = AttemptForm(session, _("Who"), presenter.first)
        self.second = AttemptForm(session, _("Against"), presenter.second)
        self.passive = AttemptForm(session, capitalised(_("passive resistance")), presenter.passive)
        self.active = AttemptForm(session, capitalised(_("active resistance")), presenter.active)
        self.active.who.hide()
        self._forms = self.first, self.second, self.passive, self.active
        self.aware = CheckField(_("Aware of the attack, it fights back if that fails"))
        self.aware.edited.connect(presenter.set_aware)
        self.energy = Segments(presenter.energies())
        self.energy.edited.connect(presenter.set_contest_energy)
        self._contest = holder(
            row(caption(_("Each adds its whole score in")), self.energy, STRETCH)
        )
        self.common = TileList(_("Common tests"), 3, OptionTile)
        self.common.chosen.connect(presenter.roll_common_test)
        advice = _("One click rolls it, with the difficulties and the energy that are set.")
        self._common = Panel(
            heading(_("Common tests")), self.common, caption(advice, wrap=True), STRETCH
        )
        forms = Abreast(*((each, 1) for each in (*self._forms, self._common)), gap=10)
        top = Abreast(row(self.mode, STRETCH), self.aware, self._contest)
        self.lay_out_forms(column(top, forms))

    def show_forms(self) -> None:
        presenter = self.presenter
        self.mode.show_value(presenter.mode)
        for form in self._forms:
            in_view = form.draft in presenter.drafts_in_view()
            form.setVisible(in_view)
            if in_view:
                form.refresh()
        self.aware.show_value(presenter.aware)
        self.secret.show_value(presenter.secret)
        self.energy.show_value(presenter.contest_energy)
        self.active.setEnabled(presenter.aware)
        self.aware.setVisible(presenter.mode == "resist")
        self._contest.setVisible(presenter.mode == "contest")
        self._common.setVisible(presenter.mode == "test")
        self.common.show_tiles(presenter.common_tests)
