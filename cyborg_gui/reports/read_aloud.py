"""A story to read to the players, with what only the GM knows set apart as secrets."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cyborg_gui.core.blocks import Block, Paragraph, as_markdown
from cyborg_gui.core.language import _, enumerated, local
from cyborg_gui.core.markdown.parse import without_markup
from cyborg_gui.engine.records import Who, people_in
from cyborg_gui.play.game import AnyGame
from cyborg_gui.reports.audience import Audience, Players
from cyborg_gui.reports.report import block_of
from cyborg_gui.reports.sentences import named, quoted
from cyborg_gui.reports.story import secret_of_clue, story_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry
from cyborg_gui.story.missions import Note


def read_aloud(campaign: Campaign, game: AnyGame, entries: Sequence[Entry]) -> Iterator[Block]:
    """Whatever is not marked secret is the players' own edition."""
    players = Players(campaign, game)
    gm = Audience(campaign, game)
    lines = list(_with_secrets(gm, gm.story(entries), players.story(entries)))
    for passage in story_of(players, lines):
        is_secret_title = passage.secret and passage.kind == "scene"
        yield block_of(replace(passage, kind="telling") if is_secret_title else passage)


def _with_secrets(gm: Audience, whole: Sequence[Entry], known: Sequence[Entry]) -> Iterator[Entry]:
    """The players' entries, with the GM's between them. A fight's secrets follow it as a note."""
    told = {entry.id: entry for entry in known}
    fights: dict[str, list[Entry]] = {}
    for entry in filter(_is_of_a_fight, whole):
        fights.setdefault(entry.scene, []).append(entry)
    for entry in whole:
        if entry.id in told:
            yield told[entry.id]
        elif not _is_of_a_fight(entry):
            yield replace(entry, secret=True)
        if entry.scene in fights and entry is fights[entry.scene][-1]:
            secret = _secrets_of_fight(gm, fights[entry.scene], known)
        else:
            secret = secret_of_clue(gm, entry) or _note_with_an_aside(entry, told.get(entry.id))
        if secret:
            yield replace(entry, fact=Note(secret), secret=True)


def _is_of_a_fight(entry: Entry) -> bool:
    return bool(entry.scene) and entry.fact.TOPIC not in ("note", "mission")


def _note_with_an_aside(whole: Entry, told: Entry | None) -> str:
    """An open note in full, if the players are told only a part of it."""
    if not (told and isinstance(told.fact, Note) and isinstance(whole.fact, Note)):
        return ""
    is_cut = without_markup(told.fact.text).split() != without_markup(whole.fact.text).split()
    return local(whole.fact.text) if is_cut else ""


def _secrets_of_fight(gm: Audience, entries: Sequence[Entry], known: Sequence[Entry]) -> str:
    """Who was never unmasked, and who was never seen."""
    fight_id = entries[0].scene
    seen = {who.id for each in known if each.scene == fight_id for who in people_in(each.fact)}
    foes = _foes_at_last(gm, entries)
    sentences = []
    masks = [
        f"{named([who], are_new=True)} ({quoted([local(who.cover) or _('Stranger')])})"
        for who in foes
        if who.cover or who.stranger
    ]
    if masks:
        sentences.append(_("Not unmasked: {foes}.", foes=enumerated(masks)))
    if hidden := [who for who in foes if who.hidden and who.id not in seen]:
        sentences.append(_("Out of sight: {foes}.", foes=named(hidden, are_new=True)))
    return as_markdown([Paragraph(" ".join(sentences))]).strip() if sentences else ""


def _foes_at_last(gm: Audience, entries: Sequence[Entry]) -> list[Who]:
    """As the log last names each. Those that it never names are taken from the fight itself."""
    fight = gm.campaign.find(gm.game.rules.fights.kind, entries[0].scene)
    line_up = gm.line_up(fight.id) if fight and fight.status != "prepared" else []
    logged = [who for entry in entries for who in people_in(entry.fact)]
    last = {who.id: who for who in (*line_up, *logged)}
    return [who for who in last.values() if not who.player]
