"""The input for a figure's grammatical gender."""

from cyborg_gui.core.language import _
from cyborg_gui.core.text import Gender
from cyborg_gui.engine.fields import GENDER
from cyborg_gui.ui.kit.buttons import Segments
from cyborg_gui.ui.kit.labels import tip


class GenderChips(Segments[Gender]):
    """“he” and “she”. Neither is lit until the GM says."""

    def __init__(self) -> None:
        super().__init__({"masculine": _("he"), "feminine": _("she")}, "chip")
        for chip in self.buttons.values():
            chip.setAccessibleDescription(GENDER.label)
            chip.setToolTip(tip(_("Grammatical gender: French sentences agree with it.")))
