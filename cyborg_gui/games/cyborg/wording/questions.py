"""What a rule is asking for, and the options that it offers."""

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.asking import Choice, Question, Roll
from cyborg_gui.engine.odds import chance_under
from cyborg_gui.engine.telling import Stakes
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
        return _("Shot {n}", n=int(asked.slot) + 1)
    if isinstance(asked, Choice) or not asked.subject:
        return dotted(local(asked.subject), capitalised(_(_PURPOSES[asked.purpose])))
    return local(asked.subject) if asked.sides == 100 else names.stat(str(asked.subject))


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
    remark = remarks.get(roll.purpose, "")
    failure = failures.get(roll.stake or roll.purpose, "")
    if roll.purpose in ROLES and roll.sides == 100:
        failure = _("a slip or an accident")
    if roll.purpose == "surgery":
        remark = (
            _("5 or 6 to live") if roll.subject == "trunk" else _("1 kills, 4 or more restores")
        )
    return Stakes(chance_under(roll), failure, remark)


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
