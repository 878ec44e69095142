"""Drawing the parts of an outline, each so that it fits the others. Nothing is saved here."""

import zlib
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import count
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from cyborg_gui.core.language import in_every_language
from cyborg_gui.core.text import Text, every_form, fold
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.labels import numbered
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.inventing import invented_person
from cyborg_gui.play.people import figure_of
from cyborg_gui.play.person_lists import GENDERS, Phrase
from cyborg_gui.scenarios.outlines.asides import aside_for
from cyborg_gui.scenarios.outlines.bands import band_of
from cyborg_gui.scenarios.outlines.loose_ends import LooseEnds
from cyborg_gui.scenarios.outlines.phrasing import with_district
from cyborg_gui.scenarios.outlines.records import (
    BLANK,
    PLACES,
    Faction,
    Outline,
    Part,
    Role,
    Scene,
    Shape,
)
from cyborg_gui.scenarios.outlines.tables import tables_for
from cyborg_gui.scenarios.outlines.vocabulary import Vocabulary
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from cyborg_gui.story.notebook import blank_entry
from cyborg_gui.story.records import Mission, NotebookEntry

T = TypeVar("T")
_MOST_THREADS = 2


def checksum(value: object) -> int:
    return zlib.crc32(msgspec.json.encode(value))


class Drawing:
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

    def draw(self, wanted: Collection[Part], held: Collection[Part] = ()) -> set[Part]:
        """These parts, and those that would no longer fit. Gives all that were drawn.

        A new goal suits the site if that is ``held``, and leaves a title that is.
        """
        parts = set(wanted)
        if "enemy" in parts:
            self._draw_enemy(is_free="goal" in parts)
            parts.add("fight")
        if "goal" in parts:
            parts |= self._draw_goal(held)
        if "patron" in parts:
            self._draw_patron(is_free="twist" in parts)
        if "witness" in parts:
            self._draw_witness()
        for place in (part for part in PLACES if part in parts):
            self._draw_place(place, held)
        parts |= self._draw_scenes(parts, held)
        if "clues" in parts:
            self._draw_clues()
        if "twist" in parts:
            self._draw_twist()
        if "clock" in parts:
            clock = self._pick(self.outline.plot.clocks, self.outline.clock)
            is_short = len(self.outline.shape.scenes) < len(Shape().scenes)
            self._set(clock=clock, segments=self._dice.choice((4, 6) if is_short else (6, 8)))
            self._renew("clock")
        if "fight" in parts:
            self._draw_fight()
        self._settle_title(anew="title" in parts)
        return parts

    def _set(self, **fields: Any) -> None:
        self.outline = replace(self.outline, **fields)

    def _cast(self, part: Part, role: Role) -> None:
        self._set(roles=self.outline.roles | {part: role})

    def _renew(self, *keys: str) -> None:
        """Under a new id, it leaves the old one in place if the GM has edited that."""
        self._set(ids=self.outline.ids | {key: new_id() for key in keys})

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

    def _draw_witness(self) -> None:
        role = self._invented()
        if self._tables.witnesses:
            role = replace(role, trade=self._pick(self._tables.witnesses))
        self._cast("witness", replace(role, motive=self._pick(self._tables.witness_motives)))

    def _draw_scenes(self, parts: Collection[Part], held: Collection[Part]) -> set[Part]:
        """Those among the parts, and those that no longer fit. With them all goes the shape."""
        old = self.outline
        if all(scene in parts for scene in old.shape.scenes):
            self._set(shape=self._pick(self._tables.shapes, old.shape if old.scenes else None))
        drawn: set[Part] = set()
        for part in self.outline.shape.scenes:
            row = old.scenes.get(part)
            if row and part not in parts and (part in held or self._fits(part, row)):
                continue
            rows = [each for each in self._tables.scenes[part] if self._fits(part, each)]
            self._set(scenes=self.outline.scenes | {part: self._pick(rows, row)})
            self._set(ids={part: new_id()} | self.outline.ids)
            if aside := aside_for(self._campaign, self._game, self._dice, part):
                self._set(asides=self.outline.asides | {part: aside})
            drawn.add(part)
        return drawn

    def _fits(self, part: Part, scene: Scene) -> bool:
        is_at_the_gms = part == "inquiry" and self.outline.roles["haunt"].known
        return self.outline.faction.suits(scene) and (scene.anywhere or not is_at_the_gms)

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

    def _draw_goal(self, held: Collection[Part]) -> set[Part]:
        """Gives the parts that must follow."""
        old = self.outline
        site = old.roles["site"].place.kind if "site" in old.roles else ""
        plots = [plot for plot in self._tables.plots if old.faction.suits(plot)]
        if "site" in held:
            plots = [plot for plot in plots if plot.site == site]
        self._set(plot=self._pick(plots, old.plot))
        hooks = () if self.outline.plot in self._tables.own else old.world.hooks
        self._set(hook=self._pick(hooks) if hooks else BLANK)
        following: set[Part] = {"clues", "clock"}
        if old.twist in old.plot.twists:
            following.add("twist")
        if self.outline.plot.site != site:
            following.add("site")
        if "title" not in held:
            following.add("title")
        return following

    def _draw_patron(self, is_free: bool) -> None:
        """``is_free`` if the twist is to be drawn too."""
        may_be_known = is_free or not _blames_patron(self.outline.twist)
        if known := self._known("patron", self._loose_ends.patrons() if may_be_known else []):
            self._cast("patron", self._loose_ends.role_of(known))
        else:
            self._cast("patron", self._invented())
        tables = self._tables
        old = self.outline
        self._set(patron=self._pick(tables.favours if known else tables.patrons, old.patron))
        self._set(call=self._pick(tables.known_calls if known else tables.calls, old.call))
        self._set(motive=self._pick(tables.known_motives if known else tables.motives, old.motive))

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
        place = self._pick([each for each in self._tables.places if each.kind == kind], present)
        taken = _folded([entry.name for entry in self._campaign.all(NotebookEntry)])
        used = {role.district for role in outline.roles.values()}
        districts = [each for each in self._tables.world.districts.split(", ") if each not in used]
        free = [d for d in districts if taken.isdisjoint(_folded([with_district(place.name, d)]))]
        district = self._pick(free or districts)
        name = _numbered_apart(with_district(place.name, district), taken)
        self._cast(part, Role(new_id(), name, place=place, district=district))

    def _draw_clues(self) -> None:
        outline = self.outline
        self._set(what=self._pick(outline.plot.clues, outline.what))
        self._set(who=self._pick(self._tables.who, outline.who))
        self._set(where=self._pick(self._tables.where, outline.where))
        self._renew("what", "who")
        if "where" not in outline.ids:  # It keeps its name, which is the lair's trace.
            self._renew("where")

    def _draw_twist(self) -> None:
        """The plot's own come first. None makes a villain of one of the GM's people."""
        outline = self.outline

        def allowed(twists: Sequence[Phrase]) -> list[Phrase]:
            is_known = outline.roles["patron"].known
            return [twist for twist in twists if not (is_known and _blames_patron(twist))]

        own = allowed(outline.plot.twists)
        unseen = [twist for twist in own if not self._uses[checksum(twist)]]
        self._set(twist=self._pick(unseen or own + allowed(self._tables.twists), outline.twist))

    def _draw_fight(self) -> None:
        outline = self.outline
        if "fight" not in outline.kept:
            battles = list(filter(outline.faction.suits, self._tables.battles))
            self._set(battle=self._pick(battles, outline.battle))
        self._set(band=self._pick(outline.faction.bands, outline.band))
        self._renew("fight")
        self._set(ids={"lost": new_id()} | self.outline.ids)
        threads = self._loose_ends.threads(band_of(self._campaign, self._game, self.outline).id)
        # They outlast a reroll, but for a runaway who was of another band.
        kept = [each for each in outline.threads if each.kind != "runaway" or each in threads]
        by_kind = {each.kind: each for each in self._dice.sample(threads, len(threads))}
        for thread in kept:
            by_kind.pop(thread.kind, None)
        self._set(threads=(*kept, *by_kind.values())[:_MOST_THREADS])

    def _settle_title(self, anew: bool) -> None:
        """It follows the names that are in it, and is never that of another mission."""
        outline = self.outline
        if "title" in outline.kept and not anew:
            return
        words = Vocabulary(self._campaign, self._game, outline)
        others = (each for each in self._campaign.all(Mission) if each.id != outline.id)
        taken = _folded([name for each in others for name in (each.title, *each.former_names)])

        def worded(row: Phrase) -> Text:
            return in_every_language(lambda: words.plainly(row))

        def free(rows: Sequence[Phrase]) -> list[Phrase]:
            return [row for row in rows if taken.isdisjoint(_folded([worded(row)]))]

        row = outline.title_row
        if anew or not free([row]):
            own = free(outline.plot.titles)
            unseen = [each for each in own if checksum(each) not in outline.drawn]
            row = self._pick(unseen or own + free(self._tables.titles) or outline.plot.titles, row)
        self._set(title_row=row, title=_numbered_apart(worded(row), taken))


def _blames_patron(twist: Phrase) -> bool:
    return "{patron}" in twist.en


def _folded(texts: Sequence[Text]) -> set[str]:
    return {fold(form) for text in texts for form in every_form(text)}


def _numbered_apart(name: Text, taken: set[str]) -> Text:
    names = (numbered(name, number if number > 1 else 0) for number in count(1))
    return next(each for each in names if taken.isdisjoint(_folded([each])))
