"""The steps with no dice: identity, the 80 points, a sheet copied from paper, and the review."""

from msgspec import Struct

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import capitalised, dotted, percent
from cyborg_gui.games.cyborg.presenters.wizard.step import CyborgStep
from cyborg_gui.games.cyborg.rules import creation, sheet
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.presenters.wizard import Remark, verdict


class SkillPoints(Struct, frozen=True):
    """The points put in an owned skill, and the chance that they give."""

    name: str
    base: Remark
    points: int
    most: int
    chance: Remark


class PointsStep(CyborgStep):
    TITLE = N_("80 points")
    ADVICE = N_("Share 80 points among the six owned skills. Dodge stops at 40 %.")

    def points_left(self) -> int:
        return creation.points_left(self.draft.cyborg)

    def skills(self) -> dict[str, SkillPoints]:
        return {skill: self._points_in(skill) for skill in self.draft.cyborg.owned}

    def _points_in(self, skill: str) -> SkillPoints:
        book = self.book
        cyborg = self.draft.cyborg
        total = sheet.uncapped_skill(book, cyborg, skill)
        base = _("base {n}", n=total.terms[0].value)
        over = skill == "dodge" and "dodge_over_cap" in creation.problems(book, cyborg)
        if over:
            remark = Remark(dotted(base, _("over the cap of 40 %")), "bad")
        elif skill == "dodge":
            cap = _("cap of 40 % at +{n}", n=creation.dodge_room(book, cyborg))
            remark = Remark(dotted(base, cap), "warning")
        else:
            remark = Remark(base, "muted")
        return SkillPoints(
            name=local(sheet.skills_of(book, cyborg)[skill].name),
            base=remark,
            points=cyborg.credit.get(skill, 0),
            most=creation.CREDIT,
            chance=Remark(percent(total.value), "bad" if over else "plain"),
        )


class PaperStep(CyborgStep):
    TITLE = N_("Figures")
    ADVICE = N_("Copy the sheet, in any order. Weapons and wounds are set afterwards.")


class ReviewStep(CyborgStep):
    TITLE = N_("Review")
    ADVICE = N_("This is the sheet. Going back changes nothing by itself.")

    def health_and_weapons(self) -> str:
        cyborg = self.draft.veteran
        health = _("health {n}", n=cyborg.max_health)
        resistance = _("resistance {n}", n=sheet.resistance(self.book, cyborg).value)
        return capitalised(dotted(health, resistance, *map(names.weapon, cyborg.weapons)))

    def verdict(self) -> Remark:
        departures = names.departures(self.book, self.draft.veteran)
        return verdict(departures, _("This cyborg follows the rules."))
