"""The system's language, and dates as each language writes them."""

import locale
import os
import sys
from datetime import date

from cyborg_gui.core.language import LANGUAGES, _


def system_language() -> str:
    code = _system_locale()[:2].lower()
    return code if code in LANGUAGES else "en"


def _system_locale() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(variable):
            return os.environ[variable]
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        import subprocess

        asked = ["/usr/bin/defaults", "read", "-g", "AppleLocale"]
        return subprocess.run(asked, capture_output=True, text=True, check=False).stdout
    return locale.getlocale()[0] or ""


def long_date(day: date) -> str:
    weekdays = _("Monday Tuesday Wednesday Thursday Friday Saturday Sunday").split()
    return f"{weekdays[day.weekday()]} {day_and_month(day)} {day.year}"


def day_and_month(day: date) -> str:
    months = _(
        "January February March April May June July August September October November December"
    ).split()
    number = _("1") if day.day == 1 else day.day
    return f"{number} {months[day.month - 1]}"
