"""What was not understood in the GM's writing, told in a line for each reason."""

from cyborg_gui.core.language import N_, _

MISSING_PICTURE = N_("Pictures that are not in “{name}”, kept as text: {list}.")
REMOTE_PICTURE = N_("Pictures of “{name}” that are on the web, kept as links: {list}.")
BAD_PICTURE = N_("Unreadable pictures in “{name}”, left out: {list}.")
PLUG_IN = N_("Blocks of “{name}” that are for a plug-in, kept as text: {list}.")
BAD_FRONT_MATTER = N_("Front matter not understood in “{name}”, kept as text: {list}.")
DEAD_LINK = N_("Links of “{name}” that name nothing yet, kept as they are: {list}.")
OTHER_FILE = N_("Passed over in “{name}”, as neither Markdown nor a picture in use: {list}.")
OUTSIDE = N_("Passed over in “{name}”, as they may lead outside it: {list}.")
KNOWN = N_("Already in the notebook; what “{name}” adds goes into the mission’s text: {list}.")
READ_ONLY = N_("In “{name}”, changes to the lists of links and figures are not read: {list}.")
NOT_EXACT = N_(
    "Only the texts of “{name}” are read, with no translations, fights or figures: {list}."
)
TOO_MANY_ROWS = N_("Tables of “{name}” with over 10,000 rows, kept only as text: {list}.")
LEFT_OUT = N_("Tables of “{name}” with over 10,000 rows, left out: {list}.")
WORD = N_("In “{name}”, Word has things that were left out: {list}.")

_MOST_NAMED = 50
_LONGEST_NAME = 80


class Findings:
    def __init__(self, source: str) -> None:
        self.source = source
        self._found: dict[str, dict[str, None]] = {}

    def add(self, reason: str, what: str, file: str = "") -> None:
        """``file`` says where, if there are several."""
        if len(what) > _LONGEST_NAME:
            what = f"{what[:_LONGEST_NAME]}…"
        self._found.setdefault(reason, {})[f"{what} ({file})" if file else what] = None

    def remarks(self) -> list[str]:
        return [
            _(reason, name=self.source, list=_listed(list(found)))
            for reason, found in self._found.items()
        ]


def _listed(found: list[str]) -> str:
    listed = ", ".join(found[:_MOST_NAMED])
    others = len(found) - _MOST_NAMED
    return _("{names} and {n} more", names=listed, n=others) if others > 0 else listed
