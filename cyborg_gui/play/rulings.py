"""The switches by which a table settles what its book leaves open."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, in_every_language, local
from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Fact, Value
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.store.campaign import Campaign


class Switch(Struct, frozen=True):
    """One ruling, with its options and the reason for its default, not yet translated."""

    key: str
    title: str
    options: dict[str, str]
    default: str
    reason: str


class Ruled(Fact, frozen=True, tag="ruling"):
    TOPIC = "mission"
    key: str
    value: str
    title: Text
    choice: Text


@tell.register
def _ruled(fact: Ruled) -> Account:
    return Account(
        _("Ruling on “{title}”: {choice}.", title=local(fact.title), choice=local(fact.choice)),
        "muted",
    )


def ruling(campaign: Campaign, switch: Switch) -> str:
    """The option in force."""
    return campaign.info.rulings.get(switch.key, switch.default)


def set_ruling(campaign: Campaign, switch: Switch, value: str) -> None:
    if value != ruling(campaign, switch):
        title, choice = (
            in_every_language(partial(_, words)) for words in (switch.title, switch.options[value])
        )
        with campaign.change() as change:
            change.put(replace(campaign.info, rulings=campaign.info.rulings | {switch.key: value}))
            change.log(Ruled(switch.key, value, title, choice))


def switch_of(defaults: Value, key: str, title: str, reason: str, **options: str) -> Switch:
    """``key`` is a field of the game's ``Rulings``, whose default it takes from ``defaults``."""
    return Switch(key, title, options, getattr(defaults, key), reason)
