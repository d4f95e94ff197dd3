import json
import shutil
from random import Random

from benchmarks.similarity.classes import BONUS, STARTERS
from benchmarks.similarity.disguises import renamed
from tests.similarity.samples import OTHER_TOUR, TOUR
from tests.support import grade_class

COPY = "# All my own.\n" + TOUR.replace("grid", "board").replace("exits", "free")
CLASS = {
    "author": STARTERS | {"knights.py": TOUR},
    "copier": STARTERS | {"knights.py": COPY},
    "searcher": STARTERS | {"knights.py": OTHER_TOUR},
    "idler": STARTERS,
}


def graded(folder, *options):
    results = grade_class(folder, CLASS, "--only", "knights", *options)
    book = json.loads((folder / "out" / "results.json").read_text("utf-8"))
    return results, [(pair["left"], pair["right"], pair["known"]) for pair in book["similar"]]


def flagged(results):
    return {name for name in results if "similar" in [f["kind"] for f in results[name]["flags"]]}


def test_copies_are_shown_to_staff_only_and_cost_no_points(tmp_path):
    (tmp_path / "known").mkdir()
    (tmp_path / "known" / "somewebsite.py").write_text(renamed(OTHER_TOUR, Random(1)))
    results, pairs = graded(tmp_path, "--known", tmp_path / "known")
    assert pairs == [("author", "copier", False), ("searcher", "somewebsite", True)]
    assert flagged(results) == {"author", "copier", "searcher"}
    assert results["copier"]["score"] == results["author"]["score"] >= 6
    assert "somewebsite" in (tmp_path / "out" / "index.html").read_text("utf-8")
    for name, other in [("author", "copier"), ("searcher", "somewebsite")]:
        page = (tmp_path / "out" / results[name]["report"]).read_text("utf-8")
        assert other not in page
        assert "uncommon code" not in page

    assert graded(tmp_path)[1] == [("author", "copier", False)]  # from cached fingerprints

    unchecked, pairs = graded(tmp_path, "--no-similarity")
    assert not pairs
    assert not flagged(unchecked)
    assert [s["score"] for s in unchecked.values()] == [s["score"] for s in results.values()]


def test_code_in_the_lecture_folder_raises_no_flag(tmp_path):
    assignment = shutil.copytree(BONUS, tmp_path / "bonus")
    (assignment / "lecture").mkdir(exist_ok=True)
    (assignment / "lecture" / "week9.txt").write_text(f"Today's topic (tours:\n{TOUR}")
    assert graded(tmp_path, "--assignment", assignment)[1] == []
