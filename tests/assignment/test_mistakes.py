"""Each mistake in an assignment is reported with its place and its fix."""

import pytest

from grader.assignment import load_assignment
from grader.builder import build_suite
from grader.errors import UsageError


def complaint(copy):
    with pytest.raises(UsageError) as caught:
        build_suite(load_assignment(copy.path))
    return str(caught.value)


TIER = "- {speedup: 1, points: 1}"


@pytest.mark.parametrize(
    ("old", "new", "column", "words"),
    [
        ("points: 3", "piont: 3", 9, "unknown key `piont`. Did you mean `points`?"),
        ("max_group: 3", "colour: 3", 3, "Choose from: max_group, due"),
        ("{sizes:", "{size:", 16, "Did you mean `sizes`?"),
        ("cases: safety", "points: 2", 9, "duplicate key `points`: it is on line"),
        ("points: 3", "points: -3", 17, "must be a number at least 0, not -3"),
        ("points: 3", "points: 1,5", 17, "must be a number such as 1.5"),
        ("points: 3", "points: .nan", 17, "`points` must be a number"),
        ("points: 3", "points: true", 17, "not True"),
        ("points: 3", "points: 1:30", 17, "not '1:30'"),
        ("all_or_nothing: true", "all_or_nothing: maybe", 25, "true or false"),
        ("[1, 2, 3]}", "[1, two, 3]}", 27, "`sizes` must be a whole number, not 'two'"),
        ("[1, 2, 3]}", "3}", 23, "must be a list"),
        ("[1, 2, 3]}", "[1, 2, 400]}", 30, "at most 40"),
        ("[1, 2, 3]}", "[1, 2, 2]}", 9, "2 cases have the id bishops/most/2x2"),
        ("[1, 2, 3]}", "[]}", 9, "1 to 1000 cases"),
        ("[[6, 14]]", "[[6, 15]]", 24, "[6, 15] has no solution: at most 14"),
        ("[[6, 14]]", "[[6, 14, 2]]", 25, "length 2"),
        ("[[1, 2], ", "[[2, 2], ", 24, "[2, 2] has a solution"),
        ("cases: safety", "cases: safty", 16, "Did you mean `safety`?"),
        ("all_or_nothing: true", "need: 2", 15, "does nothing in a group without `tiers`"),
        ("label: Places 14 bishops on 6×6 quickly", "need: 2", 15, "Lower `need`"),
        ("label: Places 14 bishops on 6×6 quickly", "points: 2", 17, "its top tier's 1"),
        (TIER, "- {speedup: 0, points: 1}", 23, "above 0"),
        ("all_or_nothing: true", "limit: 2", 16, "not in seconds. Raise it"),
        ("all_or_nothing: true", "limit_scale: 0.001", 22, "a limit under 1"),
        (TIER, "- {speedup: 1}", 13, "the key `points` is missing"),
        ("  bishops:", "  bishop:", 3, "Did you mean `bishops`?"),
        ("  bishops:", "  ../x:", 3, "cannot be a name"),
        ("format: 1", "format: 2", 9, "this grader reads `format: 1`"),
        ("format: 1", "limits: {memory_mib: 5}", 22, "between 64 and"),
        ("format: 1", "allowed_packages: [not_here]", 20, "pip install not_here"),
        ("format: 1", "allowed_packages: [reference]", 20, "show students the answers"),
        ("format: 1", "allowed_packages: [scikit-learn]", 20, "import name"),
        ("title: Bishops in", "title: Bishops: in", 15, "quote text that holds a colon"),
        ("  max_group", "\tmax_group", 1, "has a tab"),
        ("seed: 44", "seed: !!python/name:os.system 44", 7, "not valid YAML"),
    ],
)
def test_a_mistake_is_placed_and_explained(bishops, old, new, column, words):
    line = bishops.edit(old, new)
    message = complaint(bishops)
    assert message.startswith(f"{bishops.path}/assignment.yaml:{line}:{column}: ")
    assert words in message


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (TIER, f"{TIER}\n          - {{speedup: 0.5, points: 2}}", "slowest first"),
        ("[1, 2, 3]}", "[3]}", "nobody could earn these points: `mostBishops`"),
        ("        points: 3\n", "", "Add `points`, or `tiers`"),
        ("        with: {sizes: [1, 2, 3]}\n", "", "`sizes` is missing. Add it under `with`"),
        ("cases: timed_placements", "cases: placements", "Add `baseline`"),
        ("    groups:", "    file: mine.py\n    groups:", "starter/mine.py is missing"),
        ("    groups:", "    functions: {saef: ok}\n    groups:", "Did you mean `safe`?"),
        ("    groups:", "    functions: {safe: is safe}\n    groups:", "cannot name a Python"),
        ("    groups:", "    functions: {safe: ok}\n    groups:", "Change every `safe` to `ok`"),
        ("    groups:", "    functions: {safe: steps}\n    groups:", "are both called `steps`"),
        (
            "    groups:\n",
            "    groups:\n      timed_placements:\n        with: {boards: [[6, 14]]}\n"
            "        tiers: [{speedup: 1, points: 1}]\n",
            "move this group below",
        ),
    ],
)
def test_a_mistake_that_spans_lines_is_explained(bishops, old, new, words):
    bishops.edit(old, new)
    assert words in complaint(bishops)


def test_mistakes_are_reported_together(bishops):
    lines = [
        bishops.edit("title:", "titel:"),
        bishops.edit("cases: safety", "label: again"),
        bishops.edit("points: 3", "points: -3"),
    ]
    head, *found = complaint(bishops).splitlines()
    assert head == "3 mistakes in the assignment:"
    assert [int(each.split(":")[1]) for each in found] == lines


BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{i}: &a{i} [{', '.join([f'*a{i - 1}'] * 9)}]\n" for i in range(1, 12)
)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "it is empty"),
        (b"- a list", "`key: value` lines"),
        (b"name: caf\xe9\n", "UTF-8"),
        (b"name: a\n---\nname: b\n", "single document"),
        (BOMB.encode(), "aliases written out"),
        (b"a: &a [*a]", "aliases written out"),
        (b"a: &a {<<: *a}", "aliases written out"),
        (b"[" * 99 + b"]" * 99, "nests over 30 deep"),
        (b"[" * 500_000, "nest"),
        (b"#" * 2_000_000, "over 1 MiB"),
        (b"seed: " + b"9" * 5000, "`seed`"),
        (b"seed: !!int x\nname: !!timestamp y\n[a]: b", "a key must be a word"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_assignment_is_refused(bishops, content, words):
    (bishops.path / "assignment.yaml").write_bytes(content)
    assert words in complaint(bishops)


SOLVER = "reference/colouring.py"


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("colouring.py", "isinstance(reply, list) and", "", "the judge raised TypeError at"),
        ("colouring.py", "n, edges, _ =", "n, edges =", "the picture raised ValueError at"),
        ("colouring.py", "def judge(case, reply):", "def judge(case", "has a syntax error at"),
        ("colouring.py", "from math", "from maths", "raised ModuleNotFoundError at"),
        (SOLVER, "range(1000)", "range(1 / 0)", "`graphs` raised ZeroDivisionError at"),
    ],
)
def test_code_that_raises_is_named_with_its_line(colouring, file, old, new, words):
    line = colouring.edit(old, new, file)
    assert f"{words} {colouring.path / file}:{line}:" in complaint(colouring)


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("colouring.py", "PROBLEM =", "PUZZLE =", "add `PROBLEM = Problem(...)`"),
        ("colouring.py", "return Verdict()", "return True", "Return a `Verdict`"),
        (
            "colouring.py",
            "PROBLEM = Problem(",
            "def drive(functions, call):\n    import numpy\nPROBLEM = Problem(drive=drive,",
            "where `numpy` is absent",
        ),
        (SOLVER, "[n, edges, colours]", "[n, set(edges), colours]", "is not plain data"),
        (SOLVER, "[n, edges, colours]", "[n, {1: 2}, colours]", "{1: 2} is not plain data"),
        (SOLVER, "truth=solvable", "truth=float('nan')", "nan is not plain data"),
        (SOLVER, 'id=f"{n}-vertices"', "id=n", "Expected `str`"),
        (SOLVER, 'function="colourGraph"', 'function="paint"', "call one of: colourGraph"),
        (SOLVER, "yield Case(", "yield dict(", "is not a Case"),
        (SOLVER, "in sorted(sizes)", "in sizes * 300", "1 to 1000 cases"),
        ("assignment.yaml", "[6, 7, 8, 9]", "[2, 7]", "no such graph on 2 vertices"),
    ],
)
def test_a_puzzle_that_breaks_the_interface_is_explained(colouring, file, old, new, words):
    colouring.edit(old, new, file)
    assert words in complaint(colouring)


def test_a_puzzle_needs_its_solver(colouring):
    (colouring.path / SOLVER).unlink()
    assert f"{SOLVER} is missing" in complaint(colouring)
