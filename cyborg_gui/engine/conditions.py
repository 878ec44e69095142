"""Conditions that the GM names, in words. Any of them may be kept from the players."""

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import Text, capitalised, signed


def condition_name(name: Text, modifier: int, secret: bool) -> str:
    """The mark of a secret one comes first, so that it is the last thing to be cut."""
    words = f"{local(name)} {signed(modifier)}" if modifier else local(name)
    return _("secret: {condition}", condition=words) if secret else words


def given_name(typed: Text) -> Text:
    """What a form's name becomes. One that the GM left alone keeps its translations."""
    name = typed.strip() if isinstance(typed, str) else typed
    return name or capitalised(_("condition"))
