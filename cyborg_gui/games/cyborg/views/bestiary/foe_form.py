"""A foe's stat block, in the bestiary or in play."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QPushButton, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import percent
from cyborg_gui.games.cyborg.rules import limits
from cyborg_gui.games.cyborg.rules.book import STATS, Book
from cyborg_gui.games.cyborg.rules.fighters import Foe
from cyborg_gui.games.cyborg.rules.sheet import FOE_DEFAULT_SKILL
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.views.bestiary.anatomy import AnatomyPanel
from cyborg_gui.games.cyborg.views.bestiary.matchup_panel import MatchupPanel
from cyborg_gui.games.cyborg.views.figure.body_panel import BodyPanel
from cyborg_gui.games.cyborg.views.figure.weapons_panel import WeaponsPanel
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.kit.fields import ChoiceField, LineField, NumberField, TextField, options
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import Panel, WithAside, column, grid, row, titled
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.roster.lists import RankList
from cyborg_gui.ui.roster.sheet_parts import ByHandForm, name_field
from cyborg_gui.ui.session import Session


def _skills(campaign: Campaign) -> RankList:
    return RankList(
        _("Skills"),
        "skills",
        lambda _foe: {
            id_: skill for id_, skill in book_of(campaign).skills.items() if id_ != "dodge"
        },
        partial(NumberField, *limits.PERCENTAGE),
        FOE_DEFAULT_SKILL,
        _("Any other skill is at {chance}.", chance=percent(FOE_DEFAULT_SKILL)),
    )


class FoeForm(WithAside):
    def __init__(self, session: Session, *tools: QPushButton, in_play: bool = False) -> None:
        self._form = form = ByHandForm[Book, Foe](session, book_of)
        self.name = name_field(form)
        self._credit = caption(_("Our own invention: the book gives no figures for foes."))
        health = form.bind(
            NumberField(*limits.MAX_HEALTH),
            lambda foe: foe.max_health,
            lambda foe, n: replace(foe, health=n, max_health=n),
        )
        figures = {} if in_play else {_("Health"): health}
        figures[_("Resistance")] = form.attribute(NumberField(*limits.RESISTANCE), "resistance")
        figures[_("Dodge %")] = form.attribute(NumberField(*limits.DODGE), "dodge")
        figures |= {
            names.stat(stat): form.item(NumberField(*limits.STAT), "stats", stat) for stat in STATS
        }
        for field in figures.values():
            field.setFont(font(20, title=True))
        cover = form.attribute(LineField(), "cover")
        block = Panel(
            row((self.name, 1), *tools, gap=5),
            self._credit,
            row(
                (titled(_("Human cover"), cover), 1),
                titled(_("Nature"), form.attribute(ChoiceField(options(names.KINDS)), "kind")),
            ),
            titled(_("True form"), form.attribute(TextField(lines=2), "true_form")),
            grid([titled(title, field) for title, field in figures.items()], len(figures), 5),
        )
        self.weapons = form.part(WeaponsPanel(session, _("Attacks"), in_play))
        notes = Panel((titled(_("Notes"), form.attribute(TextField(lines=2), "notes")), 1))
        self._matchup = MatchupPanel(session)
        panels: list[QWidget] = [form.part(BodyPanel(session))] if in_play else []
        panels += [] if in_play else [self._matchup]
        panels += [form.part(AnatomyPanel()), form.part(_skills(session.campaign))]
        super().__init__(column(block, self.weapons, (notes, 1), gap=10), *panels)
        self.setTabOrder(self.name, cover)

    def show_foe(self, foe: Foe) -> None:
        self._form.show(foe)
        self._matchup.show_foe(foe)
        self._credit.setVisible(foe.shipped)
