"""Making, changing and deleting a clock, each as one step of undo."""

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.renaming import with_old_name


def save_clock(campaign: Campaign, clock: Clock) -> None:
    """A new one, or one that is stored."""
    clock = replace(clock, filled=min(clock.filled, clock.segments))
    name = clock.name
    if campaign.find(Clock, clock.id) is None:
        with campaign.change(lambda: _("Add {name}", name=local(name))) as change:
            change.put(clock)
        return
    with campaign.change(lambda: _("Edit “{name}”", name=local(name))) as change:
        change.put(with_old_name(campaign, clock, "", ("New clock",)))


def set_shown(campaign: Campaign, clock: Clock, shown: bool) -> None:
    """What it logged before stays as secret, or as public, as it was."""

    def title() -> str:
        words = _("Show “{name}” to the players") if shown else _("Hide “{name}” from the players")
        return words.format(name=local(clock.name))

    with campaign.change(title) as change:
        change.put(replace(clock, shown=shown))


def delete_clock(campaign: Campaign, clock: Clock) -> None:
    with campaign.change(lambda: _("Delete “{name}”", name=local(clock.name))) as change:
        change.delete(clock)
