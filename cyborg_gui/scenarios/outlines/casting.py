"""Drawing the people and the places of an outline, and the way in which any row is picked."""

import zlib
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import count
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from cyborg_gui.core.text import Text, every_form, fold
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.labels import numbered
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.inventing import invented_person
from cyborg_gui.play.people import figure_of
from cyborg_gui.play.person_lists import GENDERS, Phrase
from cyborg_gui.scenarios.outlines.loose_ends import LooseEnds
from cyborg_gui.scenarios.outlines.phrasing import with_district
from cyborg_gui.scenarios.outlines.records import (
    Faction,
    Outline,
    Part,
    Role,
)
from cyborg_gui.scenarios.outlines.tables import tables_for
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from cyborg_gui.story.notebook import blank_entry
from cyborg_gui.story.records import Mission, NotebookEntry

T = TypeVar("T")


def checksum(value: object) -> int:
    return zlib.crc32(msgspec.json.encode(value))


class Casting:
    """``outline`` is the work in hand."""

    def __init__(self, campaign: Campaign, game: AnyGame, dice: Dice, outline: Outline) -> None:
        self._campaign = campaign
        self._game = game
        self._dice = dice
        self.outline = outline
        self._tables = tables_for(campaign, game)
        outlines = (each for each in campaign.all(Outline) if campaign.find(Mission, each.id))
        others = [each for each in outlines if each.id != outline.id]
        self._uses = Counter(row for each in (*others, outline) for row in each.drawn)
        self._loose_ends = LooseEnds(campaign, game, others)

    def _set(self, **fields: Any) -> None:
        self.outline = replace(self.outline, **fields)

    def _cast(self, part: Part, role: Role) -> None:
        self._set(roles=self.outline.roles | {part: role})

    def _pick(self, rows: Sequence[T], present: object = None) -> T:
        """One that the campaign has seen least, the game's own first. Seldom the present one."""
        others = [row for row in rows if row != present] or rows
        row = min(self._dice.sample(others, len(others)), key=self._rank)
        self._uses[checksum(row)] += 1
        self._set(drawn=(*self.outline.drawn, checksum(row)))
        return row

    def _rank(self, row: object) -> tuple[int, bool]:
        return self._uses[checksum(row)], row not in self._tables.own

    def _known(self, part: Part, entries: Sequence[NotebookEntry]) -> NotebookEntry | None:
        """The campaign's own come first. Rerolls then go from them to newcomers, and back."""
        present = self.outline.roles.get(part)
        cast = {role.entry for role in self.outline.roles.values()}
        by_name = {checksum(entry.name): entry for entry in entries if entry.id not in cast}
        if not by_name or (present and present.known):
            return None
        if present and all(checksum(name) in self.outline.drawn for name in by_name):
            return None
        return by_name[self._pick(list(by_name))]

    def _invented(self) -> Role:
        gender = self._dice.choice(GENDERS)
        cast = [
            NotebookEntry(role.entry, "person", role.name, text=role.text)
            for role in self.outline.roles.values()
        ]
        blank = blank_entry("person")
        entry = invented_person(self._campaign, self._game, self._dice, blank, gender, cast)
        # The usual traits and motives could contradict a role. These are only looks.
        trait = self._pick(self._tables.traits).said_of(gender)
        assert isinstance(entry.text, dict)
        trades = {code: text.partition(". ")[0] for code, text in entry.text.items()}
        text = {code: f"{trade}. {trait[code]}" for code, trade in trades.items()}
        return Role(entry.id, entry.name, gender=gender, text=text)

    def _draw_patron(self, is_free: bool) -> None:
        """``is_free`` if the twist is to be drawn too."""
        may_be_known = is_free or not blames_patron(self.outline.twist)
        if known := self._known("patron", self._loose_ends.patrons() if may_be_known else []):
            self._cast("patron", self._loose_ends.role_of(known))
        else:
            self._cast("patron", self._invented())
        tables = self._tables
        old = self.outline
        patrons = tables.favours if known else list(filter(old.plot.suits, tables.patrons))
        self._set(patron=self._pick(patrons, old.patron))
        self._set(call=self._pick(tables.known_calls if known else tables.calls, old.call))
        self._set(motive=self._pick(tables.known_motives if known else tables.motives, old.motive))

    def _draw_enemy(self, is_free: bool) -> None:
        """``is_free`` if the goal is to be drawn too."""
        plots = [self.outline.plot]
        if is_free:  # Or a plot that few factions suit would wait while others come up twice.
            ranks = {plot: self._rank(plot) for plot in self._tables.plots}
            plots = [plot for plot, rank in ranks.items() if rank == min(ranks.values())]
        factions = [f for f in self._tables.factions if any(map(f.suits, plots))]
        factions = factions or [self.outline.faction]  # The setting has changed since.
        if known := self._known("enemy", self._loose_ends.enemies()):
            self._cast("enemy", self._loose_ends.role_of(known))
            factions = self._tables.factions if is_free else factions
            self._set(faction=self._pick(self._closest(factions, known)))
        else:
            self._cast("enemy", replace(self._invented(), figure=new_id()))
            self._set(faction=self._pick(factions, self.outline.faction))

    def _closest(self, factions: Sequence[Faction], enemy: NotebookEntry) -> list[Faction]:
        """The one that they led, or else those of the same foe, with it in the ranks, or alike."""
        led = self._loose_ends.faction_of(enemy)
        if led and led in factions:
            return [led]
        figure = figure_of(self._campaign, self._game, enemy)
        assert figure

        def likeness(faction: Faction) -> tuple[bool, bool, bool]:
            leader = self._game.rules.bestiary.usual(self._campaign, faction.leader)
            is_alike = leader.passes_for_human == figure.passes_for_human
            return figure.source == faction.leader, is_alike, figure.source in faction.bands

        best = max(map(likeness, factions))
        return [faction for faction in factions if likeness(faction) == best]

    def _draw_witness(self) -> None:
        role = self._invented()
        if self._tables.witnesses:
            role = replace(role, trade=self._pick(self._tables.witnesses))
        self._cast("witness", replace(role, motive=self._pick(self._tables.witness_motives)))

    def _draw_place(self, part: Part, held: Collection[Part]) -> None:
        """Of a place of the GM's nothing is known, so it can only be where someone is met."""
        outline = self.outline
        may_be_known = part == "haunt" and (
            "inquiry" not in held or outline.scenes["inquiry"].anywhere
        )
        if may_be_known and (known := self._known(part, self._loose_ends.places())):
            self._cast(part, Role(known.id, known.name, known=True))
            return
        kind = outline.plot.site if part == "site" else part
        present = outline.roles[part].place if part in outline.roles else None
        places = [each for each in self._tables.places if each.kind == kind]
        place = self._pick(list(filter(outline.plot.suits, places)), present)
        taken = folded([entry.name for entry in self._campaign.all(NotebookEntry)])
        used = {role.district for role in outline.roles.values()}
        districts = [each for each in self._tables.world.districts.split(", ") if each not in used]
        free = [d for d in districts if taken.isdisjoint(folded([with_district(place.name, d)]))]
        district = self._pick(free or districts)
        name = numbered_apart(with_district(place.name, district), taken)
        self._cast(part, Role(new_id(), name, place=place, district=district))


def blames_patron(twist: Phrase) -> bool:
    return "{patron}" in twist.en


def folded(texts: Sequence[Text]) -> set[str]:
    return {fold(form) for text in texts for form in every_form(text)}


def numbered_apart(name: Text, taken: set[str]) -> Text:
    names = (numbered(name, number if number > 1 else 0) for number in count(1))
    return next(each for each in names if taken.isdisjoint(folded([each])))
