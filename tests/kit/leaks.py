"""Searching what leaves the staff's machine for what must not."""

import ast

from grader.assignment import load_assignment
from tests.support import ROOT


def functions_in(source):
    """Each function of any size, whatever its name, comments or layout."""
    nodes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
    bodies = {"\n".join(map(ast.unparse, node.body)) for node in nodes}
    return {body for body in bodies if len(body) > 150}


def assert_no_solver_or_seed(files, name):
    """`files` maps relative paths to contents."""
    assignment = load_assignment(name)
    for path, content in files.items():
        parts = set(path.split("/"))
        assert parts.isdisjoint({"reference", "solutions", "assignment.yaml", "builder.py"}), path
        assert str(assignment.seed).encode() not in content, path
        assert str(ROOT).encode() not in content, path

    def functions(paths):
        return {body for path in paths for body in functions_in(path.read_bytes())}

    solvers = [*ROOT.glob("reference/**/*.py"), *assignment.directory.glob("solutions/*/*.py")]
    secret = functions(solvers) - functions(assignment.directory.glob("starter/*.py"))
    assert len(secret) > 30
    for path in (path for path in files if path.endswith(".py")):
        assert not secret & functions_in(files[path]), path
