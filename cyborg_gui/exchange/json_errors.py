"""What msgspec finds wrong with a value, which it says in English and in a programmer's words."""

import re

import msgspec

from cyborg_gui.core.language import N_, _

_KINDS = {
    "int": N_("a whole number"),
    "float": N_("a number"),
    "str": N_("a text"),
    "bool": N_("true or false"),
    "array": N_("a list between [ and ]"),
    "object": N_("keys and values between braces"),
}


def explain(error: msgspec.ValidationError) -> tuple[str, str]:
    """The path to the value, such as ``.weapons[1].reach``, and the problem in the GM's words."""
    message, _at, path = str(error).partition(" - at ")
    return path.rpartition("$")[2].rstrip("`"), _problem(message)


def _problem(message: str) -> str:
    if missing := re.match(r"Object missing required field `(.*)`", message):
        return _("“{name}” is missing", name=missing[1])
    if (expected := re.match(r"Expected `(\w+)", message)) and expected[1] in _KINDS:
        return _("expected {what}", what=_(_KINDS[expected[1]]))
    if value := re.match(r"Invalid enum value '?(.*?)'?$", message):
        return _("“{value}” is not one of its values", value=value[1][:80])
    if "RFC3339" in message:
        example = "2024-03-31T21:05:00" if "datetime" in message else "2024-03-31"
        return _("expected a date such as {example}", example=example)
    return _("this value is not allowed ({detail})", detail=message[:80])
