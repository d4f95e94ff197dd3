import re
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from msgspec import structs

from grader.outputs.github_summary import class_summary
from grader.outputs.results_file import read_results
from tests.check.work import BREAKS_ON_LINE_4, environment, sample, write_work
from tests.support import grade

HOSTILE = (
    "\n::error::forged\n  ::add-mask::x\r::stop-commands::x\u2028::warning::x ##[error]forged"
    "\n\n</pre>\n\n# forged <img src=x> ]]> \x00\x1b[2J\uffff %0A::notice::"
)
SHOUTS = f"def knightsTour(r, c):\n    print({HOSTILE!r})\n    raise ValueError({HOSTILE!r})\n"
HOSTILE_ID = "::error::x, *y* | <img src=x> [z](w)"


def in_actions(tmp_path, *args):
    summary, junit = tmp_path / ".summary", tmp_path / "junit.xml"
    env = environment(GITHUB_ACTIONS="true", GITHUB_STEP_SUMMARY=summary, GITHUB_WORKSPACE=tmp_path)
    done = grade(*args, "--junit", junit, cwd=tmp_path, env=env)
    page = MarkdownIt("commonmark").enable("table").render(summary.read_text("utf-8"))
    return done, page, ElementTree.parse(junit).getroot()


def commands(done):
    """What a runner would obey, as (kind, properties, message)."""
    log = done.stdout + done.stderr
    assert "##[" not in log
    lines = (line.strip() for line in log.splitlines())
    found = [re.fullmatch(r"::([\w-]+) ?(.*?)::(.*)", line) for line in lines if line[:2] == "::"]
    return [(m[1], dict(re.findall(r"(\w+)=([^,]*)", m[2])), m[3]) for m in found]


def test_annotations_stand_at_the_students_own_lines(tmp_path):
    queens = sample("queens/middle_row_lost")
    write_work(tmp_path / "src", knights=BREAKS_ON_LINE_4, queens=queens)
    done, page, junit = in_actions(tmp_path, "check")
    places = {
        (kind, found.get("file"), int(found.get("line", 0))) for kind, found, _ in commands(done)
    }
    definition = queens[: queens.index("def nQueens")].count("\n") + 1
    assert {("error", "src/knights.py", 4), ("error", "src/queens.py", definition)} <= places
    assert "<td>Maze (not started)</td>" in page
    assert "return board[rows]" in page

    assert [junit.get(key) for key in ("tests", "skipped", "errors")] == ["10", "4", "0"]
    tests = list(junit.iter("testcase"))
    assert len({(test.get("classname"), test.get("name")) for test in tests}) == 10
    failure = junit.find(".//testcase[@name='tours: Finds a tour']/failure")
    assert failure.get("message") == "0 of 8 cases passed."
    assert "IndexError" in failure.text


def test_a_missed_tier_is_only_a_notice(tmp_path):
    write_work(tmp_path, queens=sample("queens/shared_sets"))
    done, _, _ = in_actions(tmp_path, "check", "--only", "queens")
    assert done.returncode == 0
    [(kind, found, message)] = [each for each in commands(done) if "speed" in each[2]]
    assert (kind, found["file"]) == ("notice", "queens.py")
    assert "%25 less time" in message


def test_a_students_text_stays_text(tmp_path):
    write_work(tmp_path, **{"knights": SHOUTS, "::warning::x,line=9": "def solveSudoku(b: ("})
    done, page, junit = in_actions(tmp_path, "check")
    for kind, found, _ in commands(done):
        assert kind == "error"
        assert found["title"].startswith(("Knight's tour", "Sudoku"))
        assert found["line"] != "9"
    assert len(commands(done)) == 2
    assert "forged" in page
    assert "<img" not in page
    assert "<h1>" not in page
    assert "]]> \\x00\\x1b[2J\\uffff" in junit.find(".//failure").text


@pytest.fixture(scope="module")
def class_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("staff")
    write_work(folder / "class/ada", knights=BREAKS_ON_LINE_4)
    write_work(folder / "class" / HOSTILE_ID, knights=SHOUTS)
    write_work(folder / "class", solo=BREAKS_ON_LINE_4)
    (folder / "class/broken.zip").write_bytes(b"not a zip")
    return folder, *in_actions(folder, "class", "--only", "knights")


def test_a_class_run_annotates_each_submission_once(class_run):
    _, done, page, junit = class_run
    assert done.returncode == 0
    found = [(kind, each.get("file"), each.get("line")) for kind, each, _ in commands(done)]
    assert len(found) == 4
    assert {("warning", "class/ada/knights.py", "4"), ("warning", "class/solo.py", "4")} < {*found}
    assert ("error", None, None) in found
    assert "<code>::error::x, *y* | &lt;img src=x&gt; [z](w)</code>" in page
    assert "not graded" in page
    assert {suite.get("name") for suite in junit} == {"ada", "solo", "broken", HOSTILE_ID}
    assert junit.find("testsuite[@name='broken']/testcase/error") is not None


def test_a_huge_class_stays_within_the_summarys_limit(class_run):
    book = read_results(class_run[0] / "reports/results.json")
    summary = class_summary(structs.replace(book, submissions=book.submissions * 5000))
    assert len(summary.encode()) < 1 << 20
    assert summary.endswith("artifacts.\n")
