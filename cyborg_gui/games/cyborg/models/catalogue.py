"""The squad, the bestiary, the fights and the material, as cards."""

from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.campaign.records import Mission
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, sort_key
from cyborg_gui.games.cyborg.play.battlefield import load_field
from cyborg_gui.games.cyborg.play.material import Material, as_printed, shelf
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fight import Fight
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.wording import condition, names, overviews
from cyborg_gui.ui.kit.cards import Card


def roster_cards(campaign: Campaign) -> list[Card]:
    """Those in service first."""
    book = book_of(campaign)
    everyone = sorted(
        campaign.all(Cyborg), key=lambda c: (not c.in_service, sort_key(local(c.name)))
    )
    return [
        Card(
            cyborg.id,
            local(cyborg.name),
            cyborg.player,
            local(sheet.rank(book, cyborg).name),
            condition.health(cyborg),
            cyborg.health / max(1, cyborg.max_health),
            (
                *([(_("retired"), "muted")] if cyborg.retired else []),
                *condition.badges(book, cyborg),
            ),
            "plain" if cyborg.in_service else "muted",
        )
        for cyborg in everyone
    ]


def bestiary_cards(campaign: Campaign) -> list[Card]:
    return [
        Card(
            foe.id,
            local(foe.name),
            local(foe.cover)
            if foe.cover and foe.kind == "alien"
            else capitalised(_(names.KINDS[foe.kind])),
            dotted(
                _("health {n}", n=foe.max_health),
                _("R {n}", n=foe.resistance),
                max((w.factor for w in foe.weapons), default=""),
            ),
            more=dotted(local(foe.cover), local(foe.true_form), local(foe.notes)),
        )
        for foe in sorted(campaign.all(Foe), key=lambda foe: sort_key(local(foe.name)))
    ]


def waiting_fights(campaign: Campaign, chases: bool) -> list[Fight]:
    """Those not ended, the current mission's first."""
    fights = [
        fight
        for fight in campaign.all(Fight)
        if fight.status != "ended" and bool(fight.chase) == chases
    ]
    return sorted(
        fights,
        key=lambda fight: (fight.mission != campaign.info.mission, fight.status == "prepared"),
    )


def fight_summary(campaign: Campaign, fight: Fight) -> str:
    field, mission = load_field(campaign, fight.id), campaign.find(Mission, fight.mission)
    foes = names.people(
        field.figures[i].who for i, place in field.places.items() if not place.player
    )
    status = _(names.FIGHT_STATUSES[fight.status])
    return dotted(status, local(mission.title) if mission else "", foes or _("no foe yet"))


def material_cards(book: Book, kind: type[Material]) -> list[Card]:
    """The GM's own first."""
    cards = []
    for thing in sorted(
        shelf(book, kind).values(), key=lambda thing: as_printed(thing) is not None
    ):
        printed = as_printed(thing)
        badge = "" if printed == thing else _("edited") if printed else _("yours")
        badges = ((badge, "accent"),) if badge else ()
        cards.append(Card(thing.id, local(thing.name), overviews.describe(thing), badges=badges))
    return cards
