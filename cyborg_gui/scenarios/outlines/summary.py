"""Each part of a drafted mission in a few lines, as it now stands: for its page and the command."""

from msgspec import Struct

from cyborg_gui.core.language import N_, _, enumerated, local
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.markdown.model import plain_text
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import Text, capitalised, share
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.play.fight_names import foes_in_words
from cyborg_gui.play.game import AnyGame
from cyborg_gui.scenarios.outlines.bands import band_of
from cyborg_gui.scenarios.outlines.records import CLUES, PLACES, SCENES, Outline, Part
from cyborg_gui.scenarios.outlines.vocabulary import Vocabulary, entry_of
from cyborg_gui.scenarios.outlines.writing import Writer
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.dossier import find_part
from cyborg_gui.story.records import Mission

_LABELS: dict[Part, str] = {
    "title": N_("Title"),
    "goal": N_("The enemy’s goal"),
    "twist": N_("Twist"),
    "clues": N_("Clues"),
    "patron": N_("Patron"),
    "enemy": N_("Enemy"),
    "witness": N_("Witness"),
    "clock": N_("Clock"),
    "site": N_("Where it begins"),
    "haunt": N_("Meeting place"),
    "lair": N_("Hideout"),
    "fight": N_("Fight"),
}


class Summary(Struct, frozen=True):
    """In the GM's language, as plain text."""

    part: Part
    name: str
    lines: tuple[str, ...]
    target: Target | None = None


def label_of(outline: Outline, part: Part) -> str:
    """The two ways of a fork are scenes 2A and 2B."""
    if part not in SCENES:
        return _(_LABELS[part])
    rank = outline.shape.scenes.index(part) + 1
    if not outline.shape.forks or rank == 1:
        return _("Scene {n}", n=rank)
    return _("Scene {n}", n={2: "2A", 3: "2B"}.get(rank, rank - 1))


def summaries(campaign: Campaign, game: AnyGame, outline: Outline) -> list[Summary]:
    summariser = _Summariser(campaign, game, outline)
    return [summariser.of(part) for part in outline.parts]


def loose_ends_in_words(campaign: Campaign, game: AnyGame, outline: Outline) -> str:
    return _plain(Writer(campaign, game, outline).threads())


def _plain(text: Text) -> str:
    return " ".join(plain_text(parse(text)).split("\n")).strip()


class _Summariser:
    def __init__(self, campaign: Campaign, game: AnyGame, outline: Outline) -> None:
        self._campaign = campaign
        self._game = game
        self._outline = outline
        self._mission = campaign.get(Mission, outline.id)
        self._words = Vocabulary(campaign, game, outline)
        self._writer = Writer(campaign, game, outline)

    def of(self, part: Part) -> Summary:
        outline = self._outline
        mission = self._mission
        if part == "title":
            return Summary(part, local(mission.title), (_plain(mission.briefing),))
        if part in ("goal", "twist"):
            phrase = outline.plot.goal if part == "goal" else outline.twist
            return Summary(part, "", (self._words.plainly(phrase),))
        if part == "clues":
            clues = (find_part(mission, outline.ids[key]) for key in CLUES)
            return Summary(part, "", tuple(_plain(clue.text) for clue in clues if clue))
        if part in SCENES:
            found = self._scene(part)
        elif part in outline.roles:
            found = self._role(part)
        else:
            found = self._clock() if part == "clock" else self._fight()
        return found or Summary(part, "", (_("Deleted. Reroll it to have another."),))

    def _scene(self, part: Part) -> Summary | None:
        scene = find_part(self._mission, self._outline.ids[part])
        if scene is None:
            return None
        situation = _plain(local(scene.secrets).partition("\n")[0])
        target = Target("scene", scene.id, self._mission.id)
        return Summary(part, local(scene.title), (situation,), target)

    def _role(self, part: Part) -> Summary | None:
        role = self._outline.roles[part]
        entry = entry_of(self._campaign, role)
        if entry is None:
            return None
        text = _plain(entry.text)
        if part in PLACES:
            line = text
        else:
            trade = text.partition(". ")[0].rstrip(".")
            written = self._outline.written.entries if self._outline.written else ()
            is_the_gms = all(entry.secrets != each.secrets for each in written) and not role.known
            own = local(entry.secrets).partition("\n")[0]
            motive = _plain(own if is_the_gms else self._writer.motive_of(part))
            line = ". ".join(filter(None, [trade, motive]))
        return Summary(part, local(entry.name), (line,), Target("entry", entry.id))

    def _clock(self) -> Summary | None:
        clock = self._campaign.find(Clock, self._outline.ids["clock"])
        if clock is None:
            return None
        return Summary(
            "clock", local(clock.name), (local(clock.stakes),), Target("clock", clock.id)
        )

    def _foes(self, arena: AnyArena) -> str:
        """“Inès and 3 dockers”, unless the GM has brought in others."""
        band = band_of(self._campaign, self._game, self._outline)
        people = [local(foe.name) for foe in arena.foes().values() if foe.unique]
        copies = [foe.source for foe in arena.foes().values() if not foe.unique]
        if set(copies) != {band.id}:
            return foes_in_words(arena)
        count = len(copies)
        followers = self._words.line("followers" if count > 1 else "follower", subject=str(count))
        return capitalised(enumerated([*people, followers]))

    def _fight(self) -> Summary | None:
        fights = self._game.rules.fights
        fight = self._campaign.find(fights.kind, self._outline.ids["fight"])
        if fight is None:
            return None
        foes = self._foes(fights.load(self._campaign, fight.id))
        lines = [f"{foes}. {_plain(self._writer.tactics())}"]
        chance = self._outline.chance
        if not fight.fitted_for:
            lines.append(_("It will fit itself to the party, once there is one."))
        elif chance is not None and fight.fitted_for == self._outline.party and fight.aim:
            lines.append(_("Once rested, the party wins {share} of the time.", share=share(chance)))
        return Summary("fight", local(fight.name), tuple(lines), Target("fight", fight.id))
