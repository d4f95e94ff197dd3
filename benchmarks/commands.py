"""Every other command, and each LMS's download."""

import itertools
import shutil
import sys
import zipfile
from pathlib import Path

from benchmarks import classes
from benchmarks.timing import GRADE, JOBS, interleaved, report_seconds, run

_BUILD = (
    "import grader.assignment as a, grader.builder as b; b.build_suite(a.load_assignment('bonus'))"
)
_ENTRIES = {
    "Canvas": "student{0}_{0}_9{0}_work.py",
    "Moodle": "Student {0}_{0}_assignsubmission_file/work.py",
    "Blackboard": "Bonus_user{0}_attempt_2027-01-01-10-00-00_work.py",
    "Gradescope": "export/submission_{0}/work.py",
    "Autolab": "user{0}@example.edu_1_work.py",
}
_GRADESCOPE_RECORD = """\
submission_{0}:
  :submitters:
  - {{':name': Student {0}, ':sid': '{0}', ':email': user{0}@example.edu}}
  :created_at: 2027-01-01 10:00:00.000000000 Z
"""


def commands(folder: Path, rounds: int) -> None:
    """Each command, from start to exit"""
    kit, fresh = folder / "kit", (folder / f"new{number}" for number in itertools.count())
    run(GRADE, "handout", kit)
    shutil.copytree(classes.SAMPLES / "fast", kit, dirs_exist_ok=True)
    check = sys.executable, "grade.py", "check"
    run(*check, cwd=kit)  # the first use makes the kit's environment
    timed = {
        "grade --help": (0.15, lambda: run(GRADE, "--help")),
        "building the bonus suite": (1, lambda: run(sys.executable, "-c", _BUILD)),
        "the sample class": (
            20,
            lambda: run(GRADE, classes.SAMPLES, "--out", next(fresh), "--jobs", JOBS),
        ),
        "check in the kit, a full fast solution": (1.5, lambda: run(*check, cwd=kit)),
        **{
            f"check in the kit, only {name}": (
                0.5,
                lambda n=name: run(*check, "--only", n, cwd=kit),
            )
            for name in classes.PROBLEMS
        },
        "check in the kit, portable runner": (None, lambda: run(*check, "--no-sandbox", cwd=kit)),
        "grade check, building its suite": (
            1.5,
            lambda: run(GRADE, "check", classes.SAMPLES / "fast"),
        ),
        "grade handout": (None, lambda: run(GRADE, "handout", next(fresh))),
        "grade bundle": (None, lambda: run(GRADE, "bundle", "gradescope", "--out", next(fresh))),
        "grade init": (None, lambda: run(GRADE, "init", next(fresh))),
        "grade verify bonus": (None, lambda: run(GRADE, "verify", "bonus")),
        "grade verify bishops": (None, lambda: run(GRADE, "verify", "bishops")),
    }
    times = interleaved({what: action for what, (_, action) in timed.items()}, rounds)
    for what, (most, _) in timed.items():
        report_seconds(what, times[what], most)


def downloads(folder: Path, rounds: int) -> None:
    """From an LMS's zip to the reports and upload file, with every grade already cached"""
    assignment = classes.small_assignment(folder)
    for size in (30, 1000):
        out, gradebook = folder / f"out{size}", folder / "gradebook.csv"
        rows = "".join(f"Student {n},{n},,\n" for n in range(1, size + 1))
        gradebook.write_text(f"Student,ID,Section,small (1)\n{rows}")
        for lms, entry in _ENTRIES.items():
            with zipfile.ZipFile(folder / "download.zip", "w", zipfile.ZIP_DEFLATED) as archive:
                for number in range(1, size + 1):
                    archive.writestr(entry.format(number), classes.fast_work(number, ("queens",)))
                if lms == "Gradescope":
                    records = "".join(map(_GRADESCOPE_RECORD.format, range(1, size + 1)))
                    archive.writestr("export/submission_metadata.yml", records)
            export = ("--gradebook", gradebook) if lms == "Canvas" else ()
            command = (
                GRADE,
                folder / "download.zip",
                "--assignment",
                assignment,
                "--out",
                out,
                *export,
            )
            run(*command)
            taken = interleaved({lms: lambda command=command: run(*command)}, rounds)[lms]
            report_seconds(f"{lms}, {size} submissions", taken)
