"""The form that makes a foe of a fight a person of the notebook."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.ui.notebook.entry_picker import ask_for_card
from cyborg_gui.ui.presenters.fight.keeping import KeepingPresenter
from cyborg_gui.ui.presenters.fight.lineup_menu import Keeping
from cyborg_gui.ui.session import Session


def ask_who_it_is(session: Session, anchor: QWidget, form: Keeping) -> None:
    """Their page then opens beside the fight."""
    presenter = KeepingPresenter(session.campaign, session.game, form.arena, form.figure)

    def keep(card_id: str, query: str) -> None:
        session.beside_wanted.emit(Target("entry", presenter.keep(card_id, query).id))

    ask_for_card(
        session,
        anchor,
        presenter.cards,
        keep,
        title=_("Keep in the notebook"),
        hint=_("Who is it? Search, or type a new name"),
        verb=_("Keep"),
    )
