"""Choosing a campaign's setting, and reaching what it leaves out."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.play.rulings import Switch
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.kit.buttons import Segments, toggle
from cyborg_gui.ui.kit.fields import options
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, column, row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.reference import RulingPresenter


def setting_chips(switch: Switch, wrap: bool = False) -> Segments[str]:
    chips = Segments(options(switch.options), "chip", wrap)
    chips.setAccessibleName(_(switch.title))
    return chips


class SettingChoice(QWidget):
    """On the empty party screen, where the choice matters first."""

    def __init__(self, campaign: Campaign, switch: Switch) -> None:
        super().__init__()
        self._ruling = RulingPresenter(campaign, switch)
        self._chips = setting_chips(switch)
        self._chips.edited.connect(self._ruling.choose)
        advice = _("It shortens the lists on offer. Change it at any time under Rules › Rulings.")
        parts = heading(self._ruling.title), self._chips, caption(advice)
        self.setLayout(column(*(row(STRETCH, part, STRETCH) for part in parts)))
        self.setContentsMargins(0, px(22), 0, 0)

    def refresh(self) -> None:
        self._chips.show_value(self._ruling.chosen)


class OtherSettings(QWidget):
    """Under a shortened list, it unfolds the rest. It takes no room while nothing is left out."""

    def __init__(self, refresh: Callable[[], object]) -> None:
        super().__init__()
        self._chip = toggle("", refresh)
        self.setLayout(row(self._chip, STRETCH))
        self.hide()

    @property
    def is_open(self) -> bool:
        return self._chip.isChecked()

    def show_count(self, left_out: int) -> None:
        self._chip.setText(_("Other settings ({n})", n=left_out))
        self.setVisible(left_out > 0)
