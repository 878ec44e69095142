"""Drawing the parts of an outline, each so that it fits the others. Nothing is saved here."""

from collections.abc import Collection, Sequence

from cyborg_gui.core.language import in_every_language
from cyborg_gui.core.text import Text
from cyborg_gui.play.person_lists import Phrase
from cyborg_gui.scenarios.outlines.asides import aside_for
from cyborg_gui.scenarios.outlines.bands import band_of
from cyborg_gui.scenarios.outlines.casting import (
    Casting,
    blames_patron,
    checksum,
    folded,
    numbered_apart,
)
from cyborg_gui.scenarios.outlines.loose_ends import gives_away
from cyborg_gui.scenarios.outlines.records import (
    PLACES,
    Part,
    Row,
    Scene,
    Shape,
)
from cyborg_gui.scenarios.outlines.vocabulary import Vocabulary
from cyborg_gui.store.records import new_id
from cyborg_gui.story.records import Mission

_MOST_THREADS = 2


class Drawing(Casting):
    def draw(self, wanted: Collection[Part], held: Collection[Part] = ()) -> set[Part]:
        """These parts, and those that would no longer fit. Gives all that were drawn.

        A new goal suits the site if that is ``held``, and leaves a title that is.
        """
        parts = set(wanted)
        if "enemy" in parts:
            self._draw_enemy(is_free="goal" in parts)
            parts.add("fight")
        if "goal" in parts:
            parts |= self._draw_goal(parts, held)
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

    def _renew(self, *keys: str) -> None:
        """Under a new id, it leaves the old one in place if the GM has edited that."""
        self._set(ids=self.outline.ids | {key: new_id() for key in keys})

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
            if "fight" not in parts:
                rows = [each for each in rows if old.battle.fits(*each.kinds)] or rows
            self._set(scenes=self.outline.scenes | {part: self._pick(rows, row)})
            self._set(ids={part: new_id()} | self.outline.ids)
            if aside := aside_for(self._campaign, self._game, self._dice, part):
                self._set(asides=self.outline.asides | {part: aside})
            drawn.add(part)
        return drawn

    def _fits(self, part: Part, scene: Scene) -> bool:
        outline = self.outline
        if part == "inquiry" and outline.roles["haunt"].known and not scene.anywhere:
            return False
        plot = outline.plot
        lair = outline.roles["lair"].place
        return scene.fits(*outline.faction.kinds, plot.site, *plot.kinds, *lair.kinds)

    def _draw_goal(self, parts: Collection[Part], held: Collection[Part]) -> set[Part]:
        """Gives the parts that must follow."""
        old = self.outline
        site = old.roles["site"].place.kind if "site" in old.roles else ""
        plots = [plot for plot in self._tables.plots if old.faction.suits(plot)]
        if "site" in held:
            plots = [plot for plot in plots if plot.site == site]
        staying: list[Row] = [] if "patron" in parts else [old.patron]
        if "lair" not in parts:
            staying.append(old.roles["lair"].place)
        suited = [plot for plot in plots if all(map(plot.suits, staying))]
        self._set(plot=self._pick(suited or plots, old.plot))
        following: set[Part] = {"clues", "clock"}
        if old.twist in old.plot.twists:
            following.add("twist")
        if self.outline.plot.site != site:
            following.add("site")
        if "title" not in held:
            following.add("title")
        return following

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
            return [twist for twist in twists if not (is_known and blames_patron(twist))]

        own = allowed(outline.plot.twists)
        unseen = [twist for twist in own if not self._uses[checksum(twist)]]
        self._set(twist=self._pick(unseen or own + allowed(self._tables.twists), outline.twist))

    def _draw_fight(self) -> None:
        outline = self.outline
        if "fight" not in outline.kept:
            kinds = (*outline.faction.kinds, *outline.scenes["finale"].kinds)
            battles = [battle for battle in self._tables.battles if battle.fits(*kinds)]
            self._set(battle=self._pick(battles, outline.battle))
        self._set(band=self._pick(outline.faction.bands, outline.band))
        self._renew("fight")
        band = band_of(self._campaign, self._game, self.outline)
        enemy = outline.roles["enemy"]
        threads = self._loose_ends.threads(band.id, enemy)
        # They outlast a reroll, but for a runaway of another band and a clue about the enemy.
        kept = [each for each in outline.threads if each.kind != "runaway" or each in threads]
        kept = [each for each in kept if not gives_away(each, enemy)]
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
        taken = folded([name for each in others for name in (each.title, *each.former_names)])

        def worded(row: Phrase) -> Text:
            return in_every_language(lambda: words.plainly(row))

        def free(rows: Sequence[Phrase]) -> list[Phrase]:
            return [row for row in rows if taken.isdisjoint(folded([worded(row)]))]

        row = outline.title_row
        if anew or not free([row]):
            own = free(outline.plot.titles)
            unseen = [each for each in own if checksum(each) not in outline.drawn]
            row = self._pick(unseen or own + free(self._tables.titles) or outline.plot.titles, row)
        self._set(title_row=row, title=numbered_apart(worded(row), taken))
