"""The class as a whole: how scores spread, what went wrong most often, and who was fastest."""

from bisect import bisect_right
from collections import Counter
from statistics import fmean, median

from msgspec import Struct

from grader.outputs.html.speed import Bar
from grader.outputs.score_columns import score_columns
from grader.results import CaseResult, FlagKind, Gradebook, GroupInfo, Status, SubmissionResult
from grader.text import points

BANDS = 5  # between zero and full marks, which each have a bar of their own
LEADERS = 10


class Distribution(Struct, frozen=True):
    title: str
    max_score: float
    mean: float
    median: float
    bars: list[Bar]


class Mistake(Struct):
    problem: str
    cause: str
    example: CaseResult
    example_by: SubmissionResult
    made_by: list[SubmissionResult]


class Leaderboard(Struct, frozen=True):
    problem: str
    info: GroupInfo
    leaders: list[tuple[float, SubmissionResult]]
    timed: int
    left_out: int


def distributions(book: Gradebook) -> list[Distribution]:
    return [
        Distribution(title, most, fmean(scores), median(scores), _score_bars(scores, most))
        for title, most, scores in score_columns(book)
    ]


def _score_bars(scores: list[float], most: float) -> list[Bar]:
    """A bar for each score, best first; or for each band, where there are too many scores."""
    exact = Counter(round(score, 2) for score in scores)
    if len(exact) <= BANDS + 2:
        counts = {points(score): exact[score] for score in sorted(exact, reverse=True)}
    else:
        edges = [round(most * band / BANDS, 2) for band in range(BANDS + 1)]
        labels = [f"under {points(edges[1])}"]
        labels += [f"{points(edges[i])} to <{points(edges[i + 1])}" for i in range(1, BANDS)]
        labels.append(points(most))
        counts = dict.fromkeys([*reversed(labels), "0"], 0)
        for score, count in exact.items():
            counts[labels[bisect_right(edges, score) - 1] if score > 0 else "0"] += count
    return [Bar(label, count, f"{count:,}") for label, count in counts.items()]


def mistakes(book: Gradebook) -> list[Mistake]:
    """Commonest first. A submission counts once for a cause, however many cases showed it."""
    timed = {
        case_id
        for case_id, case in book.cases.items()
        if book.problems[case.problem].groups[case.group].tiers
    }
    found: dict[tuple[str, str], Mistake] = {}
    for submission in book.submissions:
        for name, problem in submission.problems.items():
            for case in problem.cases if problem.attempted else ():
                if case.verdict is Status.PASS or case.verdict is Status.SKIPPED:
                    continue
                if case.verdict is Status.TIMEOUT and case.id in timed:
                    continue
                cause = case.cause or case.verdict.value
                mistake = found.get((name, cause))
                if mistake is None:
                    title = book.problems[name].title
                    mistake = found[name, cause] = Mistake(title, cause, case, submission, [])
                if case.picture and not mistake.example.picture:
                    mistake.example, mistake.example_by = case, submission
                if not mistake.made_by or mistake.made_by[-1] is not submission:
                    mistake.made_by.append(submission)
    return sorted(found.values(), key=lambda mistake: -len(mistake.made_by))


def leaderboards(book: Gradebook) -> list[Leaderboard]:
    return [
        _leaderboard(book, name, group)
        for name, problem in book.problems.items()
        for group, info in problem.groups.items()
        if info.tiers
    ]


def _leaderboard(book: Gradebook, problem: str, group: str) -> Leaderboard:
    timed = [
        (result.speed.speedup, submission)
        for submission in book.submissions
        if problem in submission.problems
        for result in submission.problems[problem].groups
        if result.name == group and result.speed and result.speed.speedup
    ]
    # A stored answer would top the board.
    ranked = [entry for entry in timed if not _suspected(entry[1], problem)]
    ranked.sort(key=lambda entry: -entry[0])
    info = book.problems[problem]
    return Leaderboard(
        info.title, info.groups[group], ranked[:LEADERS], len(ranked), len(timed) - len(ranked)
    )


def _suspected(submission: SubmissionResult, problem: str) -> bool:
    return any(
        flag.kind is FlagKind.LOOKUP_TABLE and flag.problem in (problem, "")
        for flag in submission.flags
    )
