"""What a quick NPC could not keep when it was given a full sheet."""

from cyborg_gui.core.language import _, local
from cyborg_gui.games.simulacres.rules import body, full_sheet, sheet
from cyborg_gui.games.simulacres.rules.beings import Npc
from cyborg_gui.games.simulacres.rules.book import Book
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.play.manual_edits import from_to


def notice(book: Book, npc: Npc) -> str:
    """``npc`` is as it was. Empty if it had a full sheet already."""
    if npc.quick is None:
        return ""
    full = full_sheet.with_full_sheet(book, npc)
    changes = []
    figures = [
        (key.upper(), sheet.reserve(npc, key), sheet.reserve(full, key)) for key in ("ps", "ep")
    ]
    if book.rulings.wounds == "pooled":
        figures.append(("PV", npc.quick.pv, body.max_pv(full, "pool")))
    else:
        words = _("PV by zone ({torso} in the torso) instead of {pool} in all")
        changes.append(words.format(torso=body.max_pv(full, "torso"), pool=npc.quick.pv))
    changes += [from_to(what, str(old), str(new)) for what, old, new in figures if old != new]
    if full_sheet.has_own_scores(npc):
        changes.append(_("its own scores and talents are back"))
    else:
        changes += _past_the_maxima(book, npc, full, npc.quick.value)
    name = local(npc.name)
    if not changes:
        return _("{name} has a full sheet, and keeps every figure.", name=name)
    told = ", ".join(changes)
    return _("{name} has a full sheet: {changes}. The rest is kept.", name=name, changes=told)


def _past_the_maxima(book: Book, npc: Npc, full: Npc, value: int) -> list[str]:
    reached = full_sheet.physical_value(full)
    if reached == value:
        return []
    lowered = from_to(_("value"), str(value), str(reached))
    changes = [_("{change} (its scores can go no higher)", change=lowered)]
    for talent in sheet.trained(book, full):
        old, new = (names.level(sheet.level(book, each, talent.id)) for each in (npc, full))
        if old != new:
            changes.append(from_to(local(talent.name), old, new))
    return changes
