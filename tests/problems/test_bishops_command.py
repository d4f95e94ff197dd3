"""Bishops through the real command. `grade verify bishops` covers the filed solutions."""

from tests.support import ROOT, grade_class

SLIDES = (ROOT / "assignments/bishops/solutions/bishops/continuation_style.py").read_text("utf-8")
STORED = """def bishops(n, m):
    if (n, m) == (6, 14):
        return [(6, 6), (6, 4), (6, 3), (6, 1), (5, 6), (5, 1), (3, 5), (3, 2),
                (1, 6), (1, 5), (1, 4), (1, 3), (1, 2), (1, 1)]
"""
CONSTANT = """
def safe(squares): return True
def steps(state): return []
def search(p, states): return None
def solver(p, state, s, k): return s(state[0]) if p(state[0]) else k()
def bishops(n, m): return [(1, 1)] * m if m < 2 else None
def mostBishops(n): return 4
"""


def test_a_class_is_graded_by_the_contract(tmp_path):
    work = {
        "slides": SLIDES,
        "ignores_s": SLIDES.replace("return s(placed)", "return placed"),
        "stored": SLIDES.replace("def bishops(n, m):\n", STORED),
        "constant": CONSTANT,
    }
    files = {name: {"bishops.py": source} for name, source in work.items()}
    graded = grade_class(tmp_path, files, "--assignment", "bishops", "--no-similarity")
    scores = {name: each["score"] for name, each in graded.items()}
    assert scores == {"slides": 10, "ignores_s": 7, "stored": 9, "constant": 0}
    assert [flag["kind"] for flag in graded["stored"]["flags"]] == ["lookup-table"]
    cases = {case["id"]: case for case in graded["ignores_s"]["problems"]["bishops"]["cases"]}
    assert "never called `s`" in cases["bishops/solver/backtrack-1"]["message"]
