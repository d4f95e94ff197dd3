import zipfile
from random import Random

import pytest

from benchmarks.similarity.classes import STARTERS, compared, gradebook
from benchmarks.similarity.disguises import renamed
from grader.errors import UsageError
from grader.similarity import read_known
from tests.similarity.samples import OTHER_TOUR, TOUR, originals, pairs


def test_only_the_known_solutions_that_matched_are_kept():
    known = {"blog": {"blog.py": TOUR}, "forum": {"forum.py": OTHER_TOUR}}
    book = compared(gradebook({"a": {"k.py": renamed(TOUR, Random(0))}}), known)
    assert [(p.left, p.right, p.known) for p in book.similar] == [("a", "blog", True)]
    assert book.known_sources == {"blog": known["blog"]}
    assert "the known solution blog" in book.submissions[0].flags[0].message


def test_a_classmate_with_a_known_solutions_name_is_not_flagged():
    students = {"a": {"k.py": TOUR}, "blog": {"k.py": OTHER_TOUR}}
    book = compared(gradebook(students), {"blog": {"k.py": TOUR}})
    assert [len(s.flags) for s in book.submissions] == [1, 0]


def test_a_known_solution_is_flagged_even_when_a_third_of_the_class_has_it():
    students = originals(60)
    for name in list(students)[:20]:
        students[name]["tour.py"] = TOUR
    expected = {(name, "blog") for name in list(students)[:20]}
    assert pairs(students, known={"blog": {"k.py": TOUR}}) == expected


def test_last_years_starter_is_no_evidence():
    assert not pairs({"a": STARTERS}, known={"past": STARTERS})


def test_files_folders_and_zips_are_read_as_windows_saves_them(tmp_path, capsys):
    (tmp_path / "blog.py").write_text(TOUR, encoding="utf-8-sig", newline="\r\n")
    (tmp_path / "past").mkdir()
    (tmp_path / "past" / "k.py").write_text(TOUR)
    (tmp_path / "pasted.txt").write_text(TOUR)
    with zipfile.ZipFile(tmp_path / "older.zip", "w") as archive:
        archive.writestr("k.py", TOUR)
    known = read_known(tmp_path)
    assert {name: [text.strip() for text in files.values()] for name, files in known.items()} == {
        name: [TOUR.strip()] for name in ("blog", "past", "older")
    }
    assert "not comparing with pasted.txt" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["missing", "."])
def test_a_missing_or_empty_folder_is_an_error(tmp_path, name):
    with pytest.raises(UsageError, match=tmp_path.name):
        read_known(tmp_path / name)
