"""What the log tells of the notebook's entries."""

from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.model import plain_text
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.story.records import EntryKind


class Met(Fact, frozen=True, tag="met"):
    """The players met a person or a group, came to a place, or were shown a note."""

    TOPIC = "mission"
    who: Who
    kind: EntryKind


class Revealed(Fact, frozen=True, tag="revealed"):
    """The players learnt a paragraph that was for the GM alone."""

    TOPIC = "mission"
    who: Who
    text: Text


class Recovered(Fact, frozen=True, tag="recovered"):
    """For the GM: a person was made ready for the mission that opens."""

    TOPIC = "mission"
    name: Text
    healed: bool
    disguised: bool


@tell.register
def _recovered(fact: Recovered) -> Account:
    if not fact.disguised:
        sentence = _("{name} has had time to heal.")
    elif fact.healed:
        sentence = _("{name} has had time to heal, and is back under cover.")
    else:
        sentence = _("{name} is back under cover.")
    return Account(sentence.format(name=local(fact.name)), "muted")


@tell.register
def _met(fact: Met) -> Account:
    sentences = {
        "person": _("Met: {name}."),
        "group": _("Met: {name}."),
        "place": _("Place: {name}."),
        "note": _("Shown: {name}."),
    }
    return Account(sentences[fact.kind].format(name=local(fact.who.name).rstrip(".")), "accent")


@tell.register
def _revealed(fact: Revealed) -> Account:
    words = " ".join(plain_text(parse(fact.text)).split())
    sentence = _("Revealed of {name}: {text}", name=local(fact.who.name), text=words)
    return Account(sentence, "accent")
