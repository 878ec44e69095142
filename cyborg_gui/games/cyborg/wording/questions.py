"""What a rule is asking for, and the options that it offers."""

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.asking import Choice, Question, Roll
from cyborg_gui.engine.odds import chance_under
from cyborg_gui.engine.telling import Stakes
from cyborg_gui.games.cyborg.rules.creation import BASE_HEALTH, PLAYERS_CHOICE
from cyborg_gui.games.cyborg.rules.debrief import surgery_result
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.rules.pursuit import ROLES
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.wording import careers, injuries, names
from cyborg_gui.store.campaign import Campaign

_PURPOSES = {
    "attack": N_("attack"),
    "dodge": N_("dodge"),
    "location": N_("location"),
    "turns": N_("turns left to live"),
    "health": N_("Hardening"),
    "skill_d20": N_("skill draw"),
    "skill_d6": N_("skill draw"),
    "skill": N_("New skill"),
    "healing": N_("Health regained"),
    "failure": N_("failed driving roll"),
    "slip": N_("structure lost"),
    "impact": N_("structure lost"),
    "safety": N_("safety"),
    "damage": N_("accident damage"),
    "wreck": N_("after the accident"),
    "antidote": N_("the antidote"),
    "surgery": N_("Surgery"),
    "stat": N_("stat to raise"),
    "weapon": N_("New weapon"),
    "followers": N_("Followers"),
}
_OPTIONS = {
    "slip": N_("A slip"),
    "accident": N_("An accident"),
    "nothing": N_("No harm"),
    "runs": N_("It still runs"),
    "wrecked": N_("It is wrecked"),
    "in_time": N_("Came in time"),
    "too_late": N_("Came too late"),
}


def name_question(asked: Question) -> str:
    if asked.purpose == "surgery":
        return dotted(_("Surgery"), careers.place(str(asked.subject)))
    if asked.purpose == "attack" and asked.slot != "0":
        return _("Next shot")
    if asked.purpose == "health" and _is_of_creation(asked):
        return _("Health")
    if isinstance(asked, Choice) or not asked.subject:
        return dotted(local(asked.subject), capitalised(_(_PURPOSES[asked.purpose])))
    return local(asked.subject) if asked.sides == 100 else names.stat(str(asked.subject))


def _is_of_creation(health: Question) -> bool:
    """A debrief's roll for health has its mission for a slot."""
    return not health.slot


def stakes(roll: Roll) -> Stakes:
    name = local(roll.who.name) if roll.who else ""
    failures = {
        "attack": _("the blow goes wide"),
        "dodge": injuries.points(roll.cost),
        "death": _("{name} dies", name=name),
        "fainting": _("{name} faints", name=name),
        "safety": _("D100 ÷ 4 damage, past armour"),
    }
    remarks = {
        "location": _("Out of health: the head is fatal"),
        "turns": _("Without help, {name} dies after that many turns", name=name),
        "pursuer": _("the lower die gains a step"),
        "quarry": _("the lower die gains a step"),
    }
    remark = remarks.get(roll.purpose) or _remark_on_a_career(roll)
    failure = failures.get(roll.stake or roll.purpose, "")
    if roll.purpose in ROLES and roll.sides == 100:
        failure = _("a slip or an accident")
    if roll.purpose == "surgery":
        return _surgery_stakes(roll, name)
    return Stakes(chance_under(roll), failure, remark)


def _surgery_stakes(roll: Roll, name: str) -> Stakes:
    results = [surgery_result(str(roll.subject), die) for die in range(1, roll.sides + 1)]
    chance = sum(result in ("restored", "improved") for result in results) / roll.sides
    if roll.subject == "trunk":
        return Stakes(chance, _("{name} dies", name=name), _("5 or 6 to live"))
    return Stakes(chance, _("the limb stays lost"), _("1 kills, 4 or more restores"))


def _remark_on_a_career(roll: Roll) -> str:
    """What a die of the creation or of a debrief brings. None of these can fail."""
    match roll.purpose:
        case "stats":
            return _("The best three count. Type all four, such as 5262.")
        case "health" if _is_of_creation(roll):
            return _("Their total, plus {n}. Type the total, or each die.", n=BASE_HEALTH)
        case "health":
            return _("So much more maximum health, for good")
        case "skill_d20" | "skill_d6":
            return _("D20 + D6 − 1 draws a skill; on {n}, the player chooses", n=PLAYERS_CHOICE)
        case "followers":
            return _("So many cyborgs will follow it")
    return ""


def name_option(campaign: Campaign, asked: Choice, option: str) -> str:
    book = book_of(campaign)
    if asked.purpose == "stat":
        return names.stat(option)
    if asked.purpose == "weapon" and option in book.weapons:
        return dotted(local(book.weapons[option].name), book.weapons[option].factor)
    if asked.purpose == "skill":
        invented = {skill.id: skill for cyborg in campaign.all(Cyborg) for skill in cyborg.invented}
        skill = book.skills.get(option) or invented.get(option)
        return local(skill.name) if skill else _("New skill")
    return _(_OPTIONS[option])
