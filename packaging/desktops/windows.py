"""The Windows desktop, or Wine's, used through user32."""

import ctypes
import os
import sys
import time
from ctypes import wintypes
from pathlib import Path

from desktops.desktop import KeyboardDesktop

assert sys.platform == "win32"

user32 = ctypes.WinDLL("user32")
VIRTUAL_KEYS = {"Return": 0x0D, "shift": 0x10, "ctrl": 0x11, "alt": 0x12, "F9": 0x78, "F11": 0x7A}
KEY_UP = 2


def visible_windows() -> dict[int, str]:
    """Each with its title."""
    titles = {}

    def note(window: int, _unused: int) -> bool:
        if user32.IsWindowVisible(wintypes.HWND(window)):
            title = ctypes.create_unicode_buffer(300)
            user32.GetWindowTextW(wintypes.HWND(window), title, len(title))
            titles[window] = title.value
        return True

    user32.EnumWindows(ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.HWND, wintypes.LPARAM)(note), 0)
    return titles


def press_together(keys: list[int]) -> None:
    for key in keys:
        user32.keybd_event(key, user32.MapVirtualKeyW(key, 0), 0, 0)
    time.sleep(0.02)
    for key in reversed(keys):
        user32.keybd_event(key, user32.MapVirtualKeyW(key, 0), KEY_UP, 0)


class Windows(KeyboardDesktop):
    command_line = "cyborg-gui.exe"
    windowed = "Cyborg GM.exe"

    def __init__(self, home: Path) -> None:
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("PYTHON", "QT_", "WINEPATH"))
        }
        system = Path(os.environ["SYSTEMROOT"], "System32")
        super().__init__(home, inherited | {"PATH": str(system)})

    def find(self, title: str) -> int | None:
        return next((window for window, text in visible_windows().items() if title in text), None)

    def activate(self, window: int) -> None:
        user32.SetForegroundWindow(wintypes.HWND(window))

    def press(self, keys: str) -> None:
        # The code of a letter's key is that of its capital.
        press_together([VIRTUAL_KEYS.get(key) or ord(key.upper()) for key in keys.split("+")])

    def type(self, text: str) -> None:
        for character in text:
            # The low byte is the key, and the next three bits say what is held with it.
            code = user32.VkKeyScanW(ord(character))
            held = [
                VIRTUAL_KEYS[name]
                for name, bit in (("shift", 0x100), ("ctrl", 0x200), ("alt", 0x400))
                if code & bit
            ]
            press_together([*held, code & 0xFF])
