"""Result records built without running any code: one of everything that a page can show."""

import html
import random
import re

from msgspec.structs import replace

from grader.outputs.html.staff import render_index
from grader.outputs.html.student import render_student
from grader.picture import Ground, Line, Mark, Picture, Tone
from grader.results import (
    Adjustment,
    CaseInfo,
    CaseResult,
    Flag,
    FlagKind,
    Frame,
    Gradebook,
    GroupInfo,
    GroupResult,
    Note,
    Passage,
    ProblemInfo,
    ProblemResult,
    Run,
    SimilarPair,
    Speed,
    Status,
    StudentGrade,
    SubmissionResult,
    Unused,
)
from grader.suite import Tier

SEED = 918273645
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
SOURCE = '''\
"""A tour, by trying every move."""
MOVES = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def extend(board, row, col, step):
    board[row][col] = step  # claim the square
    if step == len(board) * len(board[0]):
        return True
    for down, right in MOVES:
        if board[row + down][col + right] == 0 and extend(board, row + down, col + right, step + 1):
            return True
    board[row][col] = 0
    return False
'''
ROUTE = [
    (0, 0),
    (1, 2),
    (2, 0),
    (0, 1),
    (1, 3),
    (2, 1),
    (0, 2),
    (1, 0),
    (2, 2),
    (0, 3),
    (1, 1),
    (2, 3),
]
TOUR = Picture(rows=3, cols=4, caption="A tour of 3×4.", ground=Ground.CHESS, route=ROUTE)
BAD_TOUR = replace(
    TOUR,
    caption="A tour with an illegal move.",
    route=[*ROUTE[:10], (2, 3)],
    lines=[Line([(0, 3), (2, 3)], Tone.FAULT)],
    marks=[Mark((2, 3), "", Tone.FAULT), Mark((1, 1), "", Tone.MISSING)],
)
SIZES = {"3x4": [3, 4], "4x5": [4, 5], "3x7": [3, 7], "3x8": [3, 8], "4x6": [4, 6]}
CASES = {
    **{
        f"knights/tours/{name}": CaseInfo(
            problem="knights",
            function="knightsTour",
            args=args,
            group="tours",
            label=f"{name} board",
        )
        for name, args in SIZES.items()
    },
    **{
        f"queens/{group}/{n}": CaseInfo(
            problem="queens", function="nQueens", args=[n], group=group, label=f"n = {n}"
        )
        for group, n in [("counts", 6), ("counts", 8), ("speed", 10)]
    },
}
TIERS = [Tier(1.5, 1), Tier(2.4, 2), Tier(10, 2.5)]
PROBLEMS = {
    "queens": ProblemInfo(
        title="Queens",
        max_score=3,
        groups={
            "counts": GroupInfo(label="Counts the solutions"),
            "speed": GroupInfo(label="Counts faster", tiers=TIERS, against="the lecture's counter"),
        },
    ),
    "knights": ProblemInfo(
        title="Knight's tour", max_score=10, groups={"tours": GroupInfo(label="Finds a tour")}
    ),
}


def case(name, verdict=Status.PASS, message="", **more):
    return CaseResult(id=name, verdict=verdict, message=message, cpu_seconds=0.002, **more)


def queens(speedup):
    earned = max((tier.points for tier in TIERS if speedup >= tier.speedup), default=0)
    reason = "" if earned == 2.5 else "The top tier needs 10×."
    speed = Speed(speedup=speedup, cpu_seconds=0.12 / speedup, baseline_seconds=0.12)
    return ProblemResult(
        score=0.5 + earned,
        max_score=3,
        cases=[case(name) for name in CASES if name.startswith("queens")],
        groups=[
            GroupResult(name="counts", score=0.5, max_score=0.5),
            GroupResult(name="speed", score=earned, max_score=2.5, reason=reason, speed=speed),
        ],
    )


def knights(failures=0):
    broken = [
        case(
            "knights/tours/4x5",
            Status.WRONG,
            "Move 10 to 11 is not a knight's move.",
            cause="illegal move",
            picture=BAD_TOUR,
            output="trying (0, 0)\n",
        ),
        case(
            "knights/tours/3x7",
            Status.ERROR,
            "IndexError: list index out of range",
            cause="IndexError",
            trace=[Frame(file="knights.py", line=10, function="extend")],
        ),
        case(
            "knights/tours/3x8",
            Status.WRONG,
            "Move 3 to 4 is not a knight's move.",
            cause="illegal move",
        ),
        case("knights/tours/4x6", Status.SKIPPED, "Two smaller cases ran out of time."),
    ]
    passed = [case(each.id) for each in broken[failures:]]
    score = 10 - 2 * failures
    reason = f"{failures} of 5 cases failed." if failures else ""
    return ProblemResult(
        score=score,
        max_score=10,
        cases=[case("knights/tours/3x4", picture=TOUR), *broken[:failures], *passed],
        groups=[GroupResult(name="tours", score=score, max_score=10, reason=reason)],
    )


def submission(name, speedup=12.0, failures=0, **changes):
    problems = {"queens": queens(speedup), "knights": knights(failures)}
    made = SubmissionResult(
        id=name,
        members=[name],
        score=sum(problem.score for problem in problems.values()),
        max_score=13,
        report=f"students/{name}.html",
        problems=problems,
        sources={"knights.py": f"{SOURCE}# by {name}\n"},
    )
    return replace(made, **changes)


def grades(result):
    scores = {name: problem.score for name, problem in result.problems.items()}
    return [
        StudentGrade(student=member, total=result.score, problems=scores, submission=result.id)
        for member in result.members
    ]


def gradebook(submissions, confinement="landlock", seed=SEED, **changes):
    run = Run(
        version="1.0",
        python="3.15.0",
        finished="2027-01-05T10:00:00+00:00",
        seed=seed,
        confinement=confinement,
        yardstick_seconds=0.022,
    )
    book = Gradebook(
        assignment="bonus",
        title="Backtracking bonus",
        run=run,
        problems=PROBLEMS,
        cases=CASES,
        submissions=submissions,
        students=[row for each in submissions for row in grades(each)],
    )
    return replace(book, **changes)


def pair(left, right, share=0.9, file="knights.py", known=False):
    passage = Passage(file=file, first_line=5, last_line=13)
    return SimilarPair(
        left=left, right=right, share=share, passages=[(passage, passage)], known=known
    )


def flag(kind, message="Evidence.", problem=""):
    return Flag(kind=FlagKind(kind), message=message, problem=problem)


def small_class():
    book = gradebook(
        [
            submission(
                "team10",
                2.0,
                4,
                members=["s1", "s2"],
                flags=[flag("similar", "Like team2."), flag("late", "Two hours late.")],
                notes=[Note(message="A demo call was passed over.", file="knights.py", line=2)],
            ),
            submission("team2", 3.0, 1, flags=[flag("similar", "Like team10.")]),
            submission("fast", 28.0),
            submission(
                "table", 900.0, flags=[flag("lookup-table", "It holds the counts.", "queens")]
            ),
            submission(
                "zipped",
                score=None,
                problems={},
                sources={},
                flags=[flag("unusable", "The zip is cut short.")],
            ),
        ],
        similar=[pair("team10", "team2")],
        unused=[Unused(path="notes.pdf", reason="not Python", submission="fast")],
    )
    late = Adjustment(kind="late", message="10% off.", points=-0.35)
    first = replace(book.students[0], name="Zoë Example", total=3.15, adjustments=[late])
    absent = StudentGrade(student="absent", total=None, problems={})
    return replace(book, students=[first, *book.students[1:], absent])


def large_class(size):
    """A fifth of it is flagged, and there are as many similar pairs as submissions."""
    chance = random.Random(size)
    names = [f"student{number}" for number in range(size)]
    submissions = [
        submission(
            name,
            chance.uniform(1, 20),
            chance.randrange(5),
            flags=[flag(chance.choice(list(FlagKind)))] if chance.random() < 0.2 else [],
        )
        for name in names
    ]
    pairs = [pair(*chance.sample(names, 2), chance.uniform(0.6, 1)) for _ in names]
    return gradebook(
        submissions, similar=[replace(each, passages=each.passages * 6) for each in pairs]
    )


def student_page(book, result):
    return render_student(
        book, result, [row for row in book.students if row.submission == result.id]
    )


def write_pages(book, folder):
    (folder / "students").mkdir(exist_ok=True)
    (folder / "index.html").write_text(render_index(book), "utf-8")
    for result in book.submissions:
        (folder / result.report).write_text(student_page(book, result), "utf-8")


def class_with_text(text):
    """`text` stands wherever a student can choose the words."""
    picture = replace(BAD_TOUR, caption=text, marks=[Mark((1, 1), text, Tone.FAULT)])
    failure = case(
        "knights/tours/4x5",
        Status.ERROR,
        f"{text}!",
        cause=text,
        output=text,
        picture=picture,
        trace=[Frame(file=text, line=1, function=text)],
    )
    hostile = submission(
        text,
        report="students/a #1?%41&'.html",
        members=[f"{text}1"],
        problems={"queens": queens(2), "knights": replace(knights(1), cases=[failure])},
        sources={text: f"{text}\n'''{text}\n{text}'''\n# {text}\n" * 4},
        flags=[flag(kind, text) for kind in FlagKind],
        notes=[Note(message=text, file=text, line=2)],
    )
    book = gradebook(
        [hostile, submission("other")],
        similar=[pair(text, text, file=text, known=True)],
        known_sources={text: hostile.sources},
        unused=[Unused(path=text, reason=text, submission=text)],
    )
    named = replace(
        book.students[0], name=text, adjustments=[Adjustment(kind="override", message=text)]
    )
    return replace(
        book,
        students=[
            named,
            book.students[1],
            StudentGrade(student=text, name=text, total=None, problems={}),
        ],
    )


def page_text(page):
    """What a reader sees with everything unfolded, on one line."""
    body = page.partition("<body>")[2].rpartition("<script>")[0]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", body)).split())
