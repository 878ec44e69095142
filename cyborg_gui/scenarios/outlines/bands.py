"""The enemy's band as an entry of the bestiary, so that the fight names it as the texts do."""

import re
import zlib

from cyborg_gui.core.text import capitalised
from cyborg_gui.engine.people import BaseFoe
from cyborg_gui.engine.records import edited
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.person_lists import Phrase
from cyborg_gui.scenarios.outlines.records import Faction, Outline
from cyborg_gui.store.campaign import Campaign

_BAND = "band-"
_COMPLEMENT = re.compile(r"(?= (?:(?:de|du|des|à|au|aux|en|of|in) |d’))")
_FRENCH_PLURAL = re.compile(r"(?<!gro)(?<!bra)s\b|(?<=eau)x\b")
_ENGLISH_PLURALS = {"ies$": "y", "men$": "man", "s$": ""}


def member_of(faction: Faction) -> Phrase:
    """“Anciens soldats” gives “ancien soldat”, and “hommes de main” “homme de main”."""
    if faction.member.fr:
        return faction.member
    french, *complement = _COMPLEMENT.split(faction.band.fr, maxsplit=1)
    english = faction.band.en
    for ending, singular in _ENGLISH_PLURALS.items():
        if re.search(ending, english):
            english = re.sub(ending, singular, english)
            break
    return Phrase(english, "".join([_FRENCH_PLURAL.sub("", french), *complement]))


def band_of(campaign: Campaign, game: AnyGame, outline: Outline) -> BaseFoe:
    """As the bestiary has it, if an earlier draft put it there."""
    band = new_band(campaign, game, outline)
    return campaign.find(game.rules.bestiary.kind, band.id) or band


def new_band(campaign: Campaign, game: AnyGame, outline: Outline) -> BaseFoe:
    """With the figures of the outline's ``band``. For an alien, the new name is its disguise."""
    foe = game.rules.bestiary.usual(campaign, outline.band)
    member = member_of(outline.faction)
    name = {"en": capitalised(member.en), "fr": capitalised(member.fr)}
    if name == (foe.cover if foe.passes_for_human else foe.name):
        return foe
    id_ = f"{_BAND}{foe.id}-{zlib.crc32(member.fr.encode()):x}"
    foe = edited(foe.under_id(id_), shipped=False, notes="")
    return edited(foe, cover=name) if foe.passes_for_human else edited(foe, name=name, cover="")


def is_made_for_a_band(foe_id: str) -> bool:
    return foe_id.startswith(_BAND)
