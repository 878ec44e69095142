"""A runner's sheet: all that its player needs for an evening, with a pencil and no book."""

from msgspec.structs import replace

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.markdown.model import Run, TextBlock
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.games.anarchy.printing.skills import print_skills
from cyborg_gui.games.anarchy.printing.tracks import print_tracks
from cyborg_gui.games.anarchy.printing.weapons import print_weapons
from cyborg_gui.games.anarchy.rules import sheet, tests
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, Book, Perk
from cyborg_gui.games.anarchy.rules.fight import Battlefield, arena_without_fight
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.wording import condition, karma, names, reminders
from cyborg_gui.games.anarchy.wording.roleplay import quoted
from cyborg_gui.printing.document import Document
from cyborg_gui.printing.parts import (
    closing_notes,
    masthead,
    reminder_columns,
    stat_boxes,
    unless_blank,
    writing_space,
)
from cyborg_gui.printing.typesetting import plain

_RULED = 10.8
"""Closer than the lines left for a pencil, so that a runner holds on one page."""
_BLANK_RULED = 11.5
_BLANK_AMPS = 6
_BLANK_CUES = 4


def print_sheet(page: Document, book: Book, runner: Runner, portrait: bytes | None) -> None:
    """Its pools are those of the runner unhurt."""
    unhurt = replace(runner, physical=0, stun=0, dead=False, conditions=())
    arena = arena_without_fight(book, [unhurt])
    _head(page, arena, runner, portrait)
    print_skills(page, arena, runner)
    print_tracks(page, book, runner)
    print_weapons(page, arena, runner)
    _amps_and_qualities(page, book, runner)
    reminder_columns(page, reminders.on_a_sheet())
    _personality(page, runner)
    stabilised = _("stabilised", gender=runner.gender) if runner.stabilised else ""
    states = names.states(sheet.states(book, runner), runner.gender)
    state = dotted(states, stabilised, *condition.conditions(runner))
    contacts = _("Contacts"), [plain(local(contact)) for contact in runner.contacts]
    closing_notes(page, runner, (capitalised(state), names.departures(book, runner)), [contacts])


def _head(page: Document, arena: Battlefield, runner: Runner, portrait: bytes | None) -> None:
    book = arena.book
    runs = ngettext("{n} run", "{n} runs", len(runner.runs)) if runner.runs else ""
    game = dotted("Shadowrun: Anarchy", names.archetype(runner), runs).upper()
    metatype = _("Metatype"), names.metatype(book, runner)
    dice = names.dice(tests.defence_pool(arena, runner.id, "physical"))
    defence = capitalised(_("defence")), unless_blank(runner, dice)
    x = masthead(page, game, runner, portrait, defence, metatype)
    values = {names.attribute(key): str(sheet.attribute(book, runner, key)) for key in ATTRIBUTES}
    stats = [(name, unless_blank(runner, value)) for name, value in values.items()]
    stat_boxes(page, x, stats, [karma.with_bonus(book, runner, key) for key in ATTRIBUTES])


def _amps_and_qualities(page: Document, book: Book, runner: Runner) -> None:
    amps = [_entry(book, each) for each in runner.entries if each.kind == "amp"]
    qualities = [_entry(book, each) for each in runner.entries if each.kind != "amp"]
    columns = [(_("Amps"), amps), (_("Qualities"), qualities)]
    _side_by_side(page, runner, columns, _BLANK_AMPS)


def _entry(book: Book, entry: Perk) -> TextBlock:
    """An amp has its cost after its name."""
    cost = f" ({entry.cost})" if entry.kind == "amp" else ""
    name = local(entry.name)
    line = dotted(name + cost, names.effect(book, entry))
    return TextBlock("paragraph", (Run(name, True), Run(line.removeprefix(name))))


def _personality(page: Document, runner: Runner) -> None:
    keywords = capitalised(", ".join(local(keyword) for keyword in runner.keywords))
    manners = [plain(keywords, bold=True)] if keywords else []
    manners += [plain(local(behaviour)) for behaviour in runner.behaviours]
    cues = [plain(quoted(local(cue))) for cue in runner.cues]
    columns = [(_("Keywords and behaviours"), manners), (_("Cues"), cues)]
    _side_by_side(page, runner, columns, _BLANK_CUES)


def _side_by_side(
    page: Document, runner: Runner, columns: list[tuple[str, list[TextBlock]]], blank_lines: int
) -> None:
    if runner.id:
        writing_space(page, columns, fill_page=False, least=3, ruled=_RULED)
    else:
        writing_space(page, columns, fill_page=False, least=blank_lines, ruled=_BLANK_RULED)
    page.y += 3
