"""Bring resources/translations/*.po in step with the source: python packaging/translations.py"""

import ast
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent


def messages_in_source() -> Catalog:
    """Read from the syntax tree, as Babel's own reader misses calls inside f-strings."""
    template = Catalog()
    for path in sorted((ROOT / "cyborg_gui").rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and isinstance(call.func, ast.Name):
                match call.func.id, [a.value for a in call.args if isinstance(a, ast.Constant)]:
                    case "_" | "N_", [str(message)]:
                        template.add(message)
                    case "ngettext", [str(one), str(many), *_]:
                        template.add((one, many))
                    case "pgettext", [str(context), str(message)]:
                        template.add(message, context=context)
    return template


def forms(message: Message) -> list[str]:
    translated = message.string or ""
    return [translated] if isinstance(translated, str) else list(translated)


def main() -> None:
    template = messages_in_source()
    for path in (ROOT / "resources" / "translations").glob("*.po"):
        with path.open("rb") as po:
            catalogue = read_po(po)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        for message in catalogue:
            message.flags.clear()  # Babel takes “40 %” for a printf field.
        with path.open("wb") as po, path.with_suffix(".mo").open("wb") as mo:
            write_po(po, catalogue, width=100, sort_output=True, ignore_obsolete=True)
            write_mo(mo, catalogue)
        missing = [message for message in catalogue if not all(forms(message))]
        print(f"{path.name}: {len(missing)} of {len(catalogue)} messages are still to translate")


if __name__ == "__main__":
    main()
