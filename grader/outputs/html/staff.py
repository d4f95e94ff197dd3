"""The staff page: every grade, what needs a look, and how the class did."""

from collections import Counter, defaultdict
from functools import lru_cache, partial
from urllib.parse import quote

from markupsafe import Markup, escape

from grader.outputs.cells import csv_text, score_cell, text_cell
from grader.outputs.html.listing import anchor
from grader.outputs.html.overview import distributions, leaderboards, mistakes
from grader.outputs.html.page import render
from grader.outputs.html.pairs import ShownPair, shown_pairs
from grader.results import Flag, FlagKind, Gradebook, StudentGrade, SubmissionResult
from grader.text import points

# In the order in which to work through them: a missing grade first, a formality last.
QUEUES = {
    FlagKind.UNGRADED: ("Ungraded", "The grader failed, so these have no score. Grade again."),
    FlagKind.UNUSABLE: ("Unusable files", "All or part of these could not be used."),
    FlagKind.LOOKUP_TABLE: ("Lookup tables", "Points are withheld on proof, never on suspicion."),
    FlagKind.SIMILAR: ("Similar work", "No score has changed. Short solvers look alike by nature."),
    FlagKind.GROUP: ("Group conflicts", "Check who worked with whom."),
    FlagKind.ROSTER: ("Roster", "Check these ids against the roster."),
    FlagKind.INELIGIBLE: ("Ineligible", "Other members of the group keep their points."),
    FlagKind.LATE: ("Late", "Any penalty is already in the grade."),
    FlagKind.BORDERLINE_SPEED: ("Borderline speed", "Each was decided for the student."),
}
COMMENT = "Reviewed by staff"  # students see it, so it never names the flag


def render_index(book: Gradebook) -> str:
    students = defaultdict(list)
    for student in book.students:
        students[student.submission].append(student)
    pairs = shown_pairs(book)
    urls = {each.id: quote(each.report, errors="surrogateescape") for each in book.submissions}
    kinds = {each.id: dict.fromkeys(f.kind for f in each.flags) for each in book.submissions}
    return render(
        "staff",
        book=book,
        title=book.title,
        unconfined=book.run.confinement == "none",
        students=students,
        urls=urls,
        links={name: _link(name, url) for name, url in urls.items()},
        flagged=sum(bool(submission.flags) for submission in book.submissions),
        flag_kinds=kinds,
        kinds=Counter(kind for own in kinds.values() for kind in own),
        headings=QUEUES,
        queues=_queues(book, pairs),
        pairs=pairs,
        distributions=distributions(book),
        mistakes=mistakes(book),
        leaderboards=leaderboards(book),
        anchor=anchor,
        cells=partial(_table_cells, book),
        override=partial(_override_rows, book, _concerned(book, students)),
    )


def _link(name: str, url: str) -> Markup:
    return Markup(f'<a href="./{url}">{escape(name)}</a>') if url else escape(name)


def _queues(
    book: Gradebook, pairs: list[ShownPair]
) -> dict[FlagKind, list[tuple[SubmissionResult, Flag]]]:
    paired = {shown.pair.left for shown in pairs}
    paired |= {shown.pair.right for shown in pairs if not shown.pair.known}
    queues: dict[FlagKind, list[tuple[SubmissionResult, Flag]]] = {kind: [] for kind in QUEUES}
    for submission in book.submissions:
        for flag in submission.flags:
            if flag.kind is not FlagKind.SIMILAR or submission.id not in paired:
                queues[flag.kind].append((submission, flag))
    return {
        kind: items
        for kind, items in queues.items()
        if items or (kind is FlagKind.SIMILAR and pairs)
    }


def _table_cells(book: Gradebook, submission: SubmissionResult) -> Markup:
    cells = [_table_cell(submission.score, submission.max_score)]
    for name, info in book.problems.items():
        result = submission.problems.get(name)
        score = result.score if result and (result.attempted or result.score) else None
        cells.append(_table_cell(score, info.max_score))
    return Markup("".join(cells))


@lru_cache(maxsize=1024)
def _table_cell(score: float | None, most: float) -> str:
    if score is None:
        return "<td>–</td>"
    style = " class=full" if score >= most else " class=zero" if score <= 0 else ""
    return f"<td{style}>{points(score)}</td>"


def _concerned(
    book: Gradebook, students: dict[str, list[StudentGrade]]
) -> dict[str, list[StudentGrade]]:
    """Whom each submission's flags concern: in a group conflict it may count for nobody."""
    by_id = {student.student: student for student in book.students}
    return {
        each.id: students[each.id] or [by_id[member] for member in each.members if member in by_id]
        for each in book.submissions
    }


def _override_rows(
    book: Gradebook,
    students: dict[str, list[StudentGrade]],
    submissions: list[str],
    problem: str,
    only: str,
) -> str:
    """Rows for the overrides file. They hold today's scores, so pasting alone changes no grade."""
    rows = []
    # The total of some problems would be taken for the total of all.
    names = list(book.problems) if book.run.partial and not problem else [problem]
    everyone = [student for name in submissions for student in students.get(name, [])]
    for student in [student for student in everyone if student.student == only] or everyone:
        for name in names:
            score = student.problems.get(name) if name else student.total
            rows.append([text_cell(student.student), name or "total", score_cell(score), COMMENT])
    return csv_text(rows).replace("\r\n", "\n").removesuffix("\n")
