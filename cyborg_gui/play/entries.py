"""The edits of the notebook that may also concern a person's figures."""

from msgspec.structs import asdict, replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import Text
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.engine.people import BaseFoe, BaseOpponent
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.people import figure_of, follow_entry
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from cyborg_gui.story.event_references import brings, with_events_following, without_arrivals_of
from cyborg_gui.story.merging import merged
from cyborg_gui.story.notebook import NEW_NAMES, with_entry_replaced, without_entry
from cyborg_gui.story.records import Mission, NotebookEntry
from cyborg_gui.story.renaming import with_old_name


def rename_entry(campaign: Campaign, game: AnyGame, entry: NotebookEntry, name: Text) -> None:
    """The old name stays as an alias. Renamings in a row undo as one."""
    merge = f"{entry.id}.name"
    with campaign.change(lambda: _("Edit “{name}”", name=local(name)), merge) as change:
        change.put(with_old_name(campaign, replace(entry, name=name), merge, NEW_NAMES.values()))
        follow_entry(campaign, change, game, entry)


def delete_entry(campaign: Campaign, game: AnyGame, entry: NotebookEntry) -> None:
    """No text is rewritten: its name in them only stops being a link."""
    with campaign.change(lambda: _("Delete “{name}”", name=local(entry.name))) as change:
        change.delete(entry)
        missions = (without_entry(mission, entry.id) for mission in campaign.all(Mission))
        fights = _fights_bringing(campaign, game, entry)
        change.put(*(without_arrivals_of(each, entry.id) for each in (*missions, *fights)))
        follow_entry(campaign, change, game, entry)


def merge_entries(
    campaign: Campaign, game: AnyGame, kept: NotebookEntry, absorbed: NotebookEntry
) -> BaseFoe | None:
    """A person has one set of figures. A second goes to the bestiary, and is returned."""

    def title() -> str:
        return _("Merge “{one}” and “{other}”", one=local(kept.name), other=local(absorbed.name))

    entry = merged(kept, absorbed)
    figure = figure_of(campaign, game, absorbed)
    spare = _as_foe(game, figure) if figure and figure.id != entry.figure else None
    heirs = {("entry", absorbed.id): kept.id}
    if absorbed.figure:
        heirs["figure", absorbed.figure] = entry.figure
    with campaign.change(title) as change:
        change.put(entry)
        change.delete(absorbed)
        missions = (with_entry_replaced(m, absorbed.id, kept.id) for m in campaign.all(Mission))
        for holder in (*missions, *_fights_bringing(campaign, game, absorbed)):
            is_brought = brings(holder, absorbed.id)
            change.put(with_events_following(holder, heirs) if is_brought else holder)
        if spare:
            change.put(spare)
            follow_entry(campaign, change, game, absorbed)
    return spare


def _fights_bringing(campaign: Campaign, game: AnyGame, entry: NotebookEntry) -> list[BaseFight]:
    return [fight for fight in campaign.all(game.rules.fights.kind) if brings(fight, entry.id)]


def _as_foe(game: AnyGame, figure: BaseOpponent) -> BaseFoe:
    kind = game.rules.bestiary.kind
    values = asdict(replace(figure.healed(), id=new_id()))
    return kind(**{field: values[field] for field in kind.__struct_fields__})
