"""What the Makefile starts. Its argument is the job's folder. Students see all that it prints."""

import json
import sys
from pathlib import Path

from grader.bundles.marking import Marked, mark, say
from grader.intake.handin import Handin, Part, read_handin
from grader.intake.tree import on_disk
from grader.outputs.terminal_feedback import out_of
from grader.submission import Submission

_THE_PLATFORMS = {"Makefile", "autograde-Makefile", "autograde.tar", "settings.json"}


def render_feedback(marked: Marked) -> str:
    """Autolab reads the last line, and may read the one before it. Both are ours."""
    parts = [marked.text]
    for test in marked.tests:
        parts.append(f"== {test.name}: {out_of(test.score, test.max_score)}\n{test.text}")
    # Empty scores are how a job tells Autolab that it failed: earlier scores then stand.
    return "\n\n".join([*parts, json.dumps({"scores": marked.scores})])


def handed_in(job: Path) -> Submission:
    """The one file that is not the platform's, whatever the lab calls it."""
    paths = (path for path in sorted(job.iterdir()) if path.name not in _THE_PLATFORMS)
    parts = [Part(on_disk(p), p.name) for p in paths if p.is_file() and p.stat().st_size]
    return read_handin(Handin(id="submission", senders=[], parts=parts))[0]


if __name__ == "__main__":
    say(render_feedback(mark(lambda: handed_in(Path(sys.argv[1])))))
