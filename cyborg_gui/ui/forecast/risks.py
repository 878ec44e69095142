"""Each character's risks."""

from PySide6.QtWidgets import QGridLayout

from cyborg_gui.core.text import share
from cyborg_gui.forecast.simulation import Tally
from cyborg_gui.forecast.wording import risk_titles
from cyborg_gui.ui.kit.labels import LEFT, RIGHT, ElidedLabel, Label, caption, shortened, tip
from cyborg_gui.ui.kit.layout import Slot
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.kit.tiles import Gauge


class Risks(Slot):
    def __init__(self) -> None:
        super().__init__()
        self.rows: dict[str, tuple[Label, Label, Gauge]] = {}

    def show_party(self, names: dict[str, str]) -> None:
        if self.is_stale(names):
            table = QGridLayout()
            table.setContentsMargins(0, 0, 0, 0)
            table.setHorizontalSpacing(px(10))
            table.setVerticalSpacing(px(3))
            for at, title in enumerate(risk_titles(), 1):
                table.addWidget(caption(title), 0, at, LEFT if at == 3 else RIGHT)
            self.rows = {id_: (Label(), Label(), Gauge()) for id_ in names}
            for line, (id_, (death, injury, health)) in enumerate(self.rows.items(), 1):
                table.addWidget(
                    ElidedLabel(shortened(names[id_], 22), face=font(bold=True)), line, 0
                )
                table.addWidget(death, line, 1, RIGHT)
                table.addWidget(injury, line, 2, RIGHT)
                table.addWidget(health, line, 3)
            table.setColumnStretch(3, 1)
            table.setColumnMinimumWidth(1, px(38))
            table.setRowStretch(len(names) + 1, 1)
            self.fill(table)

    def show_tally(self, tally: Tally) -> None:
        for id_, (death, injury, health) in self.rows.items():
            risk = tally.risk(id_)
            for label, value in ((death, risk.death), (injury, risk.injury)):
                label.setText(share(value) if tally.fights else "…")
                label.set_tone("bad" if value >= 0.25 else "warning" if value >= 0.05 else "muted")
            health.show_share(risk.health)
            health.setToolTip(tip(share(risk.health)))
