"""A test, a duel, a friendly contest or a resistance, for anyone."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import Text, capitalised, dotted, number, share
from cyborg_gui.games.simulacres.game import GAME
from cyborg_gui.games.simulacres.play.actions import Duel, Resist, TakeTest
from cyborg_gui.games.simulacres.rules import contests, trials
from cyborg_gui.games.simulacres.rules.beings import Being
from cyborg_gui.games.simulacres.rules.book import ENERGIES, Book, Formula
from cyborg_gui.games.simulacres.rules.trials import Stake
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.views.tests.attempt_form import EVERYONE, AttemptForm, show_stake
from cyborg_gui.games.simulacres.views.tests.tiles import TestTiles
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.play.referee import Action
from cyborg_gui.ui.destinations import Destination
from cyborg_gui.ui.kit.buttons import Segments
from cyborg_gui.ui.kit.fields import CheckField
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, holder, row
from cyborg_gui.ui.presenters.choices import figures_at_hand
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.tests.screen import TestsFrame


class TestsScreen(TestsFrame):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        modes = {
            "test": _("Test"),
            "duel": _("Duel"),
            "contest": _("Friendly contest"),
            "resist": _("Resist"),
        }
        self.mode = Segments(modes)
        for key, (mode, label) in zip("TDLR", modes.items(), strict=True):
            self.command(label, partial(self._switch, mode), f"Ctrl+{key}")
        self.first, self.second = AttemptForm(session, _("Who")), AttemptForm(session, _("Against"))
        self.passive = AttemptForm(session, capitalised(_("passive resistance")), "resistance")
        self.active = AttemptForm(session, capitalised(_("active resistance")), "desire")
        self.active.who.hide()
        self.aware = CheckField(_("Aware of the attack, it fights back if that fails"))
        self.aware.setChecked(True)
        self.energy = Segments({key: names.score(key) for key in ENERGIES})
        self._contest = holder(
            row(caption(_("Each adds its whole score in")), self.energy, STRETCH)
        )
        self.common = TestTiles(3, tall=True)
        self.common.clicked.connect(self._roll_common)
        self._common = Panel(
            heading(_("Common tests")),
            self.common,
            caption(
                _("One click rolls it, with the difficulties and the energy that are set."),
                wrap=True,
            ),
            STRETCH,
        )
        self._action: Action | None = None
        self._logged = self.campaign.log.next_id()
        self._forms = self.first, self.second, self.passive, self.active
        for field in (*self._forms, self.mode, self.aware, self.energy, self.secret):
            field.edited.connect(self.refresh)
        forms = row(*((each, 1) for each in (*self._forms, self._common)), gap=10)
        self.lay_out_forms(column(row(self.mode, STRETCH, self.aware, self._contest), forms))
        self.first.set_formula(Formula("body", "perception"))
        self.second.set_formula(Formula("body", "action"))

    def open(self, destination: Destination) -> None:
        self.refresh()
        for form in (self.first, self.passive):
            form.who.show_value(destination.record)

    def prepare(self) -> Action | None:
        return self._action

    def _switch(self, mode: str) -> None:
        self.mode.show_value(mode)
        self.refresh()

    def _roll_common(self, formula: Formula, name: Text) -> None:
        self.first.set_formula(formula)
        if isinstance(self._action, TakeTest):
            self.session.referee.start(replace(self._action, name=name))

    def show_forms(self) -> None:
        mode, book, figures = (
            self.mode.value(),
            book_of(self.campaign),
            figures_at_hand(self.campaign, GAME.rules),
        )
        if self._logged != (logged := self.campaign.log.next_id()):
            self._logged = logged
            for form in self._forms:
                form.spent()
        shown = {
            "test": (self.first, self._common),
            "resist": (self.passive, self.active, self.aware),
        }.get(mode, (self.first, self.second))
        for widget in (*self._forms, self._common, self.aware):
            widget.setVisible(widget in shown)
        self._contest.setVisible(mode == "contest")
        self.dice.verb = _("Compare") if mode == "contest" else _("Roll")
        party = [id_ for id_, being in figures.items() if being.who.player]
        everyone = (
            {EVERYONE: _("The whole party")}
            if len(party) > 1 and mode in ("test", "resist")
            else {}
        )
        called = {id_: local(being.name) for id_, being in figures.items()}
        form = self.passive if mode == "resist" else self.first
        form.who.offer({id_: called[id_] for id_ in party} | everyone | called)
        self._action = None
        if figures:
            who = tuple(party) if form.who.value() == EVERYONE else (form.who.value(),)
            self.second.who.offer({id_: name for id_, name in called.items() if id_ != who[0]})
            plan = {"test": self._test, "resist": self._resist}.get(mode, self._duel)
            self._action = plan(book, figures, who)

    def _test(
        self, book: Book, figures: Mapping[str, Being], who: tuple[str, ...]
    ) -> Action | None:
        refused, attempt = (
            self.first.show_for(book, figures[who[0]], len(who) == 1),
            self.first.attempt,
        )
        self.first.warn(book, [figures[id_] for id_ in who])
        self.common.show_tests(book, figures[who[0]], list(book.tests.values()), attempt.difficulty)
        if len(who) > 1:
            self._show_each(self.first, book, [figures[id_] for id_ in who])
        return (
            None
            if refused and len(who) == 1
            else TakeTest(who, attempt, secret=self.secret.isChecked())
        )

    def _show_each(self, form: AttemptForm, book: Book, party: Sequence[Being]) -> None:
        stakes = ((being, trials.stake(book, being, form.attempt)) for being in party)
        each = (
            f"{local(b.name)} {number(its.value.value)} ({share(trials.chance(book, its))})"
            for b, its in stakes
        )
        form.odds.show_odds("", dotted(*each), "")

    def _resist(
        self, book: Book, figures: Mapping[str, Being], who: tuple[str, ...]
    ) -> Action | None:
        refused = [
            form.show_for(book, figures[who[0]], len(who) == 1)
            for form in (self.passive, self.active)
        ]
        if len(who) > 1:
            for form in (self.passive, self.active):
                self._show_each(form, book, [figures[id_] for id_ in who])
        self.active.odds.detail.setText(
            dotted(self.active.odds.detail.text(), _("less the first ME"))
        )
        self.active.setEnabled(self.aware.isChecked())
        then = self.active.attempt if self.aware.isChecked() else None
        short = then and contests.cannot_pay_both(book, figures[who[0]], self.passive.attempt, then)
        unpaid = _("The passive test leaves too few points: this one will go without its energy.")
        self.active.warn(book, [figures[id_] for id_ in who if then], *[unpaid] * bool(short))
        return (
            None
            if any(refused)
            else Resist(who, self.passive.attempt, then, secret=self.secret.isChecked())
        )

    def _duel(
        self, book: Book, figures: Mapping[str, Being], who: tuple[str, ...]
    ) -> Action | None:
        if (other := self.second.who.value()) is None:
            return None
        friendly = self.energy.value() if self.mode.value() == "contest" else None
        sides = (self.first, figures[who[0]]), (self.second, figures[other])
        refused = [form.show_for(book, being, not friendly, duel=True) for form, being in sides]
        stakes = [trials.stake(book, being, form.attempt) for form, being in sides]
        for (form, being), ours, theirs, problems in zip(
            sides, stakes, stakes[::-1], refused, strict=True
        ):
            form.warn(book, [being])
            if friendly:
                value = contests.friendly_value(book, being, form.attempt, friendly)
                show_stake(form.odds, book, Stake(value), problems, _("No dice, and no cost"))
            else:
                show_stake(
                    form.odds,
                    book,
                    ours,
                    problems,
                    _("{chance} to win", chance=share(trials.chance(book, ours, theirs))),
                )
        attempts = self.first.attempt, self.second.attempt
        return (
            None
            if any(refused)
            else Duel((who[0], other), attempts, friendly, self.secret.isChecked())
        )
