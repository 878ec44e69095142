"""A view may name a game's records in its types, but must leave running the rules to a presenter.

import-linter sees modules, not what is done with their names, so this reads the source.
"""

import ast
from pathlib import Path

import cyborg_gui

GAMES = Path(cyborg_gui.__file__).parent / "games"


def is_a_class(node):
    return isinstance(node, ast.Name) and node.id[0].isupper() and not node.id.isupper()


def in_types(tree):
    """The nodes of annotations, and the classes given to a generic as in ``Form[Book, Foe]``."""
    nodes = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.arg | ast.AnnAssign) and node.annotation:
            nodes.update(ast.walk(node.annotation))
        elif isinstance(node, ast.FunctionDef) and node.returns:
            nodes.update(ast.walk(node.returns))
        elif isinstance(node, ast.Subscript):
            given = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
            nodes.update(filter(is_a_class, given))
    return nodes


def rules_run_by(source):
    tree = ast.parse(source)
    imported = {
        alias.asname or alias.name
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
        if "rules" in f"{node.module}.{alias.name}".split(".")
    }
    names = (node for node in set(ast.walk(tree)) - in_types(tree) if isinstance(node, ast.Name))
    return {name.id for name in names} & imported


def test_a_call_and_a_constant_count_but_a_type_does_not():
    source = """
from cyborg_gui.games.cyborg.rules import limits, sheet
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe

def show(foe: Foe) -> Cyborg:
    return Form[Foe](sheet.attacks(foe), limits.HEALTH)
"""
    assert rules_run_by(source) == {"limits", "sheet"}


def test_no_view_runs_rules():
    views = GAMES.glob("*/views/**/*.py")
    running = (view for view in views if rules_run_by(view.read_text(encoding="utf-8")))
    assert {view.relative_to(GAMES).as_posix() for view in running} == set()
