from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.similarity.classes import STARTERS, compared, gradebook, invented
from benchmarks.similarity.disguises import DISGUISES, renamed
from grader.results import Flag, FlagKind, Passage
from grader.similarity import add_similarity, fingerprint
from grader.similarity.fingerprints import decode, functions_of
from grader.similarity.flags import LECTURE
from grader.similarity.pairs import MAX_PAIRS_EACH
from tests.similarity.samples import OTHER_TOUR, TOUR, flagged, originals, pairs

TWINS = {"a": {"k.py": TOUR}, "b": {"k.py": TOUR}}


def with_copies(students, names):
    for seed, name in enumerate(names):
        students[name]["tour.py"] = renamed(TOUR, Random(seed))
    return students


@pytest.mark.parametrize("disguise", DISGUISES)
@pytest.mark.parametrize("seed", range(3))
def test_a_disguised_copy_is_found_and_another_solution_is_not(disguise, seed):
    copy = disguise(TOUR, Random(seed))
    assert "grid" not in copy
    students = {"a": {"k.py": TOUR}, "b": {"mine.py": copy}, "c": {"k.py": OTHER_TOUR}}
    assert pairs(students) == {("a", "b")}


def test_a_class_of_three_copies():
    assert pairs(TWINS | {"c": {"k.py": TOUR}}) == {("a", "b"), ("a", "c"), ("b", "c")}


@pytest.mark.parametrize(("size", "ring"), [(10, 5), (30, 10), (300, 2), (300, 5), (300, 10)])
def test_a_ring_that_copied_one_problem_is_flagged_and_nobody_else(size, ring):
    students = originals(size)
    cheats = Random(ring).sample(list(students), ring)
    assert flagged(compared(gradebook(with_copies(students, cheats)))) == set(cheats)


def test_one_copied_problem_is_found_in_the_middle_of_one_long_file():
    students = {
        name: {"all.py": invented(n) + TOUR + invented(n + 9)} for n, name in enumerate("ab")
    }
    (pair,) = compared(gradebook(students)).similar
    assert 0.1 < pair.share < 0.5


@pytest.mark.parametrize(("size", "holders"), [(10, 8), (40, 20), (300, 60)])
def test_code_that_much_of_the_class_has_is_no_evidence(size, holders):
    students = originals(size)
    assert not pairs(with_copies(students, list(students)[:holders]))


def test_a_copy_is_found_among_code_that_everyone_has():
    students = with_copies(originals(40), list(originals(40)))
    students["s031"]["own.py"] = students["s007"]["own.py"]
    (pair,) = compared(gradebook(students)).similar
    assert (pair.left, pair.right) == ("s007", "s031")
    assert {left.file for left, _ in pair.passages} == {"own.py"}


def test_the_starter_is_no_evidence_even_when_changed():
    changed = {name: text.replace("elif island", "if island") for name, text in STARTERS.items()}
    changed = {name: renamed(text, Random(0)) for name, text in changed.items()}
    assert not pairs({"a": STARTERS, "b": STARTERS, "c": changed, "d": changed})


def test_lecture_notes_with_prose_around_the_code_are_no_evidence():
    spaced = TOUR.replace("range", "xrange").replace("    ", "\xa0" * 4).replace("\n", "\n\n")
    notes = "Here's a tour (it isn't fast:\n" + spaced.replace("def ", "1) Then, we'd write\ndef ")
    fingerprints = dict.fromkeys(TWINS, fingerprint(TWINS["a"]))
    assert add_similarity(gradebook(TWINS), fingerprints, [], {}).similar
    assert not add_similarity(gradebook(TWINS), fingerprints, [notes], {}).similar


def test_the_stored_lecture_hashes_are_those_of_todays_fingerprint():
    # The starter counts queens as the lecture does, so stale hashes would share nothing with it.
    lecture = {link for function in decode(LECTURE.read_bytes()) for link in function.links}
    starter = {
        link for function in functions_of({"": STARTERS["queens.py"]}) for link in function.links
    }
    assert len(starter & lecture) > len(starter) / 2


def test_a_groups_own_copies_are_not_paired():
    assert not pairs(TWINS, {"a": ["Ann", "bo"], "b": ["cy", "ann"]})


def test_a_groups_many_copies_do_not_hide_an_outsiders():
    group = {f"g{n}": {"k.py": TOUR} for n in range(9)}
    found = pairs(group | {"z": {"k.py": TOUR}}, {name: ["ann", "bo"] for name in group})
    assert {right for _, right in found} == {"z"}


def test_passages_give_the_lines_on_each_side():
    moved = (
        '"""Mine.\n\nHonest."""\n'
        + TOUR[TOUR.index("def extend") :]
        + TOUR[: TOUR.index("def extend")]
    )
    (pair,) = compared(gradebook({"a": {"k.py": TOUR}, "b": {"x/y.py": moved}})).similar
    assert pair.share == 1
    assert pair.passages == [
        (
            Passage(file="k.py", first_line=ours, last_line=ours + more),
            Passage(file="x/y.py", first_line=theirs, last_line=theirs + more),
        )
        for ours, theirs, more in [(4, 24, 7), (14, 4, 8), (25, 15, 5)]
    ]


def test_pairs_are_ranked_whatever_the_order_of_the_class():
    students = with_copies(originals(20), ["s001", "s002"])
    students["s018"] = students["s019"]
    ranked = compared(gradebook(students)).similar
    assert [(p.left, p.right) for p in ranked] == [("s018", "s019"), ("s001", "s002")]
    assert compared(gradebook(dict(reversed(students.items())))).similar == ranked


def test_many_rings_give_few_pairs_and_one_flag_each():
    book = compared(gradebook({f"s{n}": {"k.py": invented(n // 12)} for n in range(360)}))
    assert [len(s.flags) for s in book.submissions] == [1] * 360
    appearances = Counter(name for pair in book.similar for name in (pair.left, pair.right))
    assert max(appearances.values()) <= MAX_PAIRS_EACH


def test_only_flags_change_and_a_second_pass_adds_none():
    late = Flag(kind=FlagKind.LATE, message="Late.")
    book = gradebook(TWINS)
    book = replace(book, submissions=[replace(s, flags=[late]) for s in book.submissions])
    after = compared(book)
    similar = Flag(kind=FlagKind.SIMILAR, message="Shares uncommon code with b (100%).")
    assert after.submissions[0] == replace(book.submissions[0], flags=[late, similar])
    assert compared(after) == after


def test_missing_and_empty_work_is_passed_over():
    book = gradebook({"a": {}, "b": {"k.py": ""}, "c": {"k.py": TOUR}, "d": {}})
    fingerprints = {"a": fingerprint({}), "b": fingerprint({"k.py": ""}), "d": b""}
    assert add_similarity(book, fingerprints, [], {}) == book
    assert not compared(gradebook({})).similar


def test_the_same_files_are_flagged_however_many_have_them():
    book = compared(gradebook({name: {"k.py": TOUR} for name in "abcdef"}))
    assert {flag.message for each in book.submissions for flag in each.flags} == {
        "6 submissions have the same files: a, b, c and 3 more."
    }
