"""The words, French or English, by which GMs name their folders and their sections."""

import re

from cyborg_gui.core.language import N_
from cyborg_gui.core.text import fold
from cyborg_gui.exchange.pieces import PieceKind
from cyborg_gui.story.records import EntryKind

PLURALS: dict[PieceKind, str] = {
    "clue": N_("Clues"),
    "handout": N_("Handouts"),
    "person": N_("People"),
    "place": N_("Places"),
    "group": N_("Groups"),
    "note": N_("Notes"),
}
"""The sections and the folders of our own exports, in their order."""

_LISTS: dict[PieceKind, str] = {
    "person": "people persons characters npc npcs cast personae protagonists antagonists villains "
    "personnes personnages pnj pnjs protagonistes antagonistes figurants",
    "place": "places locations lieux endroits decors",
    "clue": "clues indices",
}
_QUALIFIERS = (
    "the a few some main major minor key notable important other secondary recurring named "
    "dramatis list of and secrets rumors rumours leads appendix additional optional possible "
    "available useful supporting interest to find in this adventure scenario mission "
    "le les la l des de du quelques principaux principales importants notables autres "
    "secondaires liste et rumeurs pistes annexe importantes majeurs mineurs cles cle recurrents "
    "marquants utiles possibles disponibles supplementaires rencontres interet trouver decouvrir "
    "visiter ce cette aventure i ii iii iv v vi b c d"
)
"""What may go with the word, in a heading that still announces a list."""
_BESIDE_THE_POINT = re.compile(r"\([^()]*\)|\bnon\W?(?:joueurs?|player)", re.IGNORECASE)
_FOLDERS: dict[EntryKind, str] = {
    "person": f"{_LISTS['person']} person character personne personnage persos gens contacts",
    "place": f"{_LISTS['place']} place location lieu endroit cities city towns town villes ville "
    "regions region settlements settlement",
    "group": "groups group factions faction organizations organization organisations organisation "
    "guilds guild gangs gang corporations corporation groupes groupe guildes guilde corpos",
    "note": "note notes",
}
_KIND_OF_LIST = {word: kind for kind, words in _LISTS.items() for word in words.split()}
_KIND_OF_FOLDER = {word: kind for kind, words in _FOLDERS.items() for word in words.split()}


def _words(text: str) -> list[str]:
    initials_joined = re.sub(r"\b(\w)\.(?=\w\b)", r"\1", fold(text))  # P.N.J.
    return re.findall("[a-z]+", initials_joined)


def kind_listed_under(heading: str) -> PieceKind | None:
    """“Notable NPCs” announces people. “Looking for clues” and “Les lieux du crime” are scenes."""
    words = _words(_BESIDE_THE_POINT.sub(" ", heading))
    kinds = [_KIND_OF_LIST.get(word) for word in words if word not in _QUALIFIERS.split()]
    return kinds[0] if kinds and all(kinds) else None


def kind_named(text: str) -> EntryKind | None:
    """By a folder's name, such as “02 - PNJ”, or by a property."""
    return next((_KIND_OF_FOLDER[word] for word in _words(text) if word in _KIND_OF_FOLDER), None)


def kind_tagged(tag: str) -> EntryKind | None:
    """Only a whole tag counts: “faction/rebels” is more often on a member than on the faction."""
    return _KIND_OF_FOLDER.get(fold(tag).removeprefix("#").removeprefix("type/"))
