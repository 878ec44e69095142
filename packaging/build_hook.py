"""Compile the translations, and carry resources/ and the manual into the wheel."""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ResourcesHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        resources = Path(self.root) / "resources"
        for source in (resources / "translations").glob("*.po"):
            with source.open("rb") as po, source.with_suffix(".mo").open("wb") as mo:
                write_mo(mo, read_po(po))
        # An editable install reads the checkout's own folder; a copy would go stale.
        if version != "editable":
            build_data["force_include"][str(resources)] = "cyborg_gui/resources"
            manual = str(Path(self.root) / "docs")
            build_data["force_include"][manual] = "cyborg_gui/resources/manual"
