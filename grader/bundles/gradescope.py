"""What run_autograder starts. Its argument is the folder /autograder."""

import sys
import time
from pathlib import Path

import msgspec

from grader.bundles.marking import Marked, mark, say
from grader.files import replace_file
from grader.intake import read_submission


def render_results(marked: Marked, seconds: float = 0) -> bytes:
    tests = [
        {
            "name": test.name,
            "score": test.score,
            "max_score": test.max_score,
            "status": "passed" if test.passed else "failed",
            "output": test.text,
            "tags": [test.problem],
        }
        for test in marked.tests
    ]
    return msgspec.json.encode(
        {
            # Gradescope takes no result without a number, so the words must say that it is none.
            "score": round(sum(marked.scores.values()), 2),
            "output": marked.text,
            "tests": tests or [{"name": "NOT GRADED", "status": "failed", "output": marked.text}],
            "extra_data": {"graded": bool(tests)},
            "execution_time": round(seconds, 2),
            # The default format of `output` would render a student's text as HTML.
            "output_format": "text",
            "test_output_format": "text",
            "test_name_format": "text",
            "stdout_visibility": "hidden",
        }
    )


def main(root: Path) -> None:
    started = time.monotonic()
    marked = mark(lambda: read_submission(root / "submission"))
    results = render_results(marked, time.monotonic() - started)
    replace_file(root / "results" / "results.json", results)
    say(f"{marked.text}\n{marked.for_staff}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
