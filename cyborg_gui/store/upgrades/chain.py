"""The list of upgrades, and how a body of any version is taken through those that it lacks."""

from collections.abc import Iterator
from contextlib import contextmanager

from cyborg_gui.store.upgrades.notebook import PeopleToNotebook
from cyborg_gui.store.upgrades.upgrade import Body, StoredRecord, Upgrade

UPGRADES: list[type[Upgrade]] = [PeopleToNotebook]
"""The first goes from version 1 to 2, the next from 2 to 3. A released one never changes."""

VERSION_KEY = "body_version"
"""Where a JSON file or a spreadsheet's cell gives the version of its bodies. Absent, it is 1."""
WAITING_ACTION = "pending_action"
PARKED_ACTIONS = "parked_actions"
"""The keys of the referee's drafts. The second holds a list."""
WIZARD = ".recruit"
"""How the key of a wizard's draft ends. The draft holds its character under the record's kind."""


def current_version() -> int:
    return len(UPGRADES) + 1


def version_mark() -> dict[str, int]:
    """To add to whatever is exported. None for version 1, whose readers refuse unknown keys."""
    return {VERSION_KEY: current_version()} if UPGRADES else {}


class UpgradeFailed(ValueError):
    """The version is unknown, or the body is not what an upgrade expected."""


class Upgrader:
    """Brings the bodies of one game from one version to today's."""

    def __init__(self, game: str, version: int) -> None:
        if not 1 <= version <= current_version():
            raise UpgradeFailed(f"version {version}")
        self._upgrades = [upgrade(game) for upgrade in UPGRADES[version - 1 :]]

    @property
    def needed(self) -> bool:
        return bool(self._upgrades)

    @property
    def sql(self) -> list[str]:
        return [statement for upgrade in self._upgrades for statement in upgrade.SQL]

    def record(self, kind: str, body: Body) -> list[StoredRecord]:
        records = [StoredRecord(kind, body)]
        with _as_failure():
            for upgrade in self._upgrades:
                records = [new for old in records for new in upgrade.record(old)]
        return records

    def entry(self, entry: Body) -> Body:
        """An entry of the log, from a campaign or from its JSON."""
        with _as_failure():
            for upgrade in self._upgrades:
                entry["fact"] = upgrade.fact(entry["fact"])
        return entry

    def action(self, origin: Body) -> Body:
        """The origin of a step: an action, or those of its moves or its correction, or none."""
        with _as_failure():
            for upgrade in self._upgrades:
                if origin.get("origin", "roll") == "roll":
                    origin = _begun(upgrade, origin)
                for plays in (origin.get("plays", []), *origin.get("changed", {}).values()):
                    plays[:] = map(upgrade.action, plays)
        return origin

    def draft(self, key: str, draft: object) -> object:
        """``None`` if it is to be dropped."""
        with _as_failure():
            for upgrade in self._upgrades:
                if isinstance(draft, dict):
                    draft = _with_contents_upgraded(upgrade, key, draft)
                elif key == PARKED_ACTIONS and isinstance(draft, list):
                    draft = [_begun(upgrade, played) for played in draft]
                if draft is not None:
                    draft = upgrade.draft(key, draft)
        return draft

    def cell(self, kind: str, cell: Body) -> Body:
        """The internal cell of a spreadsheet's row, which stands for one record of this kind."""
        with _as_failure():
            for upgrade in self._upgrades:
                if "record" in cell:
                    cell["record"] = _itself(upgrade, kind, cell["record"])
                cell = upgrade.cell(kind, cell)
        return cell


def _with_contents_upgraded(upgrade: Upgrade, key: str, draft: Body) -> Body:
    if key == WAITING_ACTION:
        return _begun(upgrade, draft)
    if key.endswith(WIZARD):
        for kind, value in draft.items():
            if isinstance(value, dict) and "id" in value:
                draft[kind] = _itself(upgrade, kind, value)
    return draft


def _begun(upgrade: Upgrade, played: Body) -> Body:
    # They hold earlier arguments in their old shape, and serve only to take a gesture back.
    played.pop("gestures", None)
    return upgrade.action(played)


def _itself(upgrade: Upgrade, kind: str, body: Body) -> Body:
    """Upgrade a record where there is room for only one."""
    return upgrade.record(StoredRecord(kind, body))[0].body


@contextmanager
def _as_failure() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # An upgrade reads bodies from outside without checking them.
        raise UpgradeFailed(repr(error)) from error
