"""The macOS desktop. Typing needs the user's consent there, so windows are only counted."""

import subprocess
from pathlib import Path

from desktops.desktop import Desktop

LIST_OWNERS = """
ObjC.import("CoreGraphics");
const windows = $.CGWindowListCopyWindowInfo($.kCGWindowListOptionOnScreenOnly, $.kCGNullWindowID);
ObjC.deepUnwrap(ObjC.castRefToObject(windows)).map(each => each.kCGWindowOwnerPID).join(" ");
"""


class MacOS(Desktop):
    command_line = "Cyborg GM.app/Contents/MacOS/cyborg-gui"
    windowed = command_line

    def __init__(self, home: Path) -> None:
        super().__init__(home, {"HOME": str(home), "PATH": str(home), "LANG": "en_US.UTF-8"})

    def shows_window(self, process: int) -> bool:
        script = ["osascript", "-l", "JavaScript", "-e", LIST_OWNERS]
        return str(process) in subprocess.check_output(script, text=True).split()
