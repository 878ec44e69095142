"""What one fighter declares for a pass: its weapon, its stance or range, its aim, its energy."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import capitalised, dotted, number
from cyborg_gui.games.simulacres.rules import limits, sheet, trials
from cyborg_gui.games.simulacres.rules.book import ENERGIES
from cyborg_gui.games.simulacres.rules.engagement import Engagement, formula_of
from cyborg_gui.games.simulacres.rules.fight import RANGES
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.views.tests.energy import EnergyField
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.ui.fight.duel_header import TileChoice
from cyborg_gui.ui.kit.buttons import Segments, toggle
from cyborg_gui.ui.kit.fields import ChoiceField, NumberField, options
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import Flow, column, holder, row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session

_STANCES = {"all": N_("Faces all"), "single": N_("Faces one"), "parry": N_("Parries")}


class Declaration(QWidget):
    declared = Signal(str, object)
    """A field of its place, and the value."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.weapons = TileChoice()
        self.stance = Segments(options(_STANCES), "chip")
        self.range = ChoiceField(
            {
                key: f"{capitalised(_(name))} {names.level(RANGES[key][0])}"
                for key, name in names.RANGE_NAMES.items()
            },
            _("Range"),
        )
        self.aim = ChoiceField(options(names.AIMS), _("Aim"))
        self.pull = toggle(
            _("Pulled −1"), lambda: self.declared.emit("pull", self.pull.isChecked())
        )
        self.difficulty = NumberField(*limits.DIFFICULTY, capitalised(_("difficulty")))
        self.difficulty.setFixedWidth(px(44))
        self.energy = EnergyField(session)
        self.weapons.chosen.connect(partial(self.declared.emit, "weapon"))
        for key in ("stance", "range", "aim", "difficulty", "energy"):
            getattr(self, key).edited.connect(partial(self.declared.emit, key))
        harder = holder(row(caption(capitalised(_("difficulty"))), self.difficulty, gap=4))
        self.setLayout(
            column(
                self.weapons,
                Flow(self.stance, self.range, self.aim, self.pull, harder, gap=5),
                self.energy,
                gap=5,
            )
        )

    def show_fighter(self, scene: Engagement, id_: str, alone: bool) -> None:
        book = scene.book
        being = scene.beings[id_]
        place = scene.arena.places[id_]
        weapon = scene.weapons[id_]
        arms = sheet.arms(book, being)
        for tile, each in zip(
            self.weapons.offer([w.id for w in arms], weapon.id), arms, strict=True
        ):
            value = trials.stake(book, being, Attempt(formula_of(each))).value
            tile.show_text(
                local(each.name),
                dotted(number(value.value), names.columns(each)),
                names.explained(value),
            )
        for key in ("stance", "range", "aim", "difficulty"):
            getattr(self, key).show_value(getattr(place, key))
        self.stance.buttons["parry"].setVisible(bool(being.shield) or scene.parries(id_))
        for stance in ("all", "single"):
            self.stance.buttons[stance].setVisible(scene.role(id_) != "shot" or bool(being.shield))
        self.range.setVisible(scene.role(id_) == "shot")
        self.aim.setVisible(weapon.kind != "blast")
        self.pull.setChecked(place.pull)
        has_energy = any(sheet.score(being, energy) for energy in ENERGIES) or bool(place.energy)
        self.energy.setVisible(alone and has_energy)
        if alone and has_energy:
            self.energy.show_for(book, being, scene.attempt(id_), scene.uses(id_))
