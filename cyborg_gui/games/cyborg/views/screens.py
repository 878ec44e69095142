"""This game's screens, for the shell."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from cyborg_gui.games.cyborg.presenters.catalogue import foe_card, roster_card
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.ui.app.game_screens import GameScreens
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen

if TYPE_CHECKING:
    from cyborg_gui.ui.players.look import Look


def _build(screen: ScreenId, session: Session) -> Screen:
    """A screen's code is imported when it is first shown, which keeps the start short."""
    match screen:
        case ScreenId.SQUAD:
            from cyborg_gui.games.cyborg.views.squad.screen import SquadScreen

            return SquadScreen(session)
        case ScreenId.BESTIARY:
            from cyborg_gui.games.cyborg.views.bestiary.screen import BestiaryScreen

            return BestiaryScreen(session)
        case ScreenId.FIGHT:
            from cyborg_gui.games.cyborg.views.fight.screen import FightScreen

            return FightScreen(session)
        case ScreenId.CHASE:
            from cyborg_gui.games.cyborg.views.chase.screen import ChaseScreen

            return ChaseScreen(session)
        case ScreenId.DEBRIEF:
            from cyborg_gui.games.cyborg.views.squad.debrief_screen import DebriefScreen

            return DebriefScreen(session)
        case ScreenId.MATERIAL:
            from cyborg_gui.games.cyborg.fields.entries import MATERIAL_FORMS
            from cyborg_gui.ui.reference.material_screen import MaterialScreen

            return MaterialScreen(session, book_of, MATERIAL_FORMS)
    raise LookupError(screen)


def _scanner() -> "Look":
    from cyborg_gui.games.cyborg.views.scanner import Scanner

    return Scanner()


def _ask_care(session: Session, anchor: QWidget, patient_id: str) -> None:
    from cyborg_gui.games.cyborg.play.fights import FIGHTS
    from cyborg_gui.games.cyborg.views.figure.popovers import ask_first_aid

    campaign = session.campaign
    patient = FIGHTS.figure(campaign, patient_id)
    ask_first_aid(session, anchor, FIGHTS.squad_in_play(campaign), [patient])


SCREENS = GameScreens(
    rail=(ScreenId.SQUAD, ScreenId.BESTIARY, ScreenId.FIGHT, ScreenId.CHASE),
    build=_build,
    character_card=roster_card,
    foe_card=foe_card,
    ask_care=_ask_care,
    bestiary_icon="bestiary",
    players_look=_scanner,
)
