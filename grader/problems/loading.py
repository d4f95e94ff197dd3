"""Finding a task's problem, and cutting out the part of it that enters the sandbox."""

import ast
import builtins
import functools
import importlib
import importlib.util
import inspect
import symtable
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from grader.errors import UsageError
from grader.problems import Problem


def import_file(path: Path) -> ModuleType:
    """Import a staff-written file under a name that collides with nothing."""
    spec = importlib.util.spec_from_file_location(f"<{path.as_posix().replace('.', '_')}>", path)
    if spec is None or spec.loader is None:
        raise ImportError(f"{path} is not a Python file")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@functools.cache
def load_problem(module: str) -> Problem:
    """`module` is a `Task.module`."""
    found = import_file(Path(module)) if module.endswith(".py") else importlib.import_module(module)
    problem = getattr(found, "PROBLEM", None)
    if not isinstance(problem, Problem):
        raise UsageError(f"{module}: add `PROBLEM = Problem(...)`, from grader.problems")
    return problem


def _globals_used(table: symtable.SymbolTable) -> Iterator[str]:
    if table.get_type() != symtable.SymbolTableType.ANNOTATION:  # those are never evaluated
        yield from (
            s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()
        )
        for inner in table.get_children():
            yield from _globals_used(inner)


def driver_source(problem: Problem) -> str:
    """`drive` and what it uses from its own module, but none of the judge's code."""
    if problem.drive is None:
        return ""
    path = Path(inspect.getfile(problem.drive))
    lines = path.read_text("utf-8").splitlines(keepends=True)
    statements = []
    for node in ast.parse("".join(lines)).body:
        first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
        text = "".join(lines[first - 1 : node.end_lineno])
        table = symtable.symtable(text, path.name, "exec")
        bound = {s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()}
        statements.append((node, text, bound, set(_globals_used(table))))

    needed = {problem.drive.__name__}
    while more := {n for _, _, bound, used in statements if bound & needed for n in used} - needed:
        needed |= more
    needed -= set(vars(builtins)) - {name for _, _, bound, _ in statements for name in bound}
    kept = [(node, text) for node, text, bound, _ in statements if bound & needed]
    for node, _ in kept:
        for name in _imported(node):
            if name.partition(".")[0] not in sys.stdlib_module_names:
                raise UsageError(
                    f"{path}:{node.lineno}: `{problem.drive.__name__}` runs in the sandbox, where "
                    f"`{name}` is absent. Let it use only the standard library."
                )
    return "".join(text for _, text in kept) + f"\ndrive = {problem.drive.__name__}\n"


def _imported(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield "." * node.level + (node.module or "")
