"""What the players of SimulacreS may know, and how it is put to them."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, in_every_language, local, pgettext
from cyborg_gui.core.text import Text, capitalised, every_form
from cyborg_gui.engine.onlooker import Onlooker, Public, RollSeen, headline_only, unexplained
from cyborg_gui.engine.records import Fact, people_in
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.games.simulacres.rules import body, reloading, surprise
from cyborg_gui.games.simulacres.rules.advancement import Advanced, Awarded
from cyborg_gui.games.simulacres.rules.beings import (
    Advance,
    Adventure,
    Ailment,
    Being,
    Health,
    Point,
    Wound,
)
from cyborg_gui.games.simulacres.rules.book import (
    LIMBS,
    Affliction,
    Book,
    Formula,
    Quick,
    Talent,
    Weapon,
)
from cyborg_gui.games.simulacres.rules.care import Treated
from cyborg_gui.games.simulacres.rules.contests import Compared, Duelled, Refused, Resisted, Tested
from cyborg_gui.games.simulacres.rules.damage import Aftermath, Blow, Harmed
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.rules.passes import Exchanged, PassBegan, SatOut, Stood
from cyborg_gui.games.simulacres.rules.recovery import Endured, Event, Lived
from cyborg_gui.games.simulacres.rules.reloading import Reloaded, SetLoaded
from cyborg_gui.games.simulacres.rules.surprise import Sensed, Surprised
from cyborg_gui.games.simulacres.rules.trials import Result, Trial
from cyborg_gui.games.simulacres.wording import condition, names
from cyborg_gui.games.simulacres.wording.blows import exchange_in_words
from cyborg_gui.games.simulacres.wording.clock import ClockStopped, TimeWent
from cyborg_gui.games.simulacres.wording.rolls import verdict
from cyborg_gui.play.manual_edits import Retouch

_PUBLIC: dict[type[Struct], Public] = {
    Health: Public(
        of_characters="wounds ps_spent ep_spent ep_due ailments stunned dead rested day busy "
        "rest_days therapy_on"
    ),
    Wound: Public(of_characters="taken clock care scarred shrunk lost day busy"),
    Ailment: Public(of_characters="name penalty", unless="secret"),
    Quick: Public(of_characters="value pv ps ep"),
    Talent: Public(of_characters="id name base usual weapons"),
    Formula: Public(of_characters="component means domain talent"),
    Weapon: Public(of_characters="id name kind pv ps talent bare edge source reload"),
    Point: Public(of_characters="energy use paid"),
    Advance: Public(of_characters="kind key to cost"),
    Adventure: Public(of_characters="mission title points"),
    # The dice fall in the open. With them, a foe's margin would give away its value.
    Trial: Public("who result role", "value points held ps_spent"),
    Result: Public("total success critical", "margin bonus"),
    Blow: Public("by target zone pv ps ep aftermath", "location_dice pulled", about="target"),
    Aftermath: Public("states", "left ps malaise clocks fainting missing spared"),
    Affliction: Public("kind pv ps ailment"),
    Event: Public(of_characters="zone what check taken"),
    Lived: Public(of_characters="who event"),
    TimeWent: Public("seconds now events"),
    ClockStopped: Public(of_characters="unspent dead"),
    Tested: Public("trial", "name"),
    Refused: Public(of_characters="who problems"),
    Duelled: Public("trials"),
    Compared: Public("people"),
    Resisted: Public("trials affliction aftermath"),
    Exchanged: Public("trials blows target extra unloaded"),
    Harmed: Public("blow"),
    Treated: Public(
        "patient kind trials outcome zone hours ended", "pv taken scarred shrunk ailment"
    ),
    Endured: Public("who states ended", "events ps ep is_a_summary"),
    PassBegan: Public("number"),
    Stood: Public("people acted"),
    Reloaded: Public(of_characters="who weapon left"),
    SetLoaded: Public(of_characters="who weapon loaded"),
    Sensed: Public("trial"),
    Surprised: Public("people in_pass"),
    SatOut: Public("people"),
    Awarded: Public(of_characters="who accomplished heroic points purse"),
    Advanced: Public(of_characters="who advance purse name"),
}


class SimulacresOnlooker(Onlooker[Book, Being, Battlefield]):
    PUBLIC = _PUBLIC

    def amend(self, book: Book, known: Struct, whole: Struct) -> Struct | None:
        match known, whole:
            case Blow(), Blow() if whole.by is None or whole.by.player:
                return replace(known, weapon=whole.weapon)
            # They see that a foe's limb is mangled, but not how long is left to save it.
            case Aftermath(), Aftermath() if not known.clocks:
                return replace(known, clocks={zone: 0 for zone in whole.clocks if zone in LIMBS})
            # A drug is taken knowingly. A poison or a disease is known only by what it does.
            case Affliction(), Affliction():
                taken = whole.kind == "drug"
                return replace(
                    known, name=whole.name if taken else _(names.AFFLICTIONS[whole.kind])
                )
            case Ailment(), _ if _names_a_poison(book, known.name):
                return replace(known, name=in_every_language(lambda: _("poison")))
            case Treated(outcome="nothing"), _ if _names_a_poison(book, known.ailment):
                return replace(known, ailment="")
            case Retouch(), _ if _names_a_poison(book, known.before, known.after):
                return None
            case Endured(states=(), ended=()), _ if not known.who.player:
                return None
            case Compared(), Compared():
                ranks = unexplained(whole.winner == 0), unexplained(whole.winner == 1)
                return replace(known, values=ranks) if _has_a_foe(whole) else whole
            case Duelled(), Duelled() if _has_a_foe(whole):
                ranked = (_ranked(t, n == whole.winner) for n, t in enumerate(known.trials))
                return replace(known, trials=tuple(ranked))
        return known

    def retell(self, fact: Fact) -> Account | None:
        match fact:
            case Exchanged():
                ours = (trial for trial in fact.trials if trial.who.player)
                return Account(exchange_in_words(fact, ours), tell(fact).tone)
            case Sensed() if _has_a_foe(fact):
                return headline_only(fact)
            case Tested() | Duelled() | Compared() | Resisted() | Treated() if _has_a_foe(fact):
                return headline_only(fact)
        return None

    def health(self, book: Book, character: Being) -> str:
        """Its zones are listed among its troubles."""
        if body.pooled(book, character):
            return condition.life(book, character)
        return "" if body.is_dead(book, character) else condition.reserves(character)

    def troubles(self, book: Book, character: Being) -> list[str]:
        states = [text for text, _tone in condition.badges(book, character)]
        if body.pooled(book, character):
            return [condition.reserves(character), *states]
        return [*states, *condition.wounds(book, character)]

    def hindrances(self, arena: Battlefield, id_: str) -> list[str]:
        """Each weapon that is empty, whether it is in hand or not."""
        figure = arena.figures[id_]
        found: list[str] = []
        if not arena.able([id_]):
            return found
        if surprise.is_off_guard(arena, id_):
            found.append(pgettext("in a pass", "surprised", gender=figure.gender))
        for weapon in figure.weapons:
            if left := reloading.passes_left(arena, id_, weapon):
                words = _("{weapon} empty ({span} to reload)")
                found.append(words.format(weapon=local(weapon.name), span=names.passes(left)))
        return found

    def vigour(self, book: Book, figure: Being) -> float:
        """A foe's few words always count its breath."""
        return body.gauge(book, figure) if figure.who.player else body.vigour(book, figure)

    def to_act(self, arena: Battlefield) -> list[str]:
        now = Engagement(arena)
        return [id_ for id_ in now.ready if id_ not in now.reloading]

    def turn(self, arena: Battlefield, acting: Mapping[str, str]) -> str:
        return ", ".join(acting.values()) if len(acting) < 4 else _("All at once")

    def rolls(self, fact: Fact) -> list[RollSeen]:
        match fact:
            case Tested():
                return [_seen(fact.trial, local(fact.name))]
            case Sensed():
                return [_seen(fact.trial, capitalised(_(names.ROLES["sensing"])))]
            case Duelled():
                return [_in_a_duel(fact, place) for place in range(len(fact.trials))]
            case Resisted():
                return [_seen(trial) for trial in fact.trials]
            case Exchanged():
                return [_once_over(fact, trial) for trial in fact.trials]
        return []

    def each_roll(self, fact: Fact) -> list[RollSeen]:
        match fact:
            case Exchanged():
                return [
                    *(_as_it_falls(fact, n) for n in range(len(fact.trials))),
                    *_hits(fact.blows),
                ]
            case Treated() | Duelled():
                return [_seen(trial) for trial in fact.trials]
        return self.rolls(fact)


def _beaten(trial: Trial) -> RollSeen:
    return replace(_seen(trial), verdict=_("loses the duel"), success=False)


def _in_a_duel(fact: Duelled, place: int) -> RollSeen:
    trial = fact.trials[place]
    if place == fact.winner:
        return replace(_seen(trial), verdict=_("wins the duel"))
    if not trial.result.success:
        return _seen(trial)
    return replace(_seen(trial), verdict=_("a tie")) if fact.winner is None else _beaten(trial)


def _once_over(fact: Exchanged, trial: Trial) -> RollSeen:
    """A success says what came of it."""
    if not trial.result.success:
        return _seen(trial)
    if fact.came_too_late:
        return replace(_seen(trial), verdict=_("target already down"), target=fact.target)
    struck = [blow for blow in fact.blows if blow.by and blow.by.id == trial.who.id]
    if struck and trial.role != "parry":
        blow = struck[0]
        harm = names.where(names.losses(blow.pv, blow.ps), blow.zone if blow.pv else "")
        return replace(_seen(trial), verdict=_("hit"), target=blow.target, harm=harm)
    if trial.role != "shot" and any(blow.target.id == trial.who.id for blow in fact.blows):
        return _beaten(trial)
    if trial.role == "attack":
        return replace(_seen(trial), verdict=_("no blow lands"), success=False)
    return _seen(trial)


def _as_it_falls(fact: Exchanged, place: int) -> RollSeen:
    """A success that follows a rival's says which of the two wins."""
    trial = fact.trials[place]
    if not trial.result.success or trial.role == "riposte":
        return _seen(trial)
    rivals = [earlier.who.id for earlier in fact.trials[:place] if earlier.result.success]
    blows = {(blow.by.id, blow.target.id) for blow in fact.blows if blow.by}
    if trial.role == "attack" and any((trial.who.id, rival) in blows for rival in rivals):
        return replace(_seen(trial), verdict=_("wins the duel"))
    if any((rival, trial.who.id) in blows for rival in rivals):
        return _beaten(trial)
    return _seen(trial)


def _hits(blows: Sequence[Blow]) -> list[RollSeen]:
    """The first blow on each figure: whether a second lands depends on its damage."""
    first: dict[str, RollSeen] = {}
    for blow in blows:
        first.setdefault(blow.target.id, RollSeen(blow.by, "", _("hit"), target=blow.target))
    return list(first.values())


def _seen(trial: Trial, subject: str = "") -> RollSeen:
    result = trial.result
    return RollSeen(trial.who, str(result.total), verdict(result), result.success, subject=subject)


def _has_a_foe(fact: Fact) -> bool:
    return not all(who.player for who in people_in(fact))


def _names_a_poison(book: Book, *texts: Text) -> bool:
    poisons = (each.name for each in book.afflictions.values() if each.kind == "poison")
    worded = " ".join(form for text in texts for form in every_form(text))
    return any(name and name in worded for poison in poisons for name in every_form(poison))


def _ranked(trial: Trial, won: bool) -> Trial:
    """With a margin that says who won, and not by how much."""
    return replace(trial, result=replace(trial.result, margin=int(won)), points=(), held=0)
