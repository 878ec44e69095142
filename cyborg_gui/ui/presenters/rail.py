"""Which screens the rail has, in which order, and the key of each."""

from collections.abc import Sequence

from cyborg_gui.ui.destinations import ScreenId

_ORDER = (
    ScreenId.SQUAD,
    ScreenId.BESTIARY,
    ScreenId.NOTEBOOK,
    ScreenId.MISSIONS,
    ScreenId.SCENE,
    ScreenId.FIGHT,
    ScreenId.CHASE,
    ScreenId.TESTS,
    ScreenId.REFERENCE,
    ScreenId.PRINT,
)
_SHARED_KEYS = {
    ScreenId.SCENE: "F6",
    ScreenId.MISSIONS: "F7",
    ScreenId.REFERENCE: "F8",
    ScreenId.PRINT: "F9",
    ScreenId.NOTEBOOK: "F10",
}


def rail_keys(own_screens: Sequence[ScreenId]) -> dict[ScreenId, str]:
    """From the top down. A released key keeps its screen, so the keys do not follow the order."""
    keys = dict(zip(own_screens, ("F2", "F3", "F4", "F5"), strict=True)) | _SHARED_KEYS
    return {screen: keys[screen] for screen in _ORDER if screen in keys}
