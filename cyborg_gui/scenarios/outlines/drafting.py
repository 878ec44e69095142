"""Drafting a mission, rerolling parts of it, keeping them or discarding it: one step each."""

from collections.abc import Collection

from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, enumerated, local
from cyborg_gui.engine.dice import Dice
from cyborg_gui.play.game import AnyGame
from cyborg_gui.scenarios.outlines import clearing, fielding
from cyborg_gui.scenarios.outlines.casting import checksum
from cyborg_gui.scenarios.outlines.drawing import Drawing
from cyborg_gui.scenarios.outlines.edits import edited_parts
from cyborg_gui.scenarios.outlines.merging import merged, with_rewritings_set_aside
from cyborg_gui.scenarios.outlines.records import (
    CLUES,
    PARTS,
    Outline,
    Part,
    Written,
    open_outline,
)
from cyborg_gui.scenarios.outlines.summary import label_of
from cyborg_gui.scenarios.outlines.tables import tables_for
from cyborg_gui.scenarios.outlines.writing import Writer
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import Change
from cyborg_gui.store.records import new_id
from cyborg_gui.story.dossier import find_part
from cyborg_gui.story.missions import remove_mission
from cyborg_gui.story.records import Mission


def draft(campaign: Campaign, game: AnyGame, dice: Dice) -> str:
    """Add a planned mission for whoever is in service when it is played. Gives its id."""
    drawing = Drawing(campaign, game, dice, Outline(new_id(), tables_for(campaign, game).world))
    parts = drawing.draw(PARTS)
    title = drawing.outline.title
    with campaign.change(lambda: _("Draft “{title}”", title=local(title))) as change:
        written = _write(campaign, game, change, drawing.outline, parts)
        change.put(written.mission, *written.entries, written.clock)
        change.delete(*(o for o in campaign.all(Outline) if not campaign.find(Mission, o.id)))
    return drawing.outline.id


def reroll(campaign: Campaign, game: AnyGame, dice: Dice, mission_id: str, part: Part) -> set[Part]:
    """Gives the parts that were drawn again and in which the GM's edits were left."""
    outline = _unplayed(campaign, mission_id)
    if part in outline.kept:
        label = label_of(outline, part)
        raise UserError(_("You are keeping “{part}”. Open its padlock to reroll it.", part=label))
    edited = edited_parts(campaign, game, outline)
    if part == "title" and part in edited:
        raise UserError(_("You wrote this title yourself, so it stays."))
    if part == "goal" and (held := [e for e in _part_of_goal(outline) if e in outline.kept]):
        names = enumerated([label_of(outline, each) for each in held])
        raise UserError(_("What you keep belongs to this goal: {parts}.", parts=names))
    with campaign.change(lambda: _("Reroll “{part}”", part=label_of(outline, part))) as change:
        return edited & _redraw(campaign, game, dice, change, outline, {part}, edited)


def reroll_the_rest(campaign: Campaign, game: AnyGame, dice: Dice, mission_id: str) -> None:
    """All that is neither kept nor edited, nor needed by what is."""
    outline = _unplayed(campaign, mission_id)
    edited = edited_parts(campaign, game, outline)
    held = {*outline.kept, *edited}
    if held.intersection(_part_of_goal(outline)):
        held.add("goal")
    if "fight" in held:
        held.add("enemy")
    if held.issuperset(outline.parts):
        raise UserError(_("Everything is kept: there is nothing left to reroll."))
    with campaign.change(lambda: _("Reroll the rest")) as change:
        _redraw(campaign, game, dice, change, outline, set(PARTS) - held, edited)


def set_kept(campaign: Campaign, mission_id: str, part: Part, kept: bool) -> None:
    outline = _unplayed(campaign, mission_id)

    def title() -> str:
        words = _("Keep “{part}”") if kept else _("Stop keeping “{part}”")
        return words.format(part=label_of(outline, part))

    others = tuple(each for each in outline.kept if each != part)
    with campaign.change(title) as change:
        change.put(replace(outline, kept=(*others, part) if kept else others))


def discard(campaign: Campaign, game: AnyGame, mission_id: str) -> None:
    """The mission goes, with the people and the places that are still only its own."""
    outline = _unplayed(campaign, mission_id)
    mission = campaign.get(Mission, mission_id)
    untouched = set(PARTS) - edited_parts(campaign, game, outline)
    with campaign.change(lambda: _("Delete “{name}”", name=local(mission.title))) as change:
        remove_mission(campaign, change, mission)
        change.delete(outline)
        if "fight" in untouched:
            clearing.clear_fight(campaign, game, change, outline)
        clearing.clear_entries(campaign, game, change, outline, untouched)


def _unplayed(campaign: Campaign, mission_id: str) -> Outline:
    outline = open_outline(campaign, mission_id)
    if outline is None:
        raise UserError(_("This mission has begun: it can no longer be rerolled."))
    return outline


def _part_of_goal(outline: Outline) -> list[Part]:
    """Those that make no sense with another."""
    if outline.twist in outline.plot.twists:
        return ["clues", "clock", "twist"]
    return ["clues", "clock"]


def _write(
    campaign: Campaign, game: AnyGame, change: Change, outline: Outline, parts: Collection[Part]
) -> Written:
    """Add the outline to the change, with its fight if that is among the parts just drawn."""
    if "fight" in parts:
        enemy = fielding.present_enemy(campaign, game, outline)
        if "enemy" in parts and not outline.roles["enemy"].known:
            enemy = fielding.new_enemy(campaign, game, outline)
            change.put(enemy)
            outline = replace(outline, enemy_checksum=checksum(enemy))
        outline = fielding.field(campaign, game, change, outline, enemy)
    written = Writer(campaign, game, outline).written()
    change.put(replace(outline, written=written))
    return written


def _redraw(
    campaign: Campaign,
    game: AnyGame,
    dice: Dice,
    change: Change,
    old: Outline,
    wanted: set[Part],
    edited: set[Part],
) -> set[Part]:
    """Gives the parts that were drawn."""
    drawing = Drawing(campaign, game, dice, old)
    parts = drawing.draw(wanted, held={*old.kept, *edited} - wanted)
    new = _write(campaign, game, change, drawing.outline, parts)
    assert old.written
    _merge_pages(campaign, change, old.written, new)
    mission = campaign.get(Mission, old.id)
    base = _base(old, mission, parts, parts & edited)
    rerolled = {old.ids[part] for part in old.shape.scenes if part in parts}
    mission = with_rewritings_set_aside(base, mission, new.mission, rerolled)
    change.put(merged(base, mission, new.mission))
    untouched = parts - edited
    if "fight" in untouched:
        clearing.clear_fight(campaign, game, change, old)
    if "clock" in untouched:
        clearing.clear_clock(campaign, change, old)
    clearing.clear_entries(campaign, game, change, old, untouched)
    return parts


def _merge_pages(campaign: Campaign, change: Change, old: Written, new: Written) -> None:
    """The entries and the clock. One that the GM has deleted does not come back."""
    before = {page.id: page for page in (*old.entries, old.clock)}
    for page in (*new.entries, new.clock):
        if page.id not in before:
            change.put(page)
        elif present := campaign.find(type(page), page.id):
            change.put(merged(before[page.id], present, page))


def _base(old: Outline, mission: Mission, drawn: set[Part], edited: set[Part]) -> Mission:
    """The last writing, less what the merge must take as new, or as the GM's own.

    A deleted scene that is rerolled is new. An edited fight or clue stays in its scenes.
    """
    assert old.written
    written = old.written.mission
    own = {old.ids["fight"]} if "fight" in edited else set()
    if "clues" in edited:
        clues = (old.ids[key] for key in CLUES)
        own.update(id_ for id_ in clues if find_part(mission, id_) != find_part(written, id_))
    rerolled = {old.ids[part] for part in old.shape.scenes if part in drawn}
    gone = {id_ for id_ in rerolled if not find_part(mission, id_)}
    parts = (
        replace(
            part,
            encounters=tuple(id_ for id_ in part.encounters if id_ not in own),
            holds=tuple(id_ for id_ in part.holds if id_ not in own),
            leads=tuple(lead for lead in part.leads if lead.scene not in gone),
        )
        for part in written.parts
        if part.id not in gone
    )
    return replace(written, parts=tuple(parts))
