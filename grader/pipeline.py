"""A class run, from the download to the output folder."""

import statistics
from argparse import Namespace

from grader import similarity
from grader.assignment import FILE_NAME, Assignment, load_assignment
from grader.builder import build_suite
from grader.cache import Cache
from grader.classroom import default_jobs, grade_class
from grader.course.rules import Rules
from grader.gradebook import assemble
from grader.intake import collect
from grader.outputs import folder
from grader.outputs.progress import progress_bar
from grader.results import Gradebook
from grader.sandbox.opening import Isolation


def grade_and_report(options: Namespace) -> Gradebook:
    # Whatever can be wrong with the input is found before any grading starts.
    assignment = load_assignment(options.assignment)
    suite = build_suite(assignment, seed=options.seed, only=options.only)
    points = {
        name: sum(group.worth for group in problem.groups.values())
        for name, problem in assignment.plan.problems.items()
    }
    rules = Rules(options, assignment.course, points)
    known = similarity.read_known(options.known) if options.known else {}
    plan = rules.select(collect(options.path, skip=options.out))
    jobs = options.jobs or default_jobs()
    isolation = Isolation.NONE if options.no_sandbox else Isolation.REQUIRED

    with folder.claim(options.out):
        with progress_bar() as progress:
            marked = grade_class(
                suite,
                plan.submissions,
                jobs=jobs,
                isolation=isolation,
                secrets=[assignment.directory / FILE_NAME],
                cache=Cache(options.out / folder.STATE / "cache", suite, isolation),
                reuse=not options.no_cache,
                fingerprint=similarity.fingerprint,
                progress=progress,
            )
        yardsticks = [each.yardstick_seconds for each in marked if each.yardstick_seconds]
        book = assemble(
            suite,
            [each.result for each in marked],
            seed=assignment.seed if options.seed is None else options.seed,
            confinement=" and ".join(sorted({each.confinement for each in marked})),
            yardstick_seconds=statistics.median(yardsticks or [0]),
            partial=len(suite.tasks) < len(points),
        )
        book = plan.apply(book)
        if not options.no_similarity:
            fingerprints = {each.result.id: each.fingerprint for each in marked}
            book = similarity.add_similarity(book, fingerprints, _given(assignment), known)
        return folder.write_reports(book, options.out, jobs, plan.exports(book))


def _given(assignment: Assignment) -> list[str]:
    """The code that every student was handed."""
    paths = [
        path for name in ("starter", "lecture") for path in (assignment.directory / name).glob("*")
    ]
    return [path.read_text("utf-8-sig", "replace") for path in paths if path.is_file()]
