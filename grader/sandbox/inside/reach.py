"""Which top-level statements can matter to which graded function, judged by the names they use.

Names are matched across files as bare words, so a doubt always resolves to "it may matter".
"""

import ast
import builtins

from grader.sandbox.inside.finding import Definition
from grader.sandbox.inside.statements import SourceFile, Statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

_PICKS_BY_NAME = {"globals", "vars", "getattr", "eval", "__dict__", "__subclasses__"}
_WRITES_ANYTHING = {"globals", "vars", "locals", "setattr", "exec", "eval"}


class Reach:
    def __init__(self, files: list[SourceFile], definitions: dict[str, Definition]) -> None:
        self.statements = [statement for file in files for statement in file.statements]
        self._many_files = len(files) > 1
        self._binders: dict[str, list[Statement]] = {}
        for statement in self.statements:
            for name in statement.binds | statement.globals_set:
                self._binders.setdefault(name, []).append(statement)
        self._actions = {s: self._called_by(s) for s in self.statements if _acts(s)}
        self._graded = {definition.statement for definition in definitions.values()}
        self.serving: dict[str, set[Statement]] = {}
        self.needed: set[str] = set()
        for key, definition in definitions.items():
            self.serving[key], needed = self._serving(definition.name)
            self.needed |= needed

    def served_by(self, statement: Statement) -> list[str]:
        return [key for key, serving in self.serving.items() if statement in serving]

    def callees(self, statement: Statement) -> list[Statement]:
        """The student's functions and classes that a statement names itself."""
        named = (self._binders.get(name, ()) for name in self._uses(statement))
        return [binder for binders in named for binder in binders if _is_code(binder)]

    def is_definition(self, statement: Statement) -> bool:
        """A function cannot do without it, as with `PEERS = find_peers()`."""
        assigns = isinstance(statement.node, ast.Assign | ast.AnnAssign) and not statement.in_main
        named = assigns or statement.defines or statement.is_import
        needed = self.needed & statement.binds
        hides = assigns and all(self._has_meaning(name, statement) for name in needed)
        return named and bool(needed) and not hides

    def _has_meaning(self, name: str, before: Statement) -> bool:
        """A demo's `sum = 0` or `VERBOSE = True` replaces something that may have been right."""
        binders = self._binders[name]
        earlier = binders[: binders.index(before)]
        bound = any(name in s.binds and s.file is before.file and not s.in_main for s in earlier)
        return name not in before.reads and (bound or hasattr(builtins, name))

    def is_setting(self, statement: Statement) -> bool:
        """Like `sys.setrecursionlimit(...)`, it may matter in a way that no name shows."""
        callees = self.callees(statement)
        simple = isinstance(statement.node, ast.Expr | ast.Assign) and not statement.binds
        library_only = bool(callees) and all(callee.is_import for callee in callees)
        return simple and library_only and "print" not in statement.reads

    def writes(self, statement: Statement) -> bool:
        """It stores something, other than in the course of a graded function's search."""
        parts = self._called_by(statement, but=self._graded)
        stores = any(part.changes_items or part.globals_set for part in parts)
        return stores or not self.needed.isdisjoint(statement.binds)

    def _uses(self, statement: Statement) -> set[str]:
        return statement.reads | statement.attributes if self._many_files else statement.reads

    def _called_by(self, statement: Statement, but: Collection[object] = ()) -> set[Statement]:
        seen, waiting = {statement}, [statement]
        while waiting:
            fresh = set(self.callees(waiting.pop())).difference(seen, but)
            seen |= fresh
            waiting += fresh
        return seen

    def _sets(self, statement: Statement) -> set[str]:
        return statement.binds.union(*(p.globals_set for p in self._actions.get(statement, ())))

    def _may_change(self, statement: Statement, needed: set[str]) -> bool:
        if any(part.reads & _WRITES_ANYTHING for part in self._actions[statement]):
            return True
        in_reach = set[str]().union(*map(self._uses, self._actions[statement]))
        return any(
            # `solve.memo = {}` changes a function; calling `solve` does not.
            _is_mutable(binder) or (statement.changes_items and name in statement.reads)
            for name in in_reach & needed
            for binder in self._binders.get(name, ())
        )

    def _serving(self, function: str) -> tuple[set[Statement], set[str]]:
        serving: set[Statement] = set()
        needed = {function}
        while fresh := [
            statement
            for statement in self.statements
            if statement not in serving
            if self._sets(statement) & needed
            or (statement in self._actions and self._may_change(statement, needed))
        ]:
            serving.update(fresh)
            for statement in fresh:
                needed |= self._uses(statement)
                if _PICKS_BY_NAME & (statement.reads | statement.attributes):
                    needed.update(*(s.binds for s in self.statements if s.defines))
                if _may_alias(statement):
                    needed |= statement.binds
        return serving, needed


def _acts(statement: Statement) -> bool:
    """Running it may do more than bind a name."""
    node = statement.node
    if isinstance(node, ast.FunctionDef):
        defaults = [*node.args.defaults, *node.args.kw_defaults]
        return bool(node.decorator_list) or any(isinstance(d, ast.Call) for d in defaults)
    return not statement.is_import and bool(statement.reads)


def _is_code(statement: Statement) -> bool:
    value = getattr(statement.node, "value", None)
    return statement.defines or statement.is_import or isinstance(value, ast.Lambda | ast.Name)


def _is_mutable(binder: Statement) -> bool:
    if isinstance(binder.node, ast.FunctionDef):
        return bool(binder.globals_set)
    constant = isinstance(getattr(binder.node, "value", None), ast.Constant)
    return not (constant or binder.is_import)


def _may_alias(statement: Statement) -> bool:
    value = getattr(statement.node, "value", None)
    return isinstance(value, ast.Name | ast.Subscript | ast.Attribute)
